#include "core/io/genome/Fragments.h"

#include "core/data/Tr.h"
#include "core/data/matrix/Transposer.h"
#include "core/io/genome/Indexes.h"
#include "core/io/tables/LineReader.h"
#include "core/io/tables/TableReader.h"
#include <QFileInfo>
#include <algorithm>
#include <array>
#include <charconv>
#include <climits>
#include <numeric>
#include <span>

namespace tissuary {
namespace {

constexpr int longestKept = 999;

struct Row {
    std::string_view contig;
    int start = 0;
    int end = 0;
    std::string_view barcode;
};

bool isAside(std::string_view line)
{
    return line.find_first_not_of(" \t,\r") == std::string_view::npos || line.starts_with('#') ||
           line.starts_with("track ") || line.starts_with("browser ");
}

std::optional<Row> rowOf(std::string_view line)
{
    // Where tabs part the cells, a barcode may have commas in it.
    const auto isGap = [tabs = line.find('\t') != std::string_view::npos](unsigned char letter) {
        return letter <= ';' && (letter <= ' ' || letter == '"' || (!tabs && (letter == ',' || letter == ';')));
    };
    std::array<std::string_view, 4> cells;
    const char* at = line.data();
    for (const char* stop = at + line.size(); std::string_view& cell : cells) {
        const char* first = std::find_if_not(at, stop, isGap);
        at = std::find_if(first, stop, isGap);
        cell = {first, at};
    }
    Row row{.contig = cells[0], .barcode = cells[3] == "." ? std::string_view() : cells[3]};
    const auto read = [](std::string_view cell, int& number) {
        const std::from_chars_result read = std::from_chars(cell.data(), cell.data() + cell.size(), number);
        return read.ec == std::errc() && read.ptr == cell.data() + cell.size();
    };
    return read(cells[1], row.start) && read(cells[2], row.end) && row.start >= 0 && row.end >= row.start &&
                   row.end < INT_MAX - 10000
               ? std::optional(row)
               : std::nullopt;
}

class Collector {
public:
    Collector(QString path, std::optional<Interval> stretch) : m_path(std::move(path)), m_stretch(std::move(stretch)) {}

    void add(std::string_view line, std::int64_t number)
    {
        if (isAside(line))
            return;
        const std::optional<Row> row = rowOf(line);
        // The first may be a header.
        if (!row && m_rows++ > 0)
            throw errorAtLine(
                m_path, number,
                Tr::tr(
                    "The row does not begin with a chromosome, a start and a greater end. Correct it or remove it."));
        if (!row)
            return;
        ++m_rows;
        if (row->contig != m_contig)
            turnTo(row->contig);
        if (row->end - row->start > longestKept)
            ++m_long;
        else if (m_current != nullptr && (!m_stretch || (row->end >= m_stretch->start && row->start <= m_stretch->end)))
            m_current->push_back({.start = row->start,
                                  .cell = cellOf(row->barcode),
                                  .length = static_cast<std::uint32_t>(row->end - row->start)});
    }

    Fragments finish(const Progress& progress)
    {
        for (auto& [key, fragments] : m_all.contigs) {
            progress.throwIfCancelled();
            if (!std::ranges::is_sorted(fragments, {}, &Fragment::start))
                std::ranges::sort(fragments, {}, &Fragment::start);
        }
        std::erase_if(m_all.contigs, [](const auto& contig) { return contig.second.empty(); });
        if (m_all.contigs.empty() && !m_stretch)
            throw InputError(
                m_path,
                Tr::tr(
                    "It has no fragment shorter than 1,000 bases. Give a fragments file, such as Cell Ranger's fragments.tsv.gz."));
        if (m_long > 0)
            m_all.notes << Tr::tr("Fragments left out for being 1,000 bases or longer: %L1.").arg(m_long);
        return std::move(m_all);
    }

private:
    void turnTo(std::string_view contig)
    {
        m_contig = contig;
        const QString name = QString::fromStdString(m_contig);
        const QString key = contigKey(name);
        m_all.names.insert(key, name);
        m_current = !m_stretch || key == contigKey(m_stretch->contig) ? &m_all.contigs[key] : nullptr;
    }

    std::uint32_t cellOf(std::string_view barcode)
    {
        std::uint32_t& number = m_numbers[std::hash<std::string_view>()(barcode)];
        if (number == 0 && m_all.barcodes.size() == 1 << 22)
            throw InputError(
                m_path,
                Tr::tr("Its fourth column has over four million barcodes. If they name reads, remove that column."));
        if (number == 0)
            number = (m_all.barcodes << QString::fromUtf8(QByteArrayView(barcode))).size();
        return number - 1;
    }

    QString m_path;
    std::optional<Interval> m_stretch;
    Fragments m_all;
    std::string m_contig;
    std::vector<Fragment>* m_current = nullptr;
    /// From 1, by the barcode's 64-bit hash, which keeps the table small enough to be quick.
    QHash<std::size_t, std::uint32_t> m_numbers;
    std::int64_t m_rows = 0;
    std::int64_t m_long = 0;
};

/// For each barcode its number among the cells, or -1. Cells have a tenth of the fragments of the barcode in which the
/// typical fragment lies, and at least 20.
std::vector<int> cellsOf(const Fragments& fragments, QStringList& ids)
{
    std::vector<std::int64_t> counts(fragments.barcodes.size());
    for (const auto& [key, contig] : fragments.contigs) {
        for (const Fragment& fragment : contig)
            ++counts[fragment.cell];
    }
    std::vector<std::int64_t> sorted = counts;
    std::ranges::sort(sorted);
    std::int64_t left = std::reduce(sorted.begin(), sorted.end()) / 2;
    const std::int64_t typical =
        *std::ranges::find_if(sorted, [&left](std::int64_t count) { return (left -= count) < 0; });
    std::vector<int> cells(counts.size(), -1);
    std::map<QString, int> ordered;
    for (int barcode = 0; barcode < std::ssize(counts); ++barcode) {
        if (counts[barcode] >= std::max<std::int64_t>(20, typical / 10) && !fragments.barcodes[barcode].isEmpty())
            ordered[fragments.barcodes[barcode]] = barcode;
    }
    for (const auto& [name, barcode] : ordered) {
        cells[barcode] = static_cast<int>(ids.size());
        ids << name;
    }
    return cells;
}

/// A run of one contig's fragments, which is counted as one feature.
struct Bin {
    QString name;
    std::span<const Fragment> fragments;
};

std::vector<Bin> binsOf(const Fragments& fragments, int tileSize)
{
    constexpr std::size_t mostTiles = 50000;
    std::vector<Bin> bins;
    const auto keepLargest = [&bins] {
        std::ranges::stable_sort(bins, std::greater(), [](const Bin& bin) { return bin.fragments.size(); });
        bins.resize(std::min(bins.size(), std::size_t{mostTiles}));
    };
    for (const auto& [key, contig] : fragments.contigs) {
        if (tileSize == 0)
            bins.push_back({.name = fragments.names[key], .fragments = contig});
        for (auto first = contig.begin(); tileSize > 0 && first != contig.end();) {
            const int start = first->start / tileSize * tileSize;
            const auto next = std::ranges::lower_bound(first, contig.end(), start + tileSize, {}, &Fragment::start);
            bins.push_back(
                {.name = QString("%1:%2-%3")
                             .arg(fragments.names[key], QString::number(start), QString::number(start + tileSize)),
                 .fragments = {std::exchange(first, next), next}});
        }
        if (bins.size() > mostTiles)
            keepLargest();
    }
    return bins;
}

} // namespace

bool beginsWithFragments(const QByteArray& start)
{
    QList<QByteArray> lines = start.split('\n');
    lines.removeLast();
    lines.removeIf(
        [](const QByteArray& line) { return isAside({line.data(), static_cast<std::size_t>(line.size())}); });
    std::vector<Row> rows;
    lines.resize(std::min<qsizetype>(50, lines.size()));
    for (const QByteArray& line : std::as_const(lines)) {
        const std::optional<Row> row = rowOf({line.data(), static_cast<std::size_t>(line.size())});
        if (row && row->end > row->start && !looksLikeNumber(QString::fromUtf8(QByteArrayView(row->barcode))))
            rows.push_back(*row);
        else if (line != lines.front() || !line.toLower().contains("start"))
            return false;
    }
    // The rows of a table of counts have names that differ.
    std::ranges::sort(rows, {}, &Row::contig);
    return std::ranges::adjacent_find(rows, {}, &Row::contig) != rows.end();
}

Fragments readFragments(const QString& path, Progress& progress, const std::optional<Interval>& stretch)
{
    Collector collector(path, stretch);
    LineReader lines(path, progress,
                     Tr::tr("This is not a file of fragments. Give the fragments.tsv.gz of the pipeline."));
    if (!stretch || !readIndexedRows(path, *stretch, [&collector](std::string_view row) { collector.add(row, 0); })) {
        for (std::string_view line; lines.next(line);)
            collector.add(line, lines.lineNumber());
    }
    return collector.finish(progress);
}

Counts countFragments(const Fragments& fragments, int tileSize)
{
    Counts counts;
    counts.notes = fragments.notes;
    std::vector<int> cells = cellsOf(fragments, counts.ids);
    if (counts.ids.isEmpty()) {
        counts.ids = QStringList{"bulk"};
        std::ranges::fill(cells, 0);
    } else if (counts.ids.size() < std::ssize(cells)) {
        counts.notes << Tr::tr("Barcodes left out for having too few fragments to be cells: %L1 of %L2.")
                            .arg(std::ssize(cells) - counts.ids.size())
                            .arg(cells.size());
    }
    CompressedRows byBin{.featureCount = static_cast<int>(counts.ids.size()), .features = {}, .values = {}};
    std::vector<std::int64_t> sums(counts.ids.size());
    for (const Bin& bin : binsOf(fragments, tileSize)) {
        counts.symbols << bin.name;
        for (const Fragment& fragment : bin.fragments) {
            if (const int cell = cells[fragment.cell]; cell >= 0 && sums[cell]++ == 0)
                byBin.features.push_back(cell);
        }
        while (byBin.values.size() < byBin.features.size())
            byBin.values.push_back(static_cast<float>(std::exchange(sums[byBin.features[byBin.values.size()]], 0)));
        byBin.offsets.push_back(std::ssize(byBin.values));
    }
    counts.matrix = transposedMatrix(*makeMatrix(std::move(byBin)), [](double) {});
    return counts;
}

} // namespace tissuary
