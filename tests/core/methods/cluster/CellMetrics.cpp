#include "tests/core/methods/cluster/CellMetrics.h"

#include "core/numerics/Statistics.h"
#include "core/numerics/embedding/Neighbours.h"
#include "core/simulate/Lineages.h"

namespace tissuary::testing {
namespace {

/// Runs an analysis, and adds its time to what `score` makes of it.
std::vector<Metric> timed(const QString& command, const DatasetPtr& dataset, const QVariantMap& values,
                          std::uint64_t seed, double mostSeconds,
                          const std::function<std::vector<Metric>(const Result&)>& score)
{
    Result result;
    const double seconds = cpuSecondsOf([&] { result = resultOf(command, dataset, values, seed); });
    std::vector<Metric> metrics = score(result);
    metrics.push_back(mostSeconds > 0 ? atMost("CPU seconds", seconds, mostSeconds)
                                      : Metric{.name = "CPU seconds", .value = seconds});
    return metrics;
}

double accuracyInV(const Result& result, const Dataset& dataset, const QString& labels)
{
    return voteAccuracy(firstColumns(result, "latent", 2), dataset.annotations.column(labels).codes);
}

double shareCalled(const Table& disruption)
{
    const std::vector<double>& p = disruption.column("p_adjusted").numbers;
    return static_cast<double>(std::ranges::count_if(p, [](double each) { return each < 0.05; })) /
           static_cast<double>(std::ranges::count_if(p, [](double each) { return each <= 1; }));
}

} // namespace

double voteAccuracy(const RowMatrix& map, const std::vector<int>& labels)
{
    std::vector<int> rows = indices(rowCount(map));
    std::erase_if(rows, [&](int row) { return labels[row] < 0; });
    const auto labelled = static_cast<double>(rows.size());
    std::erase_if(rows, [&](int row) { return std::isnan(map(row, 0)); });
    Workers workers;
    const Neighbours near = nearestNeighbours(rowsOf(map, rows), {}, workers);
    const int labelCount = std::ranges::max(labels) + 1;
    double right = 0;
    for (int i = 0; i < near.points.rows(); ++i) {
        Eigen::VectorXf votes = Eigen::VectorXf::Zero(labelCount);
        for (const int other : near.points.row(i))
            ++votes[labels[rows[other]]];
        right += largest(votes, 1).front() == labels[rows[i]] ? 1 : 0;
    }
    return right / labelled;
}

std::vector<Metric> bloodClusterMetrics(std::uint64_t seed)
{
    const DatasetPtr blood = realData("pbmc3k", {"pbmc3k/cell_types.csv"});
    const std::vector<int>& types = blood->annotations.column("cell_type").codes;
    return timed("cluster", blood, {}, seed, 2, [&](const Result& result) -> std::vector<Metric> {
        std::vector<int> known;
        std::vector<int> found;
        for (std::size_t cell = 0; cell < types.size(); ++cell) {
            if (types[cell] >= 0) {
                known.push_back(types[cell]);
                found.push_back(1 + result.piece("clusters").table.column("cluster").codes[cell]);
            }
        }
        return {atLeast("ARI", adjustedRandIndex(known, found), 0.62),
                atLeast("UMAP accuracy", voteAccuracy(firstColumns(result, "umap", 2), types), 0.88),
                {.name = "clusters", .value = static_cast<double>(std::ranges::max(found))}};
    });
}

std::vector<Metric> wormMetrics(std::uint64_t seed)
{
    const DatasetPtr worm = realData("worm_neurons/worm_neurons.h5ad");
    return timed(
        "trajectories", worm, {{"path", "cell_type=ADL_parent:ADL"}}, seed, 4,
        [&](const Result& result) -> std::vector<Metric> {
            const Eigen::VectorXf times = firstColumns(result, "times", 1);
            std::vector<int> lineage = indices(worm->observationCount());
            const auto others = static_cast<double>(std::erase_if(
                lineage, [&](int cell) { return worm->annotations.column("lineage").text(cell) != "ADL"; }));
            const auto size = static_cast<double>(lineage.size());
            std::erase_if(lineage, [&times](int cell) { return std::isnan(times[cell]); });
            const Eigen::VectorXf minutes = matrixOf({{worm->annotations.column("embryo_time")}});
            return {
                atLeast("accuracy in v", accuracyInV(result, *worm, "cell_type"), 0.85),
                atLeast("Spearman of ADL time", correlation(ranksOf(times(lineage)), ranksOf(minutes(lineage))), 0.95),
                atLeast("share of ADL timed", static_cast<double>(lineage.size()) / size, 0.85),
                {.name = "share of other lineages timed",
                 .value = static_cast<double>(times.array().isFinite().count() - std::ssize(lineage)) / others},
                {.name = "stability", .value = result.piece("stability").table.column("agreement_v").numbers.back()}};
        });
}

std::vector<Metric> mixtureMetrics(std::uint64_t seed)
{
    const DatasetPtr wells = realData("rna_mixtures/rna_mixtures.h5ad");
    return timed("trajectories", wells, {}, seed, 0, [&](const Result& result) -> std::vector<Metric> {
        return {atLeast("accuracy in v", accuracyInV(result, *wells, "mixture"), 0.93)};
    });
}

std::vector<Metric> correctedMixtureMetrics(std::uint64_t seed)
{
    const DatasetPtr wells = realData("rna_mixtures/rna_mixtures.h5ad");
    return timed("trajectories", wells, {{"batch", "protocol"}}, seed, 0,
                 [&](const Result& result) -> std::vector<Metric> {
                     Workers workers;
                     return {atLeast("accuracy in v", accuracyInV(result, *wells, "mixture"), 0.9),
                             atLeast("protocol entropy",
                                     neighbourEntropy(firstColumns(result, "latent", 2),
                                                      wells->annotations.column("protocol").codes, workers)
                                         .mean(),
                                     0.5)};
                 });
}

std::vector<Metric> plantedDisruptionMetrics(std::uint64_t seed)
{
    Progress progress;
    const SimulatedLineages made = simulateLineages({.seed = seed}, progress);
    return timed("trajectories", made.dataset, {{"condition", "condition"}, {"path", "stage=stem:mature"}}, seed, 0,
                 [&](const Result& result) -> std::vector<Metric> {
                     const Table& table = result.piece("disruption").table;
                     std::array<std::vector<double>, 2> scores;
                     std::array<double, 2> calls{};
                     for (int row = 0; row < table.rowCount(); ++row) {
                         const int planted =
                             made.disrupted[*made.dataset->features.find(table.column("gene").text(row))] ? 1 : 0;
                         scores[planted].push_back(table.column("combined").numbers[row]);
                         calls[planted] += table.column("disrupted").numbers[row];
                     }
                     return {
                         atLeast("AUC", areaUnderRoc(scores[1], scores[0]), 0.95),
                         {.name = "planted genes called", .value = calls[1] / static_cast<double>(scores[1].size())},
                         atMost("other genes called", calls[0] / static_cast<double>(scores[0].size()), 0.05)};
                 });
}

std::vector<Metric> halvesMetrics(std::uint64_t seed)
{
    auto worm = std::make_shared<Dataset>(*realData("worm_neurons/worm_neurons.h5ad"));
    Random random(seed);
    std::vector<int> halves(worm->observationCount());
    std::ranges::generate(halves, [&random] { return random.below(2); });
    worm->annotations.columns.push_back(Column::ofCategories("half", halves, {"one", "other"}));
    return timed(
        "trajectories", worm, {{"condition", "half"}, {"path", "cell_type=ADL_parent:ADL"}}, seed, 0,
        [](const Result& result) -> std::vector<Metric> {
            return {atMost("share with adjusted P below 0.05", shareCalled(result.piece("disruption").table), 0.05)};
        });
}

} // namespace tissuary::testing
