#include "core/io/tables/GridShape.h"

#include "core/data/Tr.h"
#include "core/data/genes/Catalogue.h"
#include "core/io/GeneSetReader.h"
#include "core/io/source/FileNames.h"
#include "core/io/source/Layouts.h"
#include "core/io/tables/GeneNames.h"
#include <QRegularExpression>
#include <algorithm>
#include <cmath>
#include <span>

namespace tissuary {
namespace {

std::span<const QStringList> bodyOf(const TableReader& table)
{
    return table.previewFrom(table.titleRowCount() + 1);
}

bool hasNumbersIn(const TableReader& table, int column)
{
    return std::ranges::any_of(bodyOf(table),
                               [&](const QStringList& row) { return looksLikeNumber(row.value(column)); });
}

/// Whether the values are log2(TPM + 0.001), as UCSC Xena's are, which shows in the value of a zero.
bool hasXenaFloor(const TableReader& table)
{
    int floors = 0;
    for (const QStringList& row : table.preview()) {
        for (QString cell : row.mid(1, 500)) {
            const double excess = cell.replace(u',', u'.').toDouble() - std::log2(0.001);
            if (excess < -0.005)
                return false;
            floors += excess < 0.005 ? 1 : 0;
        }
    }
    return floors > 2;
}

/// Whether the first row is one of values like the next, so that there is no header.
bool holdsValues(const QStringList& first, const TableReader& table)
{
    static const QRegularExpression code(R"(^(?=.*\d)(?=.*\p{L})\S{3,}$)");
    QStringList cells = first.mid(1);
    const QString& name = first.front();
    if (bodyOf(table).empty() || first.size() != bodyOf(table).front().size() || name.isEmpty() || namesGenes(name) ||
        2 * std::ranges::count_if(cells, looksLikeNumber) < std::max<qsizetype>(1, cells.size()))
        return false;
    if (isSummaryRow(name) || areEnsemblIds({name}) || isGeneSymbol(name))
        return true;
    if (!std::ranges::equal(cells, bodyOf(table).front().mid(1), {}, looksLikeNumber, looksLikeNumber))
        return false;
    // Samples may be named by numbers, such as days, but those count up.
    const bool countsUp =
        cells.size() > 1 && std::ranges::is_sorted(cells, {}, [](const QString& cell) { return cell.toDouble(); });
    return cells.removeDuplicates() > 0 || (name.contains(code) && !countsUp);
}

void makeUpHeader(GridShape& shape, const QStringList& next, const QString& path)
{
    shape.stranded = shape.header.size() == 4 && shape.header.front() == u"N_unmapped" &&
                     shape.header[1] == shape.header[2] && shape.header[1] == shape.header[3];
    const auto count = std::count_if(next.begin() + 1, next.end(), looksLikeNumber);
    const QString sample = sampleNameOfTable(path);
    shape.header = QStringList(shape.header.size() - count, QString());
    for (int column = 1; column <= count; ++column)
        shape.header << (count == 1 || shape.stranded ? sample : QString(sample + u'_' + QString::number(column)));
    shape.notes << Tr::tr("The table has no header, so its columns are named after the file.");
}

bool namesLengths(const QString& title)
{
    static const QRegularExpression form("^((gene|exon|transcript|eff|effective).?)?(length|width)$",
                                         QRegularExpression::CaseInsensitiveOption);
    return title.contains(form);
}

/// How many columns at the left describe the rows: their names, any text that follows, and a gene's place and length.
int nameColumnCount(const TableReader& table, const QStringList& header)
{
    static const QRegularExpression strands(R"(^[-+.*]([;,][-+.*])*$)");
    const auto allAre = [body = bodyOf(table)](int column, const auto& test) {
        return !body.empty() && std::ranges::all_of(body, [&](const QStringList& row) {
            return column + 1 < row.size() && test(row[column]);
        });
    };
    int count = 1;
    // A gene's place ends with its strand, or else with its end.
    const bool placed = findColumn(header.mid(0, 8), {"chr", "chrom", "chromosome", "seqnames"}) > 0;
    for (int column = 1; column < std::min<qsizetype>(8, header.size() - 1); ++column) {
        if ((column > 2 && allAre(column, [](const QString& cell) { return cell.contains(strands); })) ||
            (placed && findColumn({header[column]}, {"chr", "chrom", "chromosome", "start", "end", "stop"}) == 0))
            count = column + 1;
    }
    while (allAre(count, std::not_fn(looksLikeNumber)) ||
           (count + 1 < header.size() && (namesGenes(header[count]) || namesLengths(header[count]))))
        ++count;
    return count;
}

/// The table is at its first row.
void findNames(GridShape& shape, const TableReader& table)
{
    const QStringList titles = shape.header.mid(0, shape.firstValue);
    // Row numbers may come before the names.
    const bool numbered = looksLikeNumber(table.text(0)) &&
                          !(namesGenes(titles.front()) && (looksLikeNumber(table.text(1)) || titles.size() > 3));
    shape.name = std::max(findColumn(titles, {"modelid", "depmapid"}), shape.firstValue > 1 && numbered ? 1 : 0);
    shape.isDefault = findColumn(titles, {"isdefaultentryformodel"});
    for (int column = shape.firstValue - 1; column > shape.name; --column) {
        if (namesGenes(titles.value(column)) ||
            (column == shape.name + 1 && shape.secondName < 0 && !looksLikeNumber(table.text(column))))
            shape.secondName = column;
    }
    for (const int column : {shape.name, shape.secondName}) {
        if (!shape.header.value(column).isEmpty())
            shape.parts.push_back(
                {.kind = SurveyedPart::Kind::Column, .name = shape.header[column], .role = SurveyedPart::Role::Names});
    }
}

/// Whether a column is mostly less than those before it together, as a sample of total RNA is and a sum is not.
bool isBelowTheOthers(const TableReader& table, int first, int column)
{
    return 2 * std::ranges::count_if(bodyOf(table),
                                     [&](const QStringList& row) {
                                         double others = 0;
                                         for (const QString& cell : row.mid(first, column - first))
                                             others += cell.toDouble();
                                         const double own = row.value(column).toDouble();
                                         return own > 0 && own < 0.9 * others;
                                     }) >
           std::max<std::ptrdiff_t>(10, std::ssize(bodyOf(table)));
}

/// Salmon, kallisto, RSEM and the GDC give one sample several columns, of which this has the counts. Or -1.
int countsColumnOf(const GridShape& shape)
{
    for (const Layout& layout : layouts()) {
        if (const int column = findColumn(shape.header.mid(0, 10), {layout.countsColumn});
            *layout.countsColumn != 0 && column >= shape.firstValue)
            return column;
    }
    return -1;
}

/// Why a column of numbers is no sample, by its place and name. Empty if it is one.
QString reasonToLeaveOut(const GridShape& shape, const TableReader& table, int column, int counts)
{
    const QString& title = shape.header[column];
    if (column < shape.firstValue || (namesGenes(title) && column > shape.firstValue))
        return Tr::tr("The column \"%1\" describes the rows, and was left out.").arg(title);
    // These often have gaps, which values may not.
    if (column > shape.firstValue + 1 &&
        (findAdjustedPColumn({title}) == 0 || findColumn({title}, {"pvalue", "pval"}) == 0))
        return Tr::tr("The column \"%1\" is a statistic, and was left out.").arg(title);
    if (counts >= 0 && column != counts)
        return Tr::tr("The counts are those of the column \"%1\".").arg(shape.header[counts]);
    if (column > shape.firstValue && isTotal(title) && !isBelowTheOthers(table, shape.firstValue, column))
        return Tr::tr("The column \"%1\" is a total, and was left out.").arg(title);
    return {};
}

/// A column of gaps alone is remarks that were not made only at the end. Elsewhere it is a sample that is missing.
bool holdsWords(const GridShape& shape, const TableReader& table, int column)
{
    const auto isWord = [column](const QStringList& row) { return !isMissing(row.value(column)); };
    // If the first column is not text either, the names could be anywhere.
    return !hasNumbersIn(table, column) &&
           (column < shape.firstValue ||
            (!looksLikeNumber(table.text(shape.name)) &&
             (column + 1 == shape.header.size() || std::ranges::any_of(bodyOf(table), isWord))));
}

/// The table is at its first row.
void findValues(GridShape& shape, const TableReader& table, const QString& path, const ColumnChoices& choices)
{
    QStringList& header = shape.header;
    const int counts = countsColumnOf(shape);
    if (counts < 0 && (header.size() <= shape.firstValue || header.mid(shape.firstValue).contains(QString())))
        throw InputError(path, Tr::tr("A column has no name in the header. Name it or remove it."));
    for (int column = shape.name + 1; column < header.size(); ++column) {
        const QString& title = header[column];
        if (column == shape.secondName || column == shape.isDefault || title.isEmpty())
            continue;
        if (holdsWords(shape, table, column)) {
            shape.texts.push_back(column);
            continue;
        }
        const QString reason = choices.leavesOut(title)
                                   ? Tr::tr("The column \"%1\" was left out, as you asked.").arg(title)
                                   : reasonToLeaveOut(shape, table, column, counts);
        if (reason.isEmpty() || choices.takes(title)) {
            shape.values.push_back(column);
            continue;
        }
        shape.parts.push_back({.kind = SurveyedPart::Kind::Column,
                               .name = title,
                               .role = SurveyedPart::Role::LeftOut,
                               .reason = reason,
                               .correctable = true});
        shape.notes << reason;
    }
    shape.notes.removeDuplicates();
    if (shape.values.empty())
        throw InputError(path, Tr::tr("Every column of numbers is left out. Take at least one."));
    shape.estimatedCounts = shape.values == std::vector{counts};
    if (counts >= 0 && shape.values.size() == 1) {
        QString& title = header[shape.values.front()];
        shape.parts.push_back({.kind = SurveyedPart::Kind::Column, .name = title, .correctable = true});
        title = sampleNameOfTable(path);
    }
}

} // namespace

ColumnChoices::ColumnChoices(const QStringList& corrections)
{
    for (const QString& correction : corrections) {
        const int role = findColumn({correction.section(u'=', -1)}, {"values"}) -
                         findColumn({correction.section(u'=', -1)}, {"leftout"});
        if (role == 0 || !correction.contains(u'='))
            throw InputError(Tr::tr("\"%1\" is not understood. Write NAME=values or NAME=left-out.").arg(correction));
        m_taken.insert(correction.section(u'=', 0, -2).trimmed().toLower(), role > 0);
    }
}

GridShape surveyGrid(TableReader& table, const QString& path, const ColumnChoices& choices)
{
    GridShape shape{.header = table.readHeader(), .xena = hasXenaFloor(table), .notes = table.notes()};
    if (holdsValues(shape.header, table)) {
        makeUpHeader(shape, bodyOf(table).front(), path);
    } else {
        table.next();
        // R leaves out the header's first cell.
        if (shape.header.size() == table.size() - 1 && !shape.header.front().isEmpty())
            shape.header.prepend(QString());
    }
    shape.firstValue = nameColumnCount(table, shape.header);
    if (!hasNumbersIn(table, shape.firstValue)) {
        throw InputError(path, Tr::tr("This is not a table of counts, which has names in its first row and column and "
                                      "numbers elsewhere. Open such a table, or a Space Ranger folder."));
    }
    findNames(shape, table);
    findValues(shape, table, path, choices);
    return shape;
}

bool isSummaryRow(const QString& name)
{
    static const QRegularExpression form("^(N_)?(unmapped|multimapping|no_?feature|ambiguous|too_low_aqual|not_aligned|"
                                         "alignment_not_unique)$|^__",
                                         QRegularExpression::CaseInsensitiveOption);
    return name.size() > 7 && name.contains(form);
}

} // namespace tissuary
