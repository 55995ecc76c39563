#include "core/methods/starfysh/SuitedMarkers.h"

#include "core/io/CellTypes.h"
#include "core/io/GeneSetReader.h"
#include "core/methods/starfysh/Evidence.h"
#include "core/numerics/Statistics.h"

#include <algorithm>

namespace tissuary::starfysh {
namespace {

/// The share of the counts that the markers of confirmed states hold. It is zero unless three states are confirmed, and
/// the first, which is the organ's own, is among them and as abundant as the median state.
double supportFor(const Markers& markers, const Counts& counts, Workers& workers)
{
    const MarkerEvidence evidence = testMarkers(counts, markers, workers);
    std::vector<double> shares;
    double support = 0;
    int confirmed = 0;
    for (int state = 0; state < std::ssize(markers); ++state) {
        shares.push_back(counts.geneShares(markers[state]).sum());
        support += evidence.confirms(state) ? shares.back() : 0;
        confirmed += evidence.confirms(state) ? 1 : 0;
    }
    return confirmed >= 3 && evidence.confirms(0) && shares.front() >= median(shares) ? support : 0;
}

/// The features of each set's genes.
Markers featuresOfSets(const GeneSets& lists, const Features& features)
{
    Markers found;
    for (const GeneSet& set : lists.sets) {
        std::vector<int>& own = found.emplace_back();
        for (const QString& gene : set.genes) {
            if (const std::optional<int> feature = features.find(gene))
                own.push_back(*feature);
        }
    }
    return found;
}

} // namespace

std::optional<GeneSets> suitedMarkers(const Dataset& dataset, const Eigen::VectorXf& totals, Workers& workers,
                                      const Checkpoint& checkpoint)
{
    constexpr int backgroundGenes = 2000;
    constexpr int fewestToTest = 20;
    const QStringList& symbols = dataset.features.symbols();
    const QString species = 2 * std::ranges::count_if(symbols, isMouseOnly) > symbols.size() ? "mouse" : "human";
    const std::array lists{readGeneSets(species + "-epithelial"), readGeneSets(species + "-brain")};
    std::vector<int> required;
    for (const GeneSets& list : lists) {
        for (const std::vector<int>& features : featuresOfSets(list, dataset.features))
            required.insert(required.end(), features.begin(), features.end());
    }
    const Counts counts = selectCounts(*dataset.matrix, totals, required, backgroundGenes, checkpoint);
    if (std::ssize(counts.filledSpots) < fewestToTest || counts.geneCount() < fewestToTest)
        return std::nullopt;

    std::optional<GeneSets> best;
    double bestSupport = 0;
    for (const GeneSets& list : lists) {
        Markers markers = featuresOfSets(list, dataset.features);
        for (std::vector<int>& genes : markers)
            genes = counts.genesOf(genes);
        if (const double support = supportFor(markers, counts, workers); support > bestSupport) {
            best = list;
            bestSupport = support;
        }
    }
    return best;
}

} // namespace tissuary::starfysh
