#include "core/expression/Measures.h"

#include "core/data/genes/Panels.h"
#include "core/expression/LogScale.h"
#include "core/expression/Values.h"
#include "core/numerics/Statistics.h"

#include <QRegularExpression>
#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <set>
#include <span>

namespace tissuary {
namespace {

/// Visits each observation's values as `expressionOf` gives them.
void forEachExpression(const Dataset& dataset, const Checkpoint& checkpoint,
                       const std::function<void(const SparseRow&)>& visit)
{
    // Most counts are small, so their logarithms are worked out once a row.
    std::array<float, 8> small{};
    auto totals = dataset.matrix->totals().begin();
    forEachRow(*dataset.matrix, indices(dataset.observationCount()), checkpoint, [&](SparseRow& row) {
        if (const double total = *totals++; dataset.hasCounts() && total > 0) {
            for (std::size_t count = 0; count < small.size(); ++count)
                small[count] = logNormalised(static_cast<float>(count), total);
            for (float& value : row.values) {
                const auto whole = static_cast<int>(std::min<float>(value, small.size() - 1));
                value = value == static_cast<float>(whole) ? small[whole] : logNormalised(value, total);
            }
        }
        visit(row);
    });
}

/// 1/n for each of the n chosen genes, and as much taken from the others in its twenty-fifth of the genes by abundance.
std::vector<double> scoreWeights(const std::vector<double>& abundance, const std::vector<int>& features)
{
    std::vector<int> order(abundance.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int gene) { return abundance[gene]; });
    std::vector<double> weights(abundance.size());
    const auto count = static_cast<double>(std::set(features.begin(), features.end()).size());
    for (const int feature : features)
        weights[feature] = 1 / count;

    const std::ptrdiff_t bins = std::clamp<std::ptrdiff_t>(std::ssize(order) / 100, 1, 25);
    for (std::ptrdiff_t bin = 0; bin < bins; ++bin) {
        const std::span members(order.begin() + (bin * std::ssize(order) / bins),
                                order.begin() + ((bin + 1) * std::ssize(order) / bins));
        const auto chosen =
            static_cast<double>(std::ranges::count_if(members, [&](int gene) { return weights[gene] > 0; }));
        for (const int gene : members) {
            if (weights[gene] == 0 && chosen > 0)
                weights[gene] = -chosen / count / (static_cast<double>(members.size()) - chosen);
        }
    }
    return weights;
}

} // namespace

std::vector<float> expressionOf(const Dataset& dataset, int feature)
{
    std::vector<float> values = dataset.matrix->featureValues(feature);
    const std::vector<double>& totals = dataset.matrix->totals();
    for (std::size_t i = 0; dataset.hasCounts() && i < values.size(); ++i) {
        if (values[i] != 0)
            values[i] = logNormalised(values[i], totals[i]);
    }
    markUnmeasured(dataset, feature, values);
    return values;
}

void expressionOfEach(const Dataset& dataset, const std::vector<int>& features,
                      const std::function<void(const std::vector<float>&)>& visit)
{
    constexpr std::size_t mostAtOnce = 32;
    // Searching a row for one gene takes about as long as reading so many of its entries.
    constexpr std::int64_t entriesPerSearch = 64;
    const Matrix& matrix = *dataset.matrix;
    for (std::size_t first = 0; first < features.size(); first += mostAtOnce) {
        const auto some = std::span(features).subspan(first, std::min(mostAtOnce, features.size() - first));
        if (entriesPerSearch * std::ssize(some) * matrix.observationCount() < matrix.nonZeroCount()) {
            for (const int feature : some)
                visit(expressionOf(dataset, feature));
            continue;
        }
        std::vector<std::vector<float>> values(matrix.featureCount());
        std::vector<std::uint8_t> wanted(values.size());
        for (const int feature : some) {
            values[feature].resize(matrix.observationCount());
            wanted[feature] = 1;
        }
        int i = 0;
        forEachRow(matrix, indices(matrix.observationCount()), unwatched, [&](const SparseRow& row) {
            for (std::size_t at = 0; at < row.values.size(); ++at) {
                if (wanted[row.features[at]] != 0)
                    values[row.features[at]][i] =
                        dataset.hasCounts() ? logNormalised(row.values[at], matrix.totals()[i]) : row.values[at];
            }
            ++i;
        });
        for (const int feature : some) {
            markUnmeasured(dataset, feature, values[feature]);
            visit(values[feature]);
        }
    }
}

bool isMitochondrial(const QString& symbol)
{
    // By symbol, perhaps behind a genome's name; by NCBI's symbol; and by the ids of human, mouse and fly.
    static const QRegularExpression form(
        R"((^|[-_])MT[-.:]|^(ND[1-6]|ND4L|COX[123]|ATP[68]|CYTB)$|)"
        R"(ENSG00000(198(695|712|727|763|786|804|840|886|888|899|938)|210082|211459|212907|228253)|)"
        R"(ENSMUSG000000(643(3[6-9]|[4-6]\d|7[0-2])|65947)|FBgn(00136(7[2-9]|8[0-8])|0262952))",
        QRegularExpression::CaseInsensitiveOption);
    return (symbol.size() < 5 || symbol.size() > 10 || symbol.contains(u"mt", Qt::CaseInsensitive)) &&
           symbol.contains(form);
}

Quality measureQuality(const Dataset& dataset, Progress& progress)
{
    std::vector<float> mitochondrial;
    for (const QString& symbol : dataset.features.symbols())
        mitochondrial.push_back(isMitochondrial(symbol) ? 1 : 0);
    const bool hasShare = dataset.hasCounts() && std::ranges::count(mitochondrial, 1.0F) > 0;
    progress.beginStage({}, 1);
    Quality quality;
    forEachRow(*dataset.matrix, indices(dataset.observationCount()), progress.checkpoint(), [&](const SparseRow& row) {
        const std::size_t i = quality.genes.size();
        quality.genes.push_back(static_cast<float>(row.values.size()));
        if (!hasShare)
            return;
        double sum = 0;
        for (std::size_t at = 0; at < row.values.size(); ++at)
            sum += mitochondrial[row.features[at]] * row.values[at];
        quality.mitochondrial.push_back(static_cast<float>(100 * sum / std::max(1.0, dataset.matrix->totals()[i])));
    });
    return quality;
}

std::vector<float> geneScore(const Dataset& dataset, const std::vector<int>& features, Progress& progress)
{
    progress.beginStage({}, 0.5);
    std::vector<double> abundance(dataset.features.size());
    forEachExpression(dataset, progress.checkpoint(), [&](const SparseRow& row) {
        for (std::size_t at = 0; at < row.values.size(); ++at)
            abundance[row.features[at]] += row.values[at];
    });
    progress.beginStage({}, 1);
    const std::vector<bool> measured = measuredInAll(dataset);
    std::vector<int> usable = features;
    std::erase_if(usable, [&measured](int gene) { return !measured[gene]; });
    std::vector<double> weights = scoreWeights(abundance, usable);
    std::ranges::transform(weights, measured, weights.begin(),
                           [](double weight, bool used) { return used ? weight : 0; });
    std::vector<float> scores;
    forEachExpression(dataset, progress.checkpoint(), [&](const SparseRow& row) {
        double sum = 0;
        for (std::size_t at = 0; at < row.values.size(); ++at)
            sum += weights[row.features[at]] * row.values[at];
        scores.push_back(static_cast<float>(sum));
    });
    return scores;
}

} // namespace tissuary
