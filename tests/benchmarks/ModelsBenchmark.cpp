// Prints the accuracy, time and memory of alignment and biomarkers, and fails if a target is missed.
// `benchmark_models CASE` runs one case.

#include "core/data/Merge.h"
#include "core/simulate/Models.h"
#include "tests/core/methods/celligner/ModelMetrics.h"

using namespace tissuary;
using namespace tissuary::testing;

namespace {

std::vector<Metric> bloodTime()
{
    const DatasetPtr cells = realData("kang_ifnb/counts.csv.gz", {"kang_ifnb/cells.csv"});
    return {atMost(
        "CPU seconds",
        cpuSecondsOf([&cells] { resultOf("align", cells, {{"split-by", "condition"}, {"label", "cell_type"}}); }), 6)};
}

std::vector<Metric> publishedSize()
{
    Progress progress;
    SimulatedModels made = simulateModels({.tumours = 12236, .lines = 1249, .genes = 19000}, progress);
    std::vector<DatasetPtr> parts(2);
    parts[0].swap(made.tumours);
    parts[1].swap(made.lines);
    const Result result =
        resultOf("align", std::make_shared<Dataset>(merged(std::move(parts), progress)), {{"method", "mnn"}}, 1, 2);
    return {{.name = "seconds to align", .value = result.run.seconds},
            {.name = "genes", .value = static_cast<double>(result.piece("loadings").table.rowCount())},
            {.name = "transfer", .value = result.piece("metrics").table.column("aligned").numbers.back()}};
}

} // namespace

int main(int argc, char** argv)
{
    std::vector<Case> cases{{"fixed_clusters", fixedClusterMetrics}};
    for (const QString& method : QStringList{"mnn", "vae"}) {
        cases.push_back(
            {"matched_" + method, [method] { return medianOverSeeds(std::bind_front(matchedLineMetrics, method)); }});
        cases.push_back(
            {"all_lines_" + method, [method] { return medianOverSeeds(std::bind_front(allLineMetrics, method)); }});
    }
    cases.insert(cases.end(), {{"kang_ifnb", [] { return medianOverSeeds(stimulationMetrics); }},
                               {"kang_ifnb_time", bloodTime},
                               {"counterfactual", [] { return medianOverSeeds(counterfactualMetrics); }},
                               {"depmap_dependency", [] { return medianOverSeeds(dependencyMetrics); }},
                               {"published_size", publishedSize, 300, 4000}});
    return runBenchmark(argc, argv, cases);
}
