// Prints the accuracy, time and memory of the single-cell analyses, and fails if a target is missed.
// `benchmark_cells CASE` runs one case.

#include "core/data/Merge.h"

#include "core/simulate/Lineages.h"
#include "tests/core/methods/cluster/CellMetrics.h"

#include <QElapsedTimer>

using namespace tissuary;
using namespace tissuary::testing;

namespace {

Case seeded(const QString& name, std::vector<Metric> (*measure)(std::uint64_t))
{
    return {name, [measure] { return medianOverSeeds(measure); }};
}

Case large(const QString& command, const QVariantMap& values, double mostSeconds = 0, double mostMegabytes = 0)
{
    const auto measure = [=]() -> std::vector<Metric> {
        Progress progress;
        const Result result =
            resultOf(command, simulateLineages({.cells = 100000, .genes = 3000}, progress).dataset, values, 1, 2);
        return {mostSeconds > 0 ? atMost("seconds of the analysis", result.run.seconds, mostSeconds)
                                : Metric{.name = "seconds of the analysis", .value = result.run.seconds}};
    };
    return {command + "_100000", measure, 0, mostMegabytes};
}

std::vector<Metric> newRoot()
{
    Progress progress;
    const DatasetPtr cells = simulateLineages({.cells = 10000, .genes = 3000}, progress).dataset;
    const Result first = resultOf("branches", cells, {{"root", "stage=stem"}}, 1, 2);
    QElapsedTimer timer;
    timer.start();
    revised(first, cells, {{"root", "stage=mature"}});
    return {atMost("seconds for a new root", static_cast<double>(timer.elapsed()) / 1000, 1)};
}

/// The sorted blood cells, over and over.
std::vector<Metric> naming()
{
    const DatasetPtr blood = realData("zheng_sorted/zheng_sorted.h5ad");
    Progress progress;
    const auto cells = std::make_shared<const Dataset>(merged(std::vector(27, blood), progress));
    return {{.name = "cells", .value = static_cast<double>(cells->observationCount())},
            atMost("seconds of the analysis", resultOf("annotate", cells, {{"cluster", "cell_type"}}, 1, 2).run.seconds,
                   2)};
}

} // namespace

int main(int argc, char** argv)
{
    return runBenchmark(argc, argv,
                        {seeded("pbmc3k", bloodClusterMetrics),
                         seeded("worm_neurons", wormMetrics),
                         seeded("rna_mixtures", mixtureMetrics),
                         seeded("rna_mixtures_corrected", correctedMixtureMetrics),
                         seeded("planted_disruption", plantedDisruptionMetrics),
                         seeded("halves", halvesMetrics),
                         large("trajectories", {{"condition", "condition"}, {"path", "stage=stem:mature"}}, 180, 2000),
                         {"annotate_100000", naming},
                         large("branches", {{"root", "stage=stem"}}, 20),
                         {"new_root", newRoot},
                         large("diversity", {{"by", "condition"}})});
}
