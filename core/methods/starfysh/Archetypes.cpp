#include "core/methods/starfysh/Archetypes.h"

#include "core/methods/starfysh/States.h"
#include "core/numerics/Statistics.h"
#include "core/numerics/embedding/Pca.h"

#include <algorithm>

namespace tissuary::starfysh {
namespace {

constexpr int mostCandidates = 5000;

/// Only `spots`, which are filled.
Counts countsIn(const Counts& all, const std::vector<int>& spots)
{
    SparseRows::Pattern pattern{.columnCount = all.geneCount(), .offsets = {0}, .columns = {}};
    std::vector<float> values;
    for (const int spot : spots) {
        const kernels::Entries row = all.values.row(spot);
        pattern.columns.insert(pattern.columns.end(), row.columns.begin(), row.columns.end());
        values.insert(values.end(), row.values.begin(), row.values.end());
        pattern.offsets.push_back(std::ssize(values));
    }
    return {.values = {std::move(pattern), std::move(values)},
            .features = all.features,
            .totals = all.totals(spots),
            .geneShares = all.geneShares,
            .filledSpots = indices(static_cast<int>(spots.size()))};
}

/// Enough spots at random to show the main axes, or none if that takes them all. Shallow spots are needed in greater
/// number.
std::vector<int> someSpots(const Counts& counts, std::uint64_t seed)
{
    constexpr double enoughEntries = 4e6;
    double entries = 0;
    for (const int spot : counts.filledSpots)
        entries += static_cast<double>(counts.values.row(spot).values.size());
    const auto filled = static_cast<double>(counts.filledSpots.size());
    const double wanted = std::max<double>(mostCandidates, filled * enoughEntries / entries);
    return wanted < filled ? Random(seed).sample(counts.filledSpots, static_cast<int>(wanted)) : std::vector<int>();
}

/// The square roots of each spot's gene shares, on principal axes that trust deep spots most.
RowMatrix hellingerScores(const Counts& counts, const PcaOptions& options, Workers& workers,
                          const Checkpoint& checkpoint)
{
    const Eigen::VectorXf depths = counts.totals.cwiseSqrt();
    const SparseRows roots =
        counts.values.transformed([](int /*spot*/, int /*gene*/, float count) { return std::sqrt(count); }, workers);
    const Eigen::RowVectorXf mean = roots.transposedTimes(depths, workers).transpose() / counts.totals.sum();
    return truncatedSvd(roots, depths, mean, options, workers, checkpoint).scores.array().colwise() /
           depths.array().max(1);
}

/// Successive projection: takes the longest row, removes its direction from all, and repeats.
std::vector<int> corners(const RowMatrix& points, int count)
{
    RowMatrix rest(points.rows(), points.cols() + 1);
    rest.leftCols(points.cols()) = points;
    rest.rightCols(1).setConstant(std::sqrt(points.rowwise().squaredNorm().mean()));
    std::vector<int> picks;
    while (std::ssize(picks) < count) {
        Eigen::VectorXf lengths = rest.rowwise().squaredNorm();
        for (const int pick : picks)
            lengths[pick] = -1;
        picks.push_back(largest(lengths, 1).front());
        const RowMatrix direction = rest.row(picks.back()).normalized();
        rest -= product(product(rest, direction, Transpose::Right), direction);
    }
    return picks;
}

/// Of spots with this pooled `profile` and these mean `shares`; -1 if no state leads them.
int leadingState(const Eigen::RowVectorXf& profile, const Counts& counts, const Markers& markers,
                 const Eigen::RowVectorXf& shares)
{
    int best = -1;
    float bestScore = 0.4F;
    for (int state = 0; state < shares.size(); ++state) {
        const float fold = profile(markers[state]).sum() / counts.geneShares(markers[state]).sum();
        if (const float score = shares[state] * std::min(fold, 2.0F); fold >= 0.8F && score > bestScore) {
            best = state;
            bestScore = score;
        }
    }
    return best;
}

} // namespace

int groupSize(int spots)
{
    return std::max({1, std::min(5, spots / 4), spots / 50});
}

int countArchetypes(const Counts& all, int most, std::uint64_t seed, Workers& workers, const Checkpoint& checkpoint)
{
    const std::vector<int> some = someSpots(all, seed);
    const Counts sample = countsIn(all, some);
    const Counts& counts = some.empty() ? all : sample;
    // Pearson residuals against one profile for all spots, scaled to a mean square of one in each gene.
    const Eigen::VectorXf depths = counts.totals.cwiseSqrt();
    const auto spots = static_cast<double>(counts.filledSpots.size());
    const Eigen::ArrayXd shares = counts.geneShares.cast<double>();
    Eigen::ArrayXd squares = -shares.square() * counts.totals.cast<double>().sum();
    counts.values.forEachEntry(
        [&](int spot, int gene, double count) { squares[gene] += count * count / counts.totals[spot]; });
    // A gene that varies less than counting noise is not blown up.
    const Eigen::RowVectorXf scales = (squares / spots).max(0.25 * shares).rsqrt().cast<float>();
    const SparseRows scaled = counts.values.transformed(
        [&](int spot, int gene, float count) { return count * scales[gene] / depths[spot]; }, workers);

    const PcaResult svd = truncatedSvd(scaled, depths, counts.geneShares.cwiseProduct(scales),
                                       {.components = most - 1, .seed = seed}, workers, checkpoint);
    const auto noiseEdge = static_cast<float>(std::sqrt(spots) + std::sqrt(counts.geneCount()));
    return std::max(2, 1 + static_cast<int>((svd.singularValues.array() > noiseEdge).count()));
}

SpotGroups findArchetypes(const Counts& all, int count, std::uint64_t seed, Workers& workers,
                          const Checkpoint& checkpoint)
{
    const std::vector<int> some = someSpots(all, seed);
    const Counts sample = countsIn(all, some);
    const Counts& counts = some.empty() ? all : sample;
    std::vector<int> spots = Random(seed).sample(counts.filledSpots, mostCandidates);
    const RowMatrix scores = rowsOf(
        hellingerScores(counts, {.components = count - 1, .seed = seed}, workers, partOf(checkpoint, 0, 0.6)), spots);
    if (!some.empty())
        std::ranges::transform(spots, spots.begin(), [&some](int place) { return some[place]; });
    const int size = groupSize(rowCount(scores));
    const Neighbours near = nearestNeighbours(scores, {.count = size - 1}, workers, partOf(checkpoint, 0.6, 1));

    // Averaging keeps a single odd spot from becoming an archetype.
    RowMatrix averaged = scores;
    for (int i = 0; i < scores.rows(); ++i) {
        for (const int other : near.points.row(i))
            averaged.row(i) += scores.row(other);
    }
    SpotGroups groups;
    for (const int corner : corners(averaged / size, count)) {
        groups.push_back({spots[corner]});
        for (const int other : near.points.row(corner))
            groups.back().push_back(spots[other]);
    }
    return groups;
}

std::vector<Archetype> matchArchetypes(const SpotGroups& groups, const Counts& counts, const Markers& markers,
                                       const RowMatrix& shares)
{
    constexpr float leastLikeness = 0.5F;
    std::vector<Archetype> archetypes;
    RowMatrix departures(std::ssize(groups), counts.geneCount());
    for (int a = 0; a < departures.rows(); ++a) {
        Eigen::RowVectorXf profile = counts.values.sumOfRows(groups[a]);
        profile /= profile.sum();
        departures.row(a) = (profile - counts.geneShares).cwiseQuotient(counts.geneShares.cwiseSqrt()).normalized();
        Archetype archetype{
            .spots = groups[a],
            .topGenes = topGenesOfSpots(counts, groups[a], 10),
            .state =
                markers.empty() ? a : leadingState(profile, counts, markers, columnMeans(rowsOf(shares, groups[a])))};
        const auto sibling = std::ranges::find(archetypes, archetype.state, &Archetype::state);
        if (archetype.state >= 0 && sibling != archetypes.end()) {
            archetype.parent = static_cast<int>(sibling - archetypes.begin());
        } else if (a > 0) {
            const Eigen::VectorXf likeness = product(departures.topRows(a), departures.row(a), Transpose::Right);
            if (likeness.maxCoeff() >= leastLikeness)
                archetype.parent = largest(likeness, 1).front();
        }
        archetypes.push_back(std::move(archetype));
    }
    return archetypes;
}

} // namespace tissuary::starfysh
