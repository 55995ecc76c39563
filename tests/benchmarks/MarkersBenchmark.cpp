// Prints the accuracy and time of markers, signatures and unmixing, and fails if a target is missed.
// `benchmark_markers CASE` runs one case.

#include "core/data/Columns.h"
#include "tests/core/methods/nsforest/MarkerMetrics.h"

using namespace tissuary;
using namespace tissuary::testing;

namespace {

/// Each cell that many times, with a tenth of each copy's counts dropped at random so that the copies differ.
DatasetPtr repeated(const Dataset& dataset, int times)
{
    Random random(1);
    auto large = std::make_shared<Dataset>(dataset);
    CompressedRows rows{.featureCount = dataset.features.size(), .features = {}, .values = {}};
    std::vector<int> cells;
    large->ids.clear();
    for (SparseRow row; std::ssize(cells) < 1LL * times * dataset.observationCount();) {
        large->ids << QString::number(cells.size());
        dataset.matrix->readRow(cells.emplace_back(cells.size() % dataset.observationCount()), row);
        rows.features.insert(rows.features.end(), row.features.begin(), row.features.end());
        for (const float count : row.values)
            rows.values.push_back(std::max(0.0F, count - static_cast<float>(random.poisson(0.1F * count))));
        rows.offsets.push_back(std::ssize(rows.values));
    }
    large->matrix = makeMatrix(std::move(rows));
    large->annotations = rowsOf(dataset.annotations, cells);
    return large;
}

std::vector<Metric> markerTimes()
{
    const DatasetPtr cells = realData("zheng_sorted/zheng_sorted.h5ad");
    const auto secondsOn = [](const DatasetPtr& dataset) {
        return cpuSecondsOf([&dataset] { resultOf("markers", dataset, {{"cluster", "cell_type"}}); });
    };
    const double usual = secondsOn(cells);
    return {atMost("CPU seconds", usual, 8),
            atMost("times as long for ten times the cells", secondsOn(repeated(*cells, 10)) / usual, 15)};
}

/// 29,700 cells with all their genes, in their types or with each type cut into groups of about 75 cells.
std::vector<Metric> wholeGenomeTime(bool manyGroups)
{
    const DatasetPtr cells = repeated(*realData("pbmc3k/filtered_feature_bc_matrix.h5", {"pbmc3k/cell_types.csv"}), 11);
    auto grouped = std::make_shared<Dataset>(*cells);
    const Column& types = cells->annotations.column("cell_type");
    Column groups = Column::ofCategories("group", {}, {});
    QHash<QString, int> seen;
    for (int cell = 0; cell < types.size(); ++cell) {
        const QString name = types.text(cell) + QString::number(manyGroups ? seen[types.text(cell)]++ / 75 : 0);
        if (!groups.categories.contains(name))
            groups.categories << name;
        groups.codes.push_back(static_cast<int>(groups.categories.indexOf(name)));
    }
    grouped->annotations.columns.push_back(groups);
    Result result;
    const double seconds = cpuSecondsOf([&] { result = resultOf("markers", grouped, {{"cluster", "group"}}); });
    const std::vector<double> scores = result.piece("markers").table.column("f_score").numbers;
    double sum = 0;
    for (const double score : scores)
        sum += std::isnan(score) ? 0 : score;
    return {{.name = "groups", .value = static_cast<double>(scores.size())},
            {.name = "mean F", .value = sum / static_cast<double>(scores.size())},
            {.name = "CPU seconds", .value = seconds}};
}

std::vector<Metric> regroupingTime()
{
    const DatasetPtr cells = realData("kang_pbmc/kang_pbmc.h5ad");
    return {atMost(
        "CPU seconds",
        cpuSecondsOf([&cells] { resultOf("signatures", cells, {{"cluster", "cluster"}, {"subject", "donor"}}); }), 2)};
}

} // namespace

int main(int argc, char** argv)
{
    return runBenchmark(argc, argv,
                        {{"zheng_sorted", [] { return medianOverSeeds(sortedBloodMetrics); }},
                         {"marker_times", markerTimes},
                         {"whole_genome", [] { return wholeGenomeTime(false); }},
                         {"many_groups", [] { return wholeGenomeTime(true); }},
                         {"regrouping", regroupingTime},
                         {"abis_bulk", unmixedBloodMetrics},
                         {"supplied_signature", suppliedSignatureMetrics},
                         {"match", matchMetrics}});
}
