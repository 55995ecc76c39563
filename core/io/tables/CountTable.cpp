#include "core/io/tables/CountTable.h"

#include "core/data/Tr.h"
#include "core/data/Transposer.h"
#include "core/io/tables/GeneNames.h"
#include "core/io/tables/TableReader.h"

#include <QRegularExpression>
#include <algorithm>
#include <cfloat>
#include <cmath>
#include <span>

namespace tissuary {
namespace {

bool hasNumbersIn(const TableReader& table, int column)
{
    return std::ranges::any_of(std::span(table.preview()).subspan(table.titleRowCount() + 1),
                               [&](const QStringList& row) { return looksLikeNumber(row.value(column)); });
}

/// Whether that heads a column of genes' names or ids, which may look like numbers.
bool namesGenes(const QString& title)
{
    static const QRegularExpression form(
        "^((entrez|ensembl|hugo|hgnc|ncbi).?)?(gene.?)?(id|symbol|name)s?$|^(entrez|gene)s?$",
        QRegularExpression::CaseInsensitiveOption);
    return title.contains(form);
}

/// How many columns at the left hold names: one, or more if text follows, as with ids and symbols.
int nameColumnCount(const TableReader& table, const QStringList& header)
{
    const auto body = std::span(table.preview()).subspan(table.titleRowCount() + 1);
    const auto isText = [&](int column) {
        return !body.empty() && std::ranges::all_of(body, [&](const QStringList& row) {
            return column + 1 < row.size() && !looksLikeNumber(row[column]);
        });
    };
    int count = 1;
    while (isText(count) || (!body.empty() && body.front().size() == header.size() && count + 1 < header.size() &&
                             namesGenes(header[count])))
        ++count;
    return count;
}

void readValues(const TableReader& table, int firstColumn, int width, CompressedRows& rows)
{
    if (table.size() > width)
        throw table.error(Tr::tr("The row has more cells than the header has names. Remove the extra cells."));
    for (int column = 0; column < rows.featureCount; ++column) {
        if (const double value = table.requireNumber(firstColumn + column); value != 0) {
            if (std::abs(value) > FLT_MAX)
                throw table.error(Tr::tr("%1 is too large for a value. Correct it.").arg(value));
            rows.features.push_back(column);
            rows.values.push_back(static_cast<float>(value));
        }
    }
    rows.offsets.push_back(std::ssize(rows.values));
}

struct Sheet {
    QStringList columnNames;
    QStringList rowNames;
    QStringList secondRowNames; ///< Empty without a second column of names.
    CompressedRows rows;
    QStringList notes;
};

Sheet readSheet(const QString& path, Progress& progress)
{
    TableReader table(path, progress);
    const QStringList header = table.readHeader();
    const int nameColumns = nameColumnCount(table, header);
    if (!table.next() || !hasNumbersIn(table, nameColumns)) {
        throw InputError(path, Tr::tr("This is not a table of counts, which has names in its first row and column and "
                                      "numbers elsewhere. Open such a table, or a Space Ranger folder."));
    }
    Sheet sheet;
    sheet.notes = table.notes();
    // R leaves out the header's first cell.
    const bool shortHeader = header.size() == table.size() - 1 && !header.front().isEmpty();
    sheet.columnNames = header.mid(nameColumns - (shortHeader ? 1 : 0));
    if (sheet.columnNames.isEmpty() || sheet.columnNames.contains(QString()))
        throw InputError(path, Tr::tr("A column has no name in the header. Name it or remove it."));
    const int width = nameColumns + static_cast<int>(sheet.columnNames.size());
    // Sums and remarks may follow the counts. If the first column is not text either, the names could be anywhere.
    const auto isExtra = [&](int column) {
        return isTotal(sheet.columnNames.back()) || (!hasNumbersIn(table, column) && !looksLikeNumber(table.text(0)));
    };
    for (int last = width - 1; last > nameColumns && isExtra(last); --last)
        sheet.notes << Tr::tr("The column \"%1\" was left out.").arg(sheet.columnNames.takeLast());
    sheet.rows.featureCount = static_cast<int>(sheet.columnNames.size());
    // Row numbers may come before the names.
    const bool numbered =
        looksLikeNumber(table.text(0)) && !(namesGenes(header.front()) && looksLikeNumber(table.text(1)));
    const int nameColumn = nameColumns > 1 && numbered ? 1 : 0;
    for (bool more = true; more; more = table.next()) {
        const QString name = table.text(nameColumn);
        if (table.isAside()) {
            sheet.notes << Tr::tr("The row \"%1\" was left out.").arg(table.text(0));
            continue;
        }
        if (table.size() == header.size() && table.text(table.size() - 1) == header.back() && table.texts() == header)
            continue;
        if (name.isEmpty())
            throw table.error(Tr::tr("The row has no name. Name it or remove it."));
        sheet.rowNames << name;
        if (nameColumn + 1 < nameColumns)
            sheet.secondRowNames << table.text(nameColumn + 1);
        readValues(table, nameColumns, width, sheet.rows);
    }
    return sheet;
}

} // namespace

Counts readCountTable(const QString& path, std::optional<GenesIn> genesIn, Progress& progress)
{
    Sheet sheet = readSheet(path, progress);
    Counts counts;
    if (sheet.rowNames.isEmpty())
        return counts;
    if (std::ranges::all_of(sheet.rowNames, looksLikeNumber) && QStringList(sheet.rowNames).removeDuplicates() > 0)
        throw InputError(path, Tr::tr("The first column holds values and not names. Add a column of names before it."));
    counts.notes = sheet.notes;
    if (!genesIn) {
        genesIn = guessGenesIn(sheet.rowNames, sheet.columnNames);
        counts.notes << (genesIn == GenesIn::Rows
                             ? Tr::tr("The table's rows were taken as genes, judging by their names.")
                             : Tr::tr("The table's columns were taken as genes, judging by their names."));
    }
    if (*genesIn == GenesIn::Columns) {
        counts.rows = std::move(sheet.rows);
        counts.ids = sheet.rowNames;
        counts.symbols = sheet.columnNames;
        return counts;
    }
    counts.matrix = transposedMatrix(*makeMatrix(std::move(sheet.rows)), [&](double) { progress.throwIfCancelled(); });
    counts.ids = sheet.columnNames;
    counts.symbols = sheet.rowNames;
    if (!sheet.secondRowNames.isEmpty() && (areEnsemblIds(sheet.rowNames) || areEnsemblIds(sheet.secondRowNames))) {
        counts.featureIds = sheet.secondRowNames;
        if (areEnsemblIds(sheet.rowNames))
            std::swap(counts.symbols, counts.featureIds);
    }
    return counts;
}

} // namespace tissuary
