#include "core/methods/starfysh/States.h"

#include "core/methods/starfysh/Archetypes.h"
#include "core/numerics/Statistics.h"

namespace tissuary::starfysh {
namespace {

/// Ranks by the log ratio, weighted so that a rare gene needs a larger one.
std::vector<int> raisedGenes(const Eigen::RowVectorXf& profile, const Eigen::RowVectorXf& background, int count)
{
    const float floor = 0.02F / static_cast<float>(profile.size());
    const Eigen::VectorXf scores =
        profile.array().sqrt().sqrt() * ((profile.array() + floor) / (background.array() + floor)).log();
    std::vector<int> genes = largest(scores, count);
    std::erase_if(genes, [&scores](int gene) { return scores[gene] <= 0; });
    return genes;
}

/// For each filled spot, the share of its counts that these genes hold.
Eigen::VectorXf shareOfGenes(const Counts& counts, const std::vector<int>& genes)
{
    Eigen::VectorXf chosen = Eigen::VectorXf::Zero(counts.geneCount());
    chosen(genes).setOnes();
    Eigen::VectorXf sums = Eigen::VectorXf::Zero(counts.spotCount());
    counts.values.forEachEntry([&](int spot, int gene, float count) { sums[spot] += chosen[gene] * count; });
    return sums(counts.filledSpots).cwiseQuotient(counts.totals(counts.filledSpots));
}

} // namespace

std::vector<int> topGenesOfSpots(const Counts& counts, const std::vector<int>& spots, int count)
{
    const Eigen::RowVectorXf pooled = counts.values.sumOfRows(spots);
    return raisedGenes(pooled / pooled.sum(), counts.geneShares, count);
}

std::vector<StateSummary> summariseStates(const Counts& counts, const Mixture& mixture, const Markers& markers)
{
    const Eigen::RowVectorXf meanShares = columnMeans(mixture.shares);
    std::vector<StateSummary> states(markers.size());
    for (int k = 0; k < meanShares.size(); ++k) {
        StateSummary& state = states[k];
        state.meanShare = meanShares[k];
        const Eigen::RowVectorXf others =
            (mixture.profiles.colwise().sum() - mixture.profiles.row(k)).cwiseMax(0) / (meanShares.size() - 1);
        state.topGenes = raisedGenes(mixture.profiles.row(k), others, 10);

        const Eigen::VectorXf shares = mixture.shares.col(k)(counts.filledSpots);
        const Eigen::VectorXf scores = markers[k].empty() ? shares : shareOfGenes(counts, markers[k]);
        for (const int place : largest(scores, groupSize(static_cast<int>(scores.size()))))
            state.anchors.push_back(counts.filledSpots[place]);
        if (!markers[k].empty())
            state.fidelity = correlation(shares, scores);
    }
    return states;
}

} // namespace tissuary::starfysh
