// Prints the accuracy, time and memory of deconvolution with default settings, and fails if a target is missed.
// Each case runs in a process of its own, so that its peak memory is its own. `benchmark_deconvolve CASE` runs one.

#include "core/data/Merge.h"
#include "core/io/GeneSetReader.h"
#include "core/io/Open.h"
#include "core/numerics/Statistics.h"
#include "tests/core/methods/starfysh/Mixed.h"
#include "tests/core/methods/starfysh/Planted.h"
#include "tests/core/methods/starfysh/RealMetrics.h"
#include "tests/support/Testing.h"

using namespace tissuary;
using namespace tissuary::testing;

namespace {

AnalysisInput speedInput(const QString& name)
{
    if (name == "planted_40000_spots") {
        const Planted planted = plant({.side = 200, .states = 8, .genes = 2000, .depth = 500});
        return deconvolveInput(planted.dataset, planted.markers);
    }
    if (name == "planted_200000_bins") {
        Planted planted = plant({.side = 448, .states = 8, .genes = 2000, .depth = 300});
        planted.dataset.sections.front().pitchFullResPx = 100;
        planted.dataset.sections.front().umPerFullResPx = 0.16;
        return deconvolveInput(planted.dataset, planted.markers);
    }
    Progress progress;
    const auto section = [&progress] { return *openDataset({.path = dataPath("visium_colorectal")}, progress); };
    const GeneSets markers =
        name.endsWith("no_markers") ? GeneSets() : readGeneSets(dataPath("breast_mixture/markers.csv"));
    if (name != "atlas_of_14")
        return deconvolveInput(section(), markers);
    std::vector<DatasetPtr> parts;
    for (int seed = 1; seed <= 14; ++seed) {
        Dataset part = section();
        part.name = QString("section %1").arg(seed);
        const double depth = 0.8 * median(part.matrix->totals());
        parts.push_back(std::make_shared<const Dataset>(thinned(std::move(part), depth, seed)));
    }
    return deconvolveInput(merged(std::move(parts), progress), markers);
}

Case speedCase(const QString& name, double mostSeconds = 0, double mostMegabytes = 0)
{
    const auto measure = [name] {
        AnalysisInput input = speedInput(name);
        input.threads = 2;
        runDeconvolve(input);
        return std::vector<Metric>();
    };
    return {name, measure, mostSeconds, mostMegabytes};
}

Case accuracyCase(const AccuracyCase& one)
{
    return {one.name, [one] {
                std::vector<Metric> metrics;
                const double seconds = cpuSecondsOf([&] { metrics = one.measure(1); });
                if (one.mostCpuSeconds > 0)
                    metrics.push_back(atMost("CPU seconds", seconds, one.mostCpuSeconds));
                return metrics;
            }};
}

} // namespace

int main(int argc, char** argv)
{
    std::vector<Case> cases;
    std::ranges::transform(accuracyCases(), std::back_inserter(cases), accuracyCase);
    cases.insert(cases.end(), {speedCase("visium_colorectal", 15, 1000),
                               speedCase("visium_colorectal_no_markers", 15, 1000), speedCase("planted_40000_spots"),
                               speedCase("atlas_of_14", 300, 3000), speedCase("planted_200000_bins", 600, 6000)});
    return runBenchmark(argc, argv, cases);
}
