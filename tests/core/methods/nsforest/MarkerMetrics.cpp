#include "tests/core/methods/nsforest/MarkerMetrics.h"

#include "core/data/Subset.h"
#include "core/numerics/Statistics.h"
#include "tests/support/Testing.h"
#include <numeric>

namespace tissuary::testing {
namespace {

double meanOf(const std::vector<double>& values)
{
    return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

} // namespace

std::vector<double> recomputedF(const Dataset& dataset, const QString& column, const Table& markers)
{
    std::vector<double> scores;
    for (int row = 0; row < markers.rowCount(); ++row) {
        const QStringList genes = markers.column("markers").text(row).split(u';', Qt::SkipEmptyParts);
        const QStringList thresholds = markers.column("thresholds").text(row).split(u';');
        Eigen::ArrayXd called = Eigen::ArrayXd::Constant(dataset.observationCount(), genes.isEmpty() ? 0 : 1);
        for (int at = 0; at < genes.size(); ++at) {
            const std::vector<float> counts =
                dataset.matrix->featureValues(dataset.features.find(genes[at].section(u' ', -1)).value_or(-1));
            for (int cell = 0; cell < called.size(); ++cell)
                called[cell] *= (std::log1p(1e4 * counts[cell] / dataset.matrix->totals()[cell]) >
                                 thresholds[at].toDouble()) != genes[at].startsWith(u"not ")
                                    ? 1
                                    : 0;
        }
        const Eigen::ArrayXd own = Eigen::ArrayXd::NullaryExpr(called.size(), [&](Eigen::Index cell) {
            return dataset.annotations.column(column).text(static_cast<int>(cell)) ==
                           markers.column("cluster").text(row)
                       ? 1.0
                       : 0.0;
        });
        scores.push_back(1.25 * (called * own).sum() / ((0.25 * own.sum()) + called.sum()));
    }
    return scores;
}

std::vector<Metric> sortedBloodMetrics(std::uint64_t seed)
{
    const DatasetPtr cells = realData("zheng_sorted/zheng_sorted.h5ad");
    const Result result = resultOf("markers", cells, {{"cluster", "cell_type"}}, seed);
    const Table theirs = recordsIn(dataPath("zheng_sorted/nsforest_supplementary.csv"))->annotations;
    const Table& ours = result.piece("candidates").table;
    double difference = 0;
    double compared = 0;
    for (int row = 0; row < theirs.rowCount(); ++row) {
        for (int own = 0; own < ours.rowCount(); ++own) {
            if (ours.column("cluster").text(own) != theirs.column("clusterName").text(row) ||
                ours.column("gene").text(own) != theirs.column("binary_genes").text(row))
                continue;
            difference = std::max(difference, std::abs(ours.column("binary_score").numbers[own] -
                                                       theirs.column("binary_score").numbers[row]));
            ++compared;
        }
    }
    return {atLeast("mean F", meanOf(recomputedF(*cells, "cell_type", result.piece("markers").table)), 0.57),
            {.name = "mean F held out", .value = meanOf(result.piece("markers").table.column("f_held_out").numbers)},
            atLeast("binary scores compared", compared, 60),
            atMost("their greatest difference, in millionths", 1e6 * difference, 1)};
}

std::vector<Metric> unmixedBloodMetrics()
{
    const Result signatures = resultOf("signatures", realData("kang_pbmc/kang_pbmc.h5ad"),
                                       {{"cluster", "lineage"}, {"subject", "donor"}, {"keep-groups", true}});
    const Result result = resultFrom("unmix", realData("abis_bulk/bulk_tpm.csv"), "signature", signatures,
                                     {{"known", dataPath("abis_bulk/truth_5_lineages.csv")}});
    const Table& agreement = result.piece("agreement").table;
    std::vector<double> r = agreement.column("r").numbers;
    r.pop_back();
    std::ranges::replace_if(r, [](double value) { return std::isnan(value); }, 0);
    return {atLeast("pooled concordance", agreement.column("concordance").numbers.back(), 0.88),
            atLeast("mean r of a type", meanOf(r), 0.48),
            {.name = "pooled concordance of a constant guess",
             .value = agreement.column("guess_concordance").numbers.back()}};
}

std::vector<Metric> suppliedSignatureMetrics()
{
    const Result result = resultOf("unmix", realData("abis_bulk/bulk_tpm.csv"),
                                   {{"signature", dataPath("abis_bulk/a2sign_signature_915.csv")},
                                    {"factors", dataPath("abis_bulk/a2sign_correction_factors.csv")}});
    const Table expected = recordsIn(dataPath("abis_bulk/expected_percent_from_signature_915.csv"))->annotations;
    double difference = 0;
    for (const Column& type : std::span(expected.columns).subspan(1)) {
        for (int sample = 0; sample < type.size(); ++sample)
            difference =
                std::max(difference, std::abs(type.text(sample).toDouble() -
                                              result.piece("percent").table.column(type.name).numbers[sample]));
    }
    return {atMost("greatest difference, in thousandths of a percent", 1000 * difference, 0.1)};
}

std::vector<Metric> matchMetrics()
{
    const DatasetPtr all = realData("kang_pbmc/kang_pbmc.h5ad");
    const auto only = [&all](const QString& condition) {
        std::vector<int> cells = indices(all->observationCount());
        std::erase_if(cells, [&](int cell) { return all->annotations.column("condition").text(cell) != condition; });
        return subset(all, cells);
    };
    const QVariantMap values{{"cluster", "cluster"}};
    const Table matches =
        resultFrom("match", only("stim"), "reference", resultOf("markers", only("ctrl"), values), values)
            .piece("matches")
            .table;
    double first = 0;
    double among = 0;
    for (int row = 0; row < matches.rowCount(); ++row) {
        const QStringList names = matches.column("also").text(row).split(u';') << matches.column("match").text(row);
        first += names.last() == matches.column("cluster").text(row) ? 1 : 0;
        among += names.contains(matches.column("cluster").text(row)) ? 1 : 0;
    }
    return {atLeast("of 11 shared clusters, matched first to their own label", first, 9),
            atLeast("with it among their matches", among, 10)};
}

} // namespace tissuary::testing
