#include "core/io/MatrixMarket.h"

#include "core/data/Tr.h"
#include "core/io/source/FileNames.h"
#include "core/io/tables/TableReader.h"

#include "core/data/matrix/MatrixBuilder.h"
#include <array>
#include <charconv>
#include <cmath>
#include <numeric>

namespace tissuary {
namespace {

struct Header {
    bool pattern = false;   ///< Entries have no value, and count as one.
    bool symmetric = false; ///< Only one triangle is stored.
    std::int64_t rows = 0;
    std::int64_t columns = 0;
    std::int64_t entries = 0;
};

struct Entry {
    std::int32_t observation;
    std::int32_t feature;
    float value;
};

std::string_view takeWord(std::string_view& line)
{
    const auto isSpace = [](char c) { return c == ' ' || c == '\t'; };
    const auto begin = std::ranges::find_if_not(line, isSpace);
    const std::string_view word(begin, std::find_if(begin, line.end(), isSpace));
    line = {word.end(), line.end()};
    return word;
}

/// Unset if the next word is not a number.
std::optional<double> takeNumber(std::string_view& line)
{
    const std::string_view word = takeWord(line);
    std::int64_t whole = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), whole);
    if (error == std::errc() && end == word.data() + word.size())
        return static_cast<double>(whole);
    bool ok = false;
    const double value = QByteArrayView(word).toDouble(&ok);
    return ok ? std::optional(value) : std::nullopt;
}

/// -1 unless the next word is a whole number from 0 to `maximum`.
std::int64_t takeWhole(std::string_view& line, std::int64_t maximum)
{
    const double value = takeNumber(line).value_or(-1);
    const bool fits = value >= 0 && value <= static_cast<double>(maximum) && value == std::floor(value);
    return fits ? static_cast<std::int64_t>(value) : -1;
}

bool nextContent(LineReader& lines, std::string_view& line)
{
    while (lines.next(line)) {
        const std::size_t first = line.find_first_not_of(" \t");
        if (first != std::string_view::npos && line[first] != '%')
            return true;
    }
    return false;
}

Header readHeader(LineReader& lines, const QString& path)
{
    std::string_view line;
    const QByteArray banner = lines.next(line) ? QByteArrayView(line).toByteArray().toLower() : QByteArray();
    Header header{.pattern = banner.contains("pattern"), .symmetric = banner.contains("symmetric")};
    if (banner.contains("coordinate") && !banner.contains("complex") && !banner.contains("skew") &&
        nextContent(lines, line)) {
        header.rows = takeWhole(line, INT_MAX);
        header.columns = takeWhole(line, INT_MAX);
        header.entries = takeWhole(line, std::int64_t{1} << 50);
        if (std::min({header.rows, header.columns, header.entries}) >= 0 &&
            (!header.symmetric || header.rows == header.columns))
            return header;
    }
    throw InputError(path,
                     Tr::tr("The file does not start as a sparse Matrix Market file does. Copy or export it again."));
}

/// The first three columns of the list that belongs to the matrix. A list shared by several samples also serves.
std::vector<QStringList> readList(const QString& matrixPath, const QStringList& names, Progress& progress)
{
    const QString path = findCompanion(matrixPath, names);
    if (path.isEmpty()) {
        throw InputError(matrixPath,
                         Tr::tr("Its list %1.tsv is missing. Put that file in the same folder.").arg(names.front()));
    }
    progress.throwIfCancelled();
    Progress unwatched;
    TableReader table(path, unwatched);
    std::vector<QStringList> columns(3);
    while (table.next()) {
        progress.throwIfCancelled();
        for (int column = 0; column < 3; ++column)
            columns[column] << table.text(column);
    }
    return columns;
}

/// Drops the header that R and pandas write, if the list is one longer than a side of the matrix.
std::vector<QStringList> withoutHeader(std::vector<QStringList> list, const Header& header)
{
    const qsizetype rest = list.front().size() - 1;
    if (rest != header.rows && rest != header.columns)
        return list;
    const QStringList first{list[0].front(), list[1].front()};
    if (first.front().isEmpty() ||
        findColumn(first.mid(0, 1), {"x", "v1", "barcode", "barcodes", "cell", "gene", "genes", "geneid", "id",
                                     "symbol", "feature", "features"}) == 0) {
        for (QStringList& column : list)
            column.removeFirst();
        // Row numbers come first under an empty name, or under none.
        if (looksLikeNumber(list[0].value(0)) && !list[1].value(0).isEmpty() && first.contains(QString()))
            list = {list[1], list[2], QStringList(rest, QString())};
    }
    return list;
}

void readNames(const QString& path, const Header& header, Counts& counts, Progress& progress)
{
    counts.ids = withoutHeader(readList(path, {"barcodes"}, progress), header).front();
    const std::vector<QStringList> features = withoutHeader(readList(path, {"features", "genes"}, progress), header);
    const auto isFilled = [](const QStringList& column) { return column.count(QString()) < column.size(); };
    counts.symbols = features[0];
    if (isFilled(features[1])) {
        counts.featureIds = features[0];
        for (qsizetype i = 0; i < features[1].size(); ++i)
            counts.symbols[i] = features[1][i].isEmpty() ? features[0][i] : features[1][i];
    }
    if (isFilled(features[2]) && !looksLikeNumber(features[2].front()))
        counts.featureTypes = features[2];
}

/// Reads the usual line, three plain whole numbers, far sooner than `takeNumber` does.
bool isPlain(std::string_view line, std::array<std::int64_t, 3>& numbers)
{
    std::size_t at = 0;
    for (std::int64_t& number : numbers) {
        const std::size_t first = at;
        std::int64_t sum = 0;
        for (const std::size_t end = std::min(line.size(), first + 10); at < end && line[at] >= '0' && line[at] <= '9';
             ++at)
            sum = (10 * sum) + (line[at] - '0');
        number = sum;
        if (at == first || (at < line.size() && line[at] != ' '))
            return false;
        ++at;
    }
    return at >= line.size();
}

/// Gives each entry to `take` until that returns false. Returns whether all were taken.
template <typename Take>
bool readEntries(LineReader& lines, const Header& header, bool genesInRows, const QString& path, const Take& take)
{
    std::int64_t read = 0;
    std::array<std::int64_t, 3> numbers{};
    for (std::string_view line; nextContent(lines, line); ++read) {
        std::optional<double> value = 1;
        if (header.pattern || !isPlain(line, numbers)) {
            numbers = {takeWhole(line, header.rows), takeWhole(line, header.columns), 0};
            value = header.pattern ? 1 : takeNumber(line);
        } else {
            value = static_cast<double>(numbers[2]);
        }
        if (numbers[0] < 1 || numbers[0] > header.rows || numbers[1] < 1 || numbers[1] > header.columns || !value) {
            throw InputError(path, Tr::tr("Line %1 is not an entry of this matrix, so the file is cut off or damaged. "
                                          "Copy or download it again.")
                                       .arg(lines.lineNumber()));
        }
        if (!take(Entry{.observation = static_cast<std::int32_t>(numbers[genesInRows ? 1 : 0] - 1),
                        .feature = static_cast<std::int32_t>(numbers[genesInRows ? 0 : 1] - 1),
                        .value = static_cast<float>(*value)}))
            return false;
    }
    if (read != header.entries) {
        throw InputError(path, Tr::tr("The file is cut off or damaged (entries announced: %1, found: %2). Copy or "
                                      "download it again.")
                                   .arg(QString::number(header.entries), QString::number(read)));
    }
    return true;
}

/// Cell Ranger writes one cell after another, which can be packed as it is read. Null for any other file.
std::shared_ptr<const Matrix> readInOrder(LineReader& lines, const Header& header, bool genesInRows,
                                          const QString& path)
{
    const auto features = static_cast<int>(genesInRows ? header.rows : header.columns);
    if (header.symmetric || features > MatrixBuilder::mostFeatures)
        return nullptr;
    MatrixBuilder builder(features, 0);
    const CompressedRows none{.featureCount = features, .features = {}, .values = {}};
    CompressedRows rows = none;
    std::int64_t current = 0;
    const auto endRowsBefore = [&](std::int64_t observation) {
        for (; current < observation; ++current) {
            rows.offsets.push_back(std::ssize(rows.values));
            if (rows.offsets.back() >= MatrixBuilder::entriesPerBlock) {
                builder.appendBlock(rows);
                rows = none;
            }
        }
    };
    const bool whole = readEntries(lines, header, genesInRows, path, [&](const Entry& entry) {
        if (entry.observation < current || !(std::abs(entry.value) < 1e30F))
            return false;
        endRowsBefore(entry.observation);
        rows.features.push_back(entry.feature);
        rows.values.push_back(entry.value);
        return true;
    });
    if (!whole)
        return nullptr;
    endRowsBefore(genesInRows ? header.columns : header.rows);
    if (rows.offsets.size() > 1)
        builder.appendBlock(rows);
    return builder.finish();
}

} // namespace

Counts readMatrixMarket(const QString& path, Progress& progress)
{
    LineReader lines(path, progress);
    const Header header = readHeader(lines, path);
    Counts counts;
    readNames(path, header, counts, progress);
    const bool genesInRows = header.rows == counts.symbols.size() && header.columns == counts.ids.size();
    if (!genesInRows && (header.columns != counts.symbols.size() || header.rows != counts.ids.size())) {
        throw InputError(path, Tr::tr("The matrix is %1 x %2, but the lists of genes and barcodes beside it make %3 x "
                                      "%4. Use the three whole files of one sample.")
                                   .arg(QString::number(header.rows), QString::number(header.columns),
                                        QString::number(counts.symbols.size()), QString::number(counts.ids.size())));
    }
    if (counts.matrix = readInOrder(lines, header, genesInRows, path); counts.matrix)
        return counts;

    LineReader again(path, progress);
    readHeader(again, path);
    std::deque<Entry> entries;
    readEntries(again, header, genesInRows, path, [&](const Entry& entry) {
        entries.push_back(entry);
        if (header.symmetric && entry.feature != entry.observation)
            entries.push_back({.observation = entry.feature, .feature = entry.observation, .value = entry.value});
        return true;
    });

    CompressedRows& rows = counts.rows;
    rows.featureCount = static_cast<int>(counts.symbols.size());
    rows.offsets.assign(counts.ids.size() + 1, 0);
    for (const Entry& entry : entries)
        ++rows.offsets[entry.observation + 1];
    std::partial_sum(rows.offsets.begin(), rows.offsets.end(), rows.offsets.begin());
    rows.features.resize(entries.size());
    rows.values.resize(entries.size());
    std::vector<std::int64_t> next = rows.offsets;
    for (const Entry& entry : entries) {
        const std::int64_t to = next[entry.observation]++;
        rows.features[to] = entry.feature;
        rows.values[to] = entry.value;
    }
    return counts;
}

} // namespace tissuary
