#include "core/io/genome/Intervals.h"

#include "core/data/Tr.h"
#include "core/io/source/FileNames.h"
#include "core/io/tables/TableReader.h"
#include <QRegularExpression>
#include <array>
#include <climits>
#include <cmath>
#include <map>

namespace tissuary {
namespace {

std::optional<int> coordinateOf(const QString& cell)
{
    bool whole = false;
    const double value = cell.toDouble(&whole);
    return whole && value >= 0 && value < INT_MAX - 10000 && value == std::floor(value)
               ? std::optional(static_cast<int>(value))
               : std::nullopt;
}

/// From a row's cells, which may begin with a row number, or with `chr1:100-200`.
std::optional<Interval> intervalOf(QStringList cells)
{
    static const QRegularExpression joined(R"(^(.+)[:_-](\d+)[_-](\d+)$)");
    if (const QRegularExpressionMatch match = joined.match(cells.value(0));
        match.hasMatch() && !coordinateOf(cells.value(2)))
        cells = match.capturedTexts().mid(1) + cells.mid(1);
    if (!coordinateOf(cells.value(1)) && coordinateOf(cells.value(0)))
        cells.removeFirst();
    const std::optional<int> start = coordinateOf(cells.value(1));
    const std::optional<int> end = coordinateOf(cells.value(2));
    if (!start || !end || *end <= *start)
        return std::nullopt;
    const std::optional<int> summit = cells.size() == 10 ? coordinateOf(cells[9]) : std::nullopt;
    return Interval{.contig = cells[0],
                    .start = *start,
                    .end = *end,
                    .summit = *start + (summit && *summit < *end - *start ? *summit : (*end - *start) / 2),
                    .name = cells.value(3),
                    .reversed = cells.value(5) == u"-"};
}

} // namespace

QString contigKey(const QString& name)
{
    const QString key = name.toUpper().mid(name.startsWith(u"chr", Qt::CaseInsensitive) ? 3 : 0);
    return key == u"M" || key == u"MITO" ? QString("MT") : key;
}

std::vector<Interval> readIntervals(const QString& path, Progress& progress)
{
    static const QRegularExpression aside(R"(^(#|track\b|browser\b))");
    static const QRegularExpression chromosome(R"(^(chr)?(\d+|[XYM]|MT|[IVX]+)$)",
                                               QRegularExpression::CaseInsensitiveOption);
    TableReader table(path, progress);
    std::vector<Interval> intervals;
    QStringList header;
    while (table.next()) {
        const QStringList cells = table.size() == 1 ? table.text(0).simplified().split(u' ') : table.texts();
        if (cells.value(0).contains(aside) || table.isAside() || cells == header)
            continue;
        if (const std::optional<Interval> interval = intervalOf(cells))
            intervals.push_back(*interval);
        else if (intervals.empty() && !cells.value(0).contains(chromosome) &&
                 !(looksLikeNumber(cells.value(1)) && looksLikeNumber(cells.value(2))))
            header = cells;
        else
            throw table.error(Tr::tr(
                "The row does not begin with a chromosome, a start and a greater end. Correct it or remove it."));
    }
    if (intervals.empty())
        throw InputError(
            path,
            Tr::tr("It lists no region. Give a BED file, whose rows begin with a chromosome, a start and an end."));
    return intervals;
}

std::vector<Interval> readGenes(const QString& path, Progress& progress)
{
    if (!isNamed(path, R"(.*\.g[tf]f3?(\.gz)?)"))
        return readIntervals(path, progress);
    static const QRegularExpression symbol(R"((?:^|;) *(?:gene_name|Name)[ =]"?([^";]+))");
    static const QRegularExpression id(R"((?:^|;) *(?:gene_id|ID)[ =]"?([^";]+))");
    // Some files list only exons or transcripts.
    std::array<std::map<std::pair<QString, QString>, Interval>, 2> found;
    LineReader lines(path, progress);
    for (std::string_view line; lines.next(line);) {
        // Ensembl's GFF3 has the types ncRNA_gene and pseudogene too.
        const std::size_t type = line.find('\t', line.find('\t') + 1);
        const bool isGene = line.substr(0, line.find('\t', type + 1)).ends_with("gene");
        if (line.starts_with('#') || (!isGene && !found[0].empty()))
            continue;
        const QStringList cells = QString::fromUtf8(QByteArrayView(line)).split(u'\t');
        const std::optional<Interval> part =
            intervalOf({cells.value(0), QString::number(cells.value(3).toInt() - 1), cells.value(4)});
        QString name = symbol.match(cells.value(8)).captured(1);
        name = name.isEmpty() ? id.match(cells.value(8)).captured(1) : name;
        if (!part || name.isEmpty())
            continue;
        // Names such as Y_RNA are used many times. An exon's ID is its own, and not its gene's.
        const QString key =
            isGene || cells.value(8).contains(u"gene_id") ? name + id.match(cells.value(8)).captured(1) : name;
        Interval& gene = found[isGene ? 0 : 1].try_emplace({key, part->contig}, *part).first->second;
        gene = {.contig = gene.contig,
                .start = std::min(gene.start, part->start),
                .end = std::max(gene.end, part->end),
                .name = name,
                .reversed = cells.value(6) == u"-"};
    }
    std::vector<Interval> genes;
    std::ranges::transform(found[found[0].empty() ? 1 : 0], std::back_inserter(genes),
                           [](const auto& each) { return each.second; });
    if (genes.empty())
        throw InputError(path, Tr::tr("It lists no gene. Give a GTF, GFF or BED file."));
    return genes;
}

} // namespace tissuary
