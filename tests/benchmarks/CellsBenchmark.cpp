// Prints the accuracy, time and memory of the single-cell analyses, and fails if a target is missed.
// `benchmark_cells CASE` runs one case.

#include "core/simulate/Lineages.h"
#include "tests/core/methods/cluster/CellMetrics.h"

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
        return {{.name = "seconds of the analysis", .value = result.run.seconds}};
    };
    return {command + "_100000", measure, mostSeconds, mostMegabytes};
}

} // namespace

int main(int argc, char** argv)
{
    return runBenchmark(argc, argv,
                        {seeded("pbmc3k", bloodClusterMetrics), seeded("worm_neurons", wormMetrics),
                         seeded("rna_mixtures", mixtureMetrics),
                         seeded("rna_mixtures_corrected", correctedMixtureMetrics),
                         seeded("planted_disruption", plantedDisruptionMetrics), seeded("halves", halvesMetrics),
                         large("trajectories", {{"condition", "condition"}, {"path", "stage=stem:mature"}}, 180, 2000),
                         large("diversity", {{"by", "condition"}})});
}
