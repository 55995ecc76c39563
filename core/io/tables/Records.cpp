#include "core/io/tables/Records.h"

#include "core/data/Columns.h"
#include "core/data/Tr.h"

#include <QRegularExpression>
#include <QSet>
#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <span>

namespace tissuary {
namespace {

constexpr qsizetype mostColumns = 5000;
constexpr std::size_t mostUnnamedGroups = 50;
constexpr qsizetype mostCategories = 1000;

bool isBlank(const QString& cell)
{
    static const QSet<QString> blanks{"NA", "NAN", "<NA>", "N/A", "#N/A", "NULL"};
    return cell.isEmpty() || (cell.size() < 5 && blanks.contains(cell.toUpper()));
}

/// What a failed calculation leaves where a number should be.
bool isFailure(const QString& cell)
{
    static const QSet<QString> failures{"INF", "-INF", "INFINITY", "-INFINITY", "#DIV/0!", "#VALUE!", "#NUM!", "#REF!"};
    return failures.contains(cell.toUpper());
}

bool hasLeadingZero(const QString& cell)
{
    return cell.size() > 1 && cell[0] == u'0' && cell[1].isDigit();
}

/// Whether whole numbers name groups, as cluster ids do, rather than measure something.
bool areLabels(const QString& name, const std::vector<double>& numbers)
{
    static const QRegularExpression label(
        R"(cluster|leiden|louvain|k.?means|graph.?based|snn|batch|group|label|type|class|hub|sample|patient|donor|)"
        R"(subject|mouse|replicate|section|slide|region|layer|state|domain|niche|condition|ident|(\b|_)id$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression measure(
        R"(count|total|score|size|area|percent|pct|dist|time|day|hour|week|dose|umi|genes|)"
        R"((\b|_)(n|num|age|x|y|z|row|col)(\b|_)|^n(?-i:[A-Z]))",
        QRegularExpression::CaseInsensitiveOption);
    std::set<double> levels;
    for (const double number : numbers) {
        if (!std::isnan(number))
            levels.insert(number);
    }
    if (levels.empty() || name.contains(measure) ||
        !std::ranges::all_of(levels, [](double level) { return level == std::trunc(level); }))
        return false;
    // Unnamed labels count up from about zero, and repeat.
    const bool countUp = *levels.begin() >= -1 && *levels.rbegin() <= static_cast<double>(levels.size());
    return name.contains(label) ||
           (countUp && levels.size() <= mostUnnamedGroups && 2 * levels.size() <= numbers.size());
}

/// Whether numbers with a mark in them name groups, as the subclusters 1.1, 1.10 and 0,1 do.
bool areSubclusters(const QString& name, const QStringList& texts, const std::vector<double>& numbers)
{
    static const QRegularExpression label(
        R"((cluster|leiden|louvain|snn.?res|label|type|ident)s?([\W_]?(r|res|sub)?[\W_]?[\d.]*)$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression form(R"(^(\d+([.,]\d+)?)?$)");
    static const QRegularExpression fraction(R"([.,]\d*[1-9])");
    const qsizetype count = texts.size();
    QStringList spellings = texts;
    if (2 * spellings.removeDuplicates() < count || spellings.filter(form).size() < spellings.size() ||
        spellings.filter(fraction).isEmpty())
        return false;
    // Subclusters count up, as the digits of a measurement do not.
    const auto isFar = [most = spellings.size() + 10](const QString& text) {
        return text.section(u'.', 1).toInt() > most;
    };
    if (name.contains(label) || std::ranges::any_of(spellings, isFar))
        return name.contains(label);
    // A program that writes 1.10 as a number writes no 1.1 beside it.
    std::map<double, QString> spellingOf;
    for (qsizetype row = 0; row < count && spellings.size() <= std::ssize(numbers) / 4; ++row) {
        if (numbers[row] >= 1 && texts[row].contains(fraction) &&
            spellingOf.try_emplace(numbers[row], texts[row]).first->second != texts[row])
            return true;
    }
    return false;
}

/// Gives labels that differ only in letter case the commonest spelling. Short ones, such as Aa and AA, stay apart.
QStringList unifySpellings(QStringList& texts)
{
    QHash<QString, int> uses;
    for (const QString& text : std::as_const(texts))
        ++uses[text];
    QStringList spellings = texts;
    spellings.removeDuplicates();
    std::ranges::stable_sort(spellings, std::greater(), [&](const QString& text) { return uses.value(text); });
    QHash<QString, QString> commonest;
    QHash<QString, QString> replacements;
    QStringList changed;
    for (const QString& text : std::as_const(spellings)) {
        const QString key = labelKey(text);
        if (!commonest.contains(key)) {
            commonest.insert(key, text);
        } else if (text.size() > 2) {
            replacements.insert(text, commonest.value(key));
            changed << text;
        }
    }
    for (QString& text : texts)
        text = replacements.value(text, text);
    return changed;
}

/// NaN if there is none.
double numberIn(QString text)
{
    bool ok = false;
    const double number = text.replace(u',', u'.').toDouble(&ok);
    return ok ? number : NAN;
}

} // namespace

int findIdColumn(const QStringList& header)
{
    return findColumn(header, {"barcode", "barcodes", "cellbarcode", "spot", "spotid", "cellid", "id", "cell", "cells",
                               "obsnames", "index"});
}

int findSampleColumn(const QStringList& header)
{
    return findColumn(header,
                      {"sample", "sampleid", "samplename", "samples", "library", "libraryid", "origident", "section"});
}

int headerRowOf(const TableReader& table)
{
    const std::vector<QStringList>& rows = table.preview();
    const int titles = table.titleRowCount();
    for (int i = 0; i <= titles + 2 && i < std::ssize(rows); ++i) {
        // Further down, only the first cell is trusted, since "cell" can be a value too.
        const QStringList names = i <= titles ? rows[i] : rows[i].mid(0, 1);
        if (rows[i].size() > 1 && (findIdColumn(names) >= 0 || findSampleColumn(names) >= 0) &&
            (i >= titles || std::ssize(rows) == i + 1 || rows[i + 1].size() <= rows[i].size() + 1))
            return i;
    }
    // R heads a single column with one word, which looks like a title.
    const bool loneWord = titles > 0 && titles < std::ssize(rows) && rows[titles].size() == 2 &&
                          rows[titles - 1].size() == 1 && !rows[titles - 1].front().contains(u' ') &&
                          !rows[titles].front().isEmpty();
    return loneWord ? titles - 1 : titles;
}

QStringList alignedHeader(const TableReader& table)
{
    const auto rows = table.previewFrom(headerRowOf(table));
    if (rows.empty())
        return {};
    QStringList header = rows.front();
    const auto longer = std::ranges::count(rows, header.size() + 1, &QStringList::size);
    // If the ids come first, a longer row has a stray cell, unless R's row name repeats the id or counts the rows.
    const bool rowNamed =
        rows.size() > 1 &&
        (rows[1].front() == rows[1].value(1) ||
         (rows[1].front().toInt() > 0 && longer + 1 == std::ssize(rows) && !looksLikeNumber(rows[1].value(1))));
    if (2 * longer >= std::ssize(rows) && !header.front().isEmpty() && (findIdColumn(header) != 0 || rowNamed))
        header.prepend(QString());
    return header;
}

Records::Records(const QString& path, Progress& progress, bool spacesSeparate) : m_path(path)
{
    TableReader table(path, progress, spacesSeparate);
    m_header = alignedHeader(table);
    if (m_header.size() > mostColumns) {
        throw InputError(
            path,
            Tr::tr("The table has over %1 columns. If it holds counts, open it as data instead.").arg(mostColumns));
    }
    m_columns.resize(m_header.size());
    m_notes = table.notes();
    for (int left = headerRowOf(table); left >= 0; --left)
        table.next();
    while (table.next()) {
        if (!table.isAside() && !(table.text(0) == m_header.value(0) && table.texts() == m_header))
            addRow(table);
    }
    if (m_lines.empty())
        throw InputError(path, Tr::tr("The table has no rows below its header. Check that it was saved completely."));
}

void Records::addRow(const TableReader& table)
{
    if (table.size() > m_header.size()) {
        throw table.error(Tr::tr("The row has more cells than the header has names. Name every column, and put text "
                                 "with separators in quotes."));
    }
    m_lines.push_back(table.lineNumber());
    for (int column = 0; column < m_header.size(); ++column) {
        Cells& cells = m_columns[column];
        cells.texts << table.text(column);
        try {
            cells.numbers.push_back(table.number(column).value_or(NAN));
        } catch (const InputError& error) {
            cells.numbers.push_back(0.5);
            cells.ambiguity = cells.ambiguity.value_or(error);
        }
    }
}

void Records::setHeader(const QStringList& names)
{
    for (int column = 0; column < m_header.size(); ++column) {
        Cells& cells = m_columns[column];
        cells.texts.prepend(m_header[column]);
        cells.numbers.insert(cells.numbers.begin(), numberIn(m_header[column]));
    }
    m_lines.insert(m_lines.begin(), m_lines.front() - 1);
    m_header = names;
    m_notes << Tr::tr("The table has no header, so its columns are named after the file.");
}

void Records::shapeAsShares()
{
    for (Cells& cells : m_columns) {
        for (int row = 0; row < rowCount(); ++row) {
            if (cells.texts[row].endsWith(u'%'))
                cells.numbers[row] = numberIn(cells.texts[row].chopped(1));
        }
    }
    QStringList ids = texts(0);
    if (m_header.size() != 3 || !std::isnan(number(0, 1)) || ids.removeDuplicates() == 0)
        return;
    QStringList names = texts(1);
    names.removeDuplicates();
    const Cells blank{
        .texts = QStringList(ids.size(), QString()), .numbers = std::vector<double>(ids.size(), NAN), .ambiguity = {}};
    std::vector<Cells> wide(names.size() + 1, blank);
    wide.front().texts = ids;
    for (int row = 0; row < rowCount(); ++row) {
        Cells& cells = wide[1 + names.indexOf(text(row, 1))];
        const qsizetype place = ids.indexOf(text(row, 0));
        if (!cells.texts[place].isEmpty())
            throw error(row, Tr::tr("\"%1\" and \"%2\" have several rows. Keep one row for each pair.")
                                 .arg(text(row, 0), text(row, 1)));
        cells.texts[place] = text(row, 2);
        cells.numbers[place] = number(row, 2);
    }
    m_columns = std::move(wide);
    m_header = m_header.first(1) + names;
    m_lines.resize(ids.size());
}

InputError Records::error(int row, const QString& causeAndRemedy) const
{
    return errorAtLine(m_path, m_lines[row], causeAndRemedy);
}

Column Records::typed(int column, int keyColumn, QStringList& notes) const
{
    const Cells& cells = m_columns[column];
    const QString& name = m_header[column];
    QStringList texts = cells.texts;
    std::vector<double> values = cells.numbers;
    QStringList words;
    qsizetype filled = 0;
    for (int row = 0; row < rowCount(); ++row) {
        if (isBlank(texts[row]) || text(row, keyColumn).isEmpty()) {
            texts[row].clear();
            values[row] = NAN;
        } else if (++filled; std::isnan(values[row])) {
            words << texts[row];
        }
    }
    if (!words.isEmpty() && words.size() < filled && std::ranges::all_of(words, isFailure)) {
        notes << Tr::tr("In the column \"%1\", values such as \"%2\" are taken as missing.").arg(name, words.front());
        words.clear();
    }
    if (words.isEmpty() && filled > 0 && std::ranges::none_of(texts, hasLeadingZero) &&
        !areSubclusters(name, texts, values)) {
        if (cells.ambiguity)
            throw InputError(*cells.ambiguity);
        if (!areLabels(name, values))
            return Column::ofNumbers(name, std::move(values));
        for (int row = 0; row < rowCount(); ++row)
            texts[row] = std::isnan(values[row]) ? QString() : QString::number(values[row], 'f', 0);
    } else if (!words.isEmpty() && 2 * words.size() <= filled) {
        notes << Tr::tr("The column \"%1\" is taken as labels and not as numbers, because it holds \"%2\".")
                     .arg(name, words.front());
    }
    const qsizetype distinct = texts.size() - QStringList(texts).removeDuplicates();
    if (distinct > mostCategories && 2 * distinct > filled)
        return Column::ofTexts(name, texts);
    // A label has to equal what is typed for it, so spellings that look the same become the usual one.
    for (QString& label : texts)
        label = label.normalized(QString::NormalizationForm_C).replace(QChar::Nbsp, u' ');
    if (const QStringList changed = unifySpellings(texts); !changed.isEmpty()) {
        notes
            << Tr::tr(
                   "In the column \"%1\", these joined the label that differs only in letter case, spacing or a full stop: %2.")
                   .arg(name, someOf(changed));
    }
    return categorised(name, texts);
}

} // namespace tissuary
