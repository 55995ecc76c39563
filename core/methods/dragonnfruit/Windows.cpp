#include "core/methods/dragonnfruit/Windows.h"

#include "core/data/Tr.h"
#include <span>
#include <utility>

namespace tissuary::dragonnfruit {
namespace {

constexpr int fewestPeaks = 5;

/// In order, with those that overlap joined.
std::vector<Interval> joined(std::vector<Interval> intervals)
{
    std::ranges::sort(intervals, {}, [](const Interval& each) { return std::tie(each.contig, each.start); });
    std::vector<Interval> apart;
    for (const Interval& interval : intervals) {
        if (!apart.empty() && apart.back().contig == interval.contig && interval.start < apart.back().end)
            apart.back().end = std::max(apart.back().end, interval.end);
        else
            apart.push_back(interval);
    }
    return apart;
}

/// The first of `apart` that overlaps the stretch, or null.
const Interval* overlap(const std::vector<Interval>& apart, const QString& contig, int start, int end)
{
    const auto found = std::ranges::upper_bound(apart, std::tie(contig, start), {},
                                                [](const Interval& each) { return std::tie(each.contig, each.end); });
    return found != apart.end() && found->contig == contig && found->start < end ? &*found : nullptr;
}

/// The fifth of the tiles that have the most fragments.
std::vector<Interval> busiestTiles(const GenomeData& study, int length)
{
    constexpr int most = 100000;
    std::vector<std::tuple<std::ptrdiff_t, const QString*, int>> tiles;
    for (const auto& [key, fragments] : study.fragments) {
        for (auto first = fragments.begin(); first != fragments.end();) {
            const int start = std::max(0, first->start) / length * length;
            const auto next = std::ranges::lower_bound(first, fragments.end(), start + length, {}, &Fragment::start);
            tiles.emplace_back(next - std::exchange(first, next), &key, start);
        }
    }
    std::ranges::stable_sort(tiles, std::greater(), [](const auto& tile) { return std::get<0>(tile); });
    tiles.resize(std::min<std::size_t>(most, std::max(tiles.size() / 5, std::min<std::size_t>(tiles.size(), 30))));
    std::vector<Interval> peaks;
    peaks.reserve(tiles.size());
    for (const auto& [count, key, start] : tiles)
        peaks.push_back({.contig = *key, .start = start, .end = start + length, .summit = start + (length / 2)});
    return peaks;
}

std::vector<Interval> readKeyed(const QString& path, Progress& progress)
{
    std::vector<Interval> intervals = readIntervals(path, progress);
    for (Interval& interval : intervals)
        interval.contig = contigKey(interval.contig);
    return intervals;
}

/// In order.
std::vector<Window> usablePeaks(const std::vector<Interval>& peaks, const GenomeData& study, const Size& size,
                                QStringList& warnings)
{
    int elsewhere = 0;
    int beyond = 0;
    int unknown = 0;
    std::vector<Window> windows;
    for (const Interval& peak : peaks) {
        const Window window{.contig = peak.contig, .start = peak.summit - (size.window / 2)};
        if (!study.fragments.contains(peak.contig))
            ++elsewhere;
        else if (window.start < 0 || window.start + size.window > study.genome.at(peak.contig).end())
            ++beyond;
        else if (!areKnown(study.bases(window, size.window, size.flank())))
            ++unknown;
        else
            windows.push_back(window);
    }
    if (elsewhere > 0)
        warnings
            << Tr::tr("Peaks left out for lying on chromosomes with no fragments or no sequence: %L1.").arg(elsewhere);
    if (beyond > 0)
        warnings << Tr::tr("Peaks left out for reaching past the end of their chromosome: %L1.").arg(beyond);
    if (unknown > 0)
        warnings << Tr::tr("Peaks left out for having over a tenth of unknown bases (N): %L1.").arg(unknown);
    const auto place = [](const Window& window) { return std::tie(window.contig, window.start); };
    std::ranges::sort(windows, {}, place);
    windows.erase(std::ranges::unique(windows, {}, place).begin(), windows.end());
    return windows;
}

std::vector<Interval> heldOutOf(const QString& path, const GenomeData& study, const Size& size, QStringList& warnings,
                                Progress& progress)
{
    constexpr std::int64_t mostWindows = 1000000;
    std::vector<Interval> regions = joined(readKeyed(path, progress));
    const std::size_t lost = std::erase_if(regions, [&study](const Interval& region) {
        return !study.fragments.contains(region.contig) || region.start >= study.genome.at(region.contig).end();
    });
    if (regions.empty())
        throw InputError(
            path,
            Tr::tr("None of its regions lies on a chromosome that has fragments and sequence. Check their names."));
    if (lost > 0)
        warnings << Tr::tr("Held-out regions that lie outside the genome, or on chromosomes with no fragments: %L1.")
                        .arg(lost);
    std::int64_t bases = 0;
    for (Interval& region : regions) {
        region.end = std::min(region.end, study.genome.at(region.contig).end());
        bases += region.end - region.start;
    }
    if (bases > mostWindows * size.window)
        throw InputError(path, Tr::tr("It holds out more than %L1 windows. Hold out less.").arg(mostWindows));
    return regions;
}

/// At random, by the contigs' lengths.
std::vector<Window> backgroundOf(const GenomeData& study, const std::vector<Interval>& avoided, const Size& size,
                                 std::size_t count, Random random)
{
    std::vector<std::pair<double, QString>> ends;
    for (const auto& [key, fragments] : study.fragments)
        ends.emplace_back((ends.empty() ? 0 : ends.back().first) + study.genome.at(key).end(), key);
    std::vector<Window> windows;
    for (std::size_t tries = 0; tries < 20 * count && windows.size() < count; ++tries) {
        const QString& key =
            std::ranges::lower_bound(ends, random.uniform() * ends.back().first, {}, &std::pair<double, QString>::first)
                ->second;
        const Window window{.contig = key,
                            .start = random.below(std::max(1, study.genome.at(key).end() - size.window))};
        if (overlap(avoided, key, window.start, window.start + size.window) == nullptr &&
            areKnown(study.bases(window, size.window, size.flank())))
            windows.push_back(window);
    }
    return windows;
}

} // namespace

bool areKnown(const Bases& bases)
{
    return 10 * std::ranges::count(bases, unknownBase) <= std::ssize(bases);
}

Windows chooseWindows(const AnalysisInput& input, const GenomeData& study, const Size& size, QStringList& warnings,
                      Progress& progress)
{
    const QString path = input.values["peaks"].toString();
    std::vector<Interval> avoided = path.isEmpty() ? busiestTiles(study, size.window) : readKeyed(path, progress);
    std::vector<Window> peaks = usablePeaks(avoided, study, size, warnings);
    const std::size_t usable = peaks.size();
    const auto intervalOf = [&size](const Window& window) {
        return Interval{.contig = window.contig, .start = window.start, .end = window.start + size.window};
    };
    Windows windows;
    std::vector<Interval> closed;
    if (input.values.contains("hold-out")) {
        closed = windows.heldOut = heldOutOf(input.values["hold-out"].toString(), study, size, warnings, progress);
    } else {
        // The last tenth of the peaks, and all that lies between them.
        std::ranges::transform(std::span(peaks).last(std::min<std::size_t>((usable + 9) / 10, 10000)),
                               std::back_inserter(windows.heldOut), intervalOf);
        windows.heldOut = joined(windows.heldOut);
        for (const Interval& region : windows.heldOut) {
            if (closed.empty() || closed.back().contig != region.contig)
                closed.push_back(region);
            closed.back().end = region.end;
        }
    }
    const int margin = size.flank() + jitter;
    for (const Window& peak : peaks) {
        if (overlap(closed, peak.contig, peak.start - margin, peak.start + size.window + margin) == nullptr)
            windows.peaks.push_back(peak);
        else if (const Interval* region = overlap(closed, peak.contig, peak.start, peak.start + size.window);
                 region != nullptr && region->start <= peak.start && region->end >= peak.start + size.window)
            windows.heldPeaks.push_back(peak);
    }
    if (std::ssize(windows.peaks) < fewestPeaks)
        throw InputError(
            path.isEmpty() ? input.values["genome"].toString() : path,
            Tr::tr(
                "Only %1 of %2 peaks have fragments and sequence, and are not held out. Check that the peaks, the genome and the fragments belong together.")
                .arg(windows.peaks.size())
                .arg(avoided.size()));
    if (windows.peaks.size() < 100)
        warnings << Tr::tr(
                        "Only %1 peaks are left to learn from, which is too few for motifs. Do not rely on the model.")
                        .arg(windows.peaks.size());
    for (const Interval& region : closed)
        avoided.push_back(
            {.contig = region.contig, .start = region.start - size.flank(), .end = region.end + size.flank()});
    windows.background =
        backgroundOf(study, joined(avoided), size, std::max<std::size_t>(20000, usable), Random(input.seed, 2));
    return windows;
}

} // namespace tissuary::dragonnfruit
