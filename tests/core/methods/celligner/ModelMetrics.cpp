#include "tests/core/methods/celligner/ModelMetrics.h"

#include "core/data/Columns.h"
#include "core/data/Subset.h"
#include "core/data/genes/Panels.h"
#include "core/io/OmicsReader.h"
#include "core/io/Open.h"
#include "core/io/output/ResultWriter.h"
#include "core/methods/celligner/Mnn.h"
#include "core/methods/common/Requirements.h"
#include "core/numerics/Statistics.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"
#include <array>
#include <span>

namespace tissuary::testing {
namespace {

DatasetPtr tumoursAndLines(const QStringList& where)
{
    Progress progress;
    std::vector<OpenOptions> inputs;
    for (const QString& name : QStringList{"tumours_log2tpm.tsv.gz", "cell_lines_log2tpm.csv.gz"})
        inputs.push_back({.path = dataPath("tumours_cell_lines/" + name),
                          .annotationPaths = {dataPath("tumours_cell_lines/samples.csv")},
                          .where = where});
    return onSharedPanel(openDatasets(inputs, progress), progress);
}

DatasetPtr blood()
{
    return realData("kang_ifnb/counts.csv.gz", {"kang_ifnb/cells.csv"});
}

QVariantMap bloodValues()
{
    return {{"split-by", "condition"}, {"labelled", "ctrl"}, {"label", "cell_type"}};
}

std::vector<int> cellsWhere(const Dataset& cells, const QString& condition)
{
    return observationsWhere(cells, {"cell_type=CD14+ Monocytes", "condition=" + condition});
}

} // namespace

std::pair<double, double> transferAndMixing(const Result& result, const Column& truth, const QString& labelled,
                                            const std::vector<bool>& scored)
{
    const Table& table = result.piece("latent").table;
    const RowMatrix points = matrixOf({{table.columns.begin() + 2, table.columns.end()}});
    std::vector<int> rows = indices(table.rowCount());
    std::erase_if(rows, [&scored](int row) { return !scored.empty() && !scored[row]; });
    const auto isSource = [&](int row) { return table.column("sample").text(row) == labelled; };
    double right = 0;
    double foreign = 0;
    for (const int row : rows) {
        std::vector<int> others = rows;
        std::erase(others, row);
        const Eigen::VectorXf distances = (points.rowwise() - points.row(row)).rowwise().norm();
        std::ranges::sort(others, {}, [&distances](int other) { return distances[other]; });
        foreign += static_cast<double>(std::count_if(others.begin(), others.begin() + 30,
                                                     [&](int other) { return isSource(other) != isSource(row); })) /
                   30;
        std::erase_if(others, std::not_fn(isSource));
        std::map<QString, int> votes;
        for (const int other : std::span(others).first(25))
            ++votes[truth.text(other)];
        right += !isSource(row) &&
                         std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; })->first ==
                             truth.text(row)
                     ? 1
                     : 0;
    }
    const auto all = static_cast<double>(rows.size());
    const auto sources = static_cast<double>(std::ranges::count_if(rows, isSource));
    return {right / (all - sources), foreign * (all - 1) / (2 * sources * (all - sources))};
}

std::vector<Metric> matchedLineMetrics(const QString& method, std::uint64_t seed)
{
    const DatasetPtr all = tumoursAndLines({"matched=1"});
    const Result result = resultOf("align", all, {{"method", method}, {"label", "lineage"}}, seed);
    const auto [transfer, mixing] = transferAndMixing(result, all->annotations.column("lineage"), "tumours_log2tpm");
    const std::vector<double>& reported = result.piece("metrics").table.column("aligned").numbers;
    return {atLeast("transfer", transfer, method == "mnn" ? 0.72 : 0.7),
            atLeast("mixing", mixing, method == "mnn" ? 0.8 : 0.85),
            atMost("difference from the reported two",
                   std::abs(reported.back() - transfer) + std::abs(reported[reported.size() - 2] - mixing), 0.001)};
}

std::vector<Metric> allLineMetrics(const QString& method, std::uint64_t seed)
{
    const DatasetPtr all = tumoursAndLines({});
    const Result result = resultOf("align", all, {{"method", method}, {"label", "lineage"}}, seed);
    const Table& calls = result.piece("labels").table;
    std::vector<bool> matched;
    std::array<std::vector<double>, 2> confidences;
    std::array<double, 2> far{};
    for (int row = 0; row < calls.rowCount(); ++row) {
        matched.push_back(all->annotations.column("matched").text(row) == "1");
        if (all->samples()->codes[row] == 0)
            continue;
        confidences[matched.back() ? 1 : 0].push_back(calls.column("confidence").numbers[row]);
        far[matched.back() ? 1 : 0] += calls.column("call").text(row) == "No close tumour" ? 1 : 0;
    }
    return {
        atLeast("transfer on the matched lines",
                transferAndMixing(result, all->annotations.column("lineage"), "tumours_log2tpm", matched).first, 0.62),
        atLeast("AUC of confidence, matched against other lines", areaUnderRoc(confidences[1], confidences[0]), 0.6),
        {.name = "matched lines with no close tumour", .value = far[1] / static_cast<double>(confidences[1].size())},
        {.name = "other lines with no close tumour", .value = far[0] / static_cast<double>(confidences[0].size())}};
}

std::vector<Metric> lineageMetrics(std::uint64_t seed)
{
    const DatasetPtr all = tumoursAndLines({});
    const Table best = resultOf("align", all, {{"label", "lineage"}}, seed).piece("best_models").table;
    const auto right = std::ranges::count_if(indices(best.rowCount()), [&best](int row) {
        return best.column("rank").numbers[row] <= 10 &&
               best.column("label").text(row) == best.column("known").text(row);
    });
    std::vector<int> rows = indices(all->observationCount());
    std::erase_if(rows, [&all](int row) {
        return all->samples()->codes[row] > 0 && all->annotations.column("lineage").text(row) != "Bowel";
    });
    const Table calls = resultOf("align", subset(all, rows), {{"label", "lineage"}}, seed).piece("labels").table;
    QStringList ofLines;
    for (int row = 0; row < calls.rowCount(); ++row)
        ofLines << (calls.column("sample").codes[row] > 0 ? QStringList(calls.column("call").text(row))
                                                          : QStringList());
    const auto shareOf = [&ofLines](const QString& call) {
        return static_cast<double>(ofLines.count(call)) / static_cast<double>(ofLines.size());
    };
    return {atLeast("lines of the right lineage among the 40 best", static_cast<double>(right), 19),
            atLeast("bowel lines alone, called bowel", shareOf("Bowel"), 0.7),
            atMost("given another lineage", 1 - shareOf("Bowel") - shareOf("No close tumour"), 0.15)};
}

std::vector<Metric> fixedClusterMetrics()
{
    using namespace celligner;
    const DatasetPtr all = tumoursAndLines({"matched=1"});
    QStringList warnings;
    Workers workers;
    Cohorts cohorts = cohortsOf({.dataset = all, .values = {}, .geneSets = {}}, 2, warnings);
    adoptGenes(cohorts, *all, all->features.symbols(), warnings);
    readLogs(cohorts, *all, unwatched);
    cohorts.centre();
    const auto clustered = [&](int cohort) {
        return Clustered{.values = cohorts.block(cohort),
                         .clusters = groupsAmong(*all, "lineage", cohorts.observationsOf(cohort)).codes};
    };
    const SymmetricEigen axes = contrastiveAxes(clustered(0), clustered(1), 4, workers);
    removeAxes(cohorts.logs, axes.vectors.cast<float>(), workers);
    const Correction correction =
        correct(cohorts.block(0), cohorts.block(1), indices(all->features.size()), 5, workers);
    return {atMost("greatest error of an eigenvalue, in thousandths",
                   1000 * (axes.values - Eigen::VectorXd{{22.2946, 8.7561, 8.3574, 5.796}}).cwiseAbs().maxCoeff(), 1),
            atMost("pairs and anchors beside 900 and 213",
                   std::abs(correction.pairs - 900) + std::abs(correction.anchors - 213), 0),
            atMost("error of the norm of the tumours, in thousandths",
                   1000 * std::abs(cohorts.block(0).cast<double>().norm() - 239.582), 5)};
}

std::vector<Metric> stimulationMetrics(std::uint64_t seed)
{
    const DatasetPtr cells = blood();
    const Result result = resultOf("align", cells, bloodValues(), seed);
    const auto [transfer, mixing] = transferAndMixing(result, cells->annotations.column("cell_type"), "ctrl");
    const Table& explained = result.piece("explained").table;
    return {atLeast("transfer", transfer, 0.89), atLeast("mixing", mixing, 0.92),
            atMost("percent by which integrated gradients miss",
                   100 * std::abs((explained.column("sum_of_scores").numbers[0] /
                                   explained.column("logit_gain").numbers[0]) -
                                  1),
                   1)};
}

std::vector<Metric> counterfactualMetrics(std::uint64_t seed)
{
    const DatasetPtr all = blood();
    const std::vector<int> held = cellsWhere(*all, "stim");
    std::vector<int> kept;
    std::ranges::set_difference(indices(all->observationCount()), held, std::back_inserter(kept));
    QVariantMap values = bloodValues();
    values.insert({{"by", "cell_type"}, {"a", "CD14+ Monocytes"}});
    const Table table = resultOf("align", subset(all, kept), values, seed).piece("counterfactual").table;
    const std::vector<int> control = cellsWhere(*all, "ctrl");
    RowMatrix changes(table.rowCount(), 3);
    for (int gene = 0; gene < table.rowCount(); ++gene) {
        const std::vector<float> counts =
            all->matrix->featureValues(all->features.find(table.column("gene").text(gene)).value_or(-1));
        const auto meanOf = [&](const std::vector<int>& cells) {
            double sum = 0;
            for (const int cell : cells)
                sum += std::log2(1 + (1e4 * counts[cell] / all->matrix->totals()[cell]));
            return sum / static_cast<double>(cells.size());
        };
        for (int column = 0; const double value : {meanOf(held), table.column("counterfactual").numbers[gene],
                                                   table.column("mean_shift").numbers[gene]})
            changes(gene, column++) = static_cast<float>(value - meanOf(control));
    }
    return {atLeast("r of the counterfactual", correlation(changes.col(0), changes.col(1)), 0.85),
            {.name = "r of the mean shift", .value = correlation(changes.col(0), changes.col(2))}};
}

std::vector<Metric> dependencyMetrics(std::uint64_t seed)
{
    const DatasetPtr lines = realData("depmap_dependency/expression.csv.gz");
    const QString effects = dataPath("depmap_dependency/gene_effect.csv.gz");
    const auto predicted = [&](const QString& path, const QString& gene) {
        const Result result = resultOf(
            "biomarkers", lines,
            {{"effects", path}, {"gene", gene}, {"features", dataPath("depmap_dependency/mutations.csv.gz")}}, seed);
        const Table& table = result.piece("predictions").table;
        const RowMatrix both = matrixOf({{table.column("observed"), table.column("predicted")}});
        return std::pair(correlation(both.col(0), both.col(1)),
                         result.piece("features").table.column("feature").text(0));
    };
    std::vector<Metric> metrics;
    Progress progress;
    const Omics omics = readOmics(effects, lines->ids, progress);
    for (const auto& [gene, least] : {std::pair(QString("KRAS"), 0.55), {"BRAF", 0.3}}) {
        const auto [r, first] = predicted(effects, gene);
        std::vector<int> order = indices(lines->observationCount());
        Random(seed).shuffle(order);
        const std::vector<float>& values = omics.values[omics.features.indexOf(gene)];
        const Table shuffled{{Column::ofTexts("ModelID", lines->ids),
                              rowsOf(Column::ofNumbers(gene, {values.begin(), values.end()}), order)}};
        const Scratch scratch;
        metrics.insert(metrics.end(),
                       {atLeast(gene + " r", r, least),
                        atLeast(gene + " mutation first", first == gene + " mutations" ? 1 : 0, 1),
                        atMost(gene + " r, shuffled",
                               predicted(scratch.write("effects.csv", toCsv(shuffled)), gene).first, 0.25)});
    }
    return metrics;
}

} // namespace tissuary::testing
