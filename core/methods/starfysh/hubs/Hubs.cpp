#include "core/methods/starfysh/hubs/Hubs.h"

#include "core/numerics/Statistics.h"
#include "core/numerics/embedding/Clustering.h"
#include "core/numerics/embedding/Harmony.h"
#include "core/numerics/spatial/SpatialSmoothing.h"

#include <algorithm>

namespace tissuary::starfysh {
namespace {

/// Logarithms of the counts scaled to one total, each gene standardised and, with `batches`, centred in each.
class Expression {
public:
    Expression(const Counts& counts, const std::vector<int>& batches, Workers& workers)
        : m_members(RowMatrix::Zero(counts.spotCount(), std::ranges::max(batches) + 1))
    {
        constexpr float widest = 10;
        for (const int spot : counts.filledSpots)
            m_members(spot, batches[spot]) = 1;
        const Eigen::VectorXf sizes = m_members.colwise().sum().cwiseMax(1);
        std::vector<float> typical;
        for (const std::vector<int>& spots : membersOf(batches, columnCount(m_members))) {
            const Eigen::VectorXf totals = counts.totals(spots);
            typical.push_back(static_cast<float>(std::max(1.0, median({totals.begin(), totals.end()}))));
        }
        m_values = counts.values.transformed(
            [&](int spot, int /*gene*/, float count) {
                return std::log(1 + (count * typical[batches[spot]] / counts.totals[spot]));
            },
            workers);
        const auto centre = [&] {
            m_means = m_values.transposedTimes(m_members, workers).transpose().array().colwise() / sizes.array();
        };
        centre();
        Eigen::ArrayXd squares = -product(sizes, m_means.cwiseAbs2(), Transpose::Left).transpose().cast<double>();
        m_values.forEachEntry([&squares](int /*spot*/, int gene, double value) { squares[gene] += value * value; });
        const Eigen::ArrayXf scales = (squares / sizes.sum()).max(1e-4).rsqrt().cast<float>();
        m_values.transform(
            [&](int spot, int gene, float value) {
                return std::min(value * scales[gene], (m_means(batches[spot], gene) * scales[gene]) + widest);
            },
            workers);
        centre();
    }

    Operand matrix(Workers& workers) const { return operandOf(m_values, m_members, m_means, workers); }

private:
    SparseRows m_values;
    RowMatrix m_members; ///< Spots x batches: 1 for a filled spot of the batch.
    RowMatrix m_means;
};

/// Centred, and scaled to a total variance of one. Rounding errors are not blown up into differences.
RowMatrix ofUnitVariance(const RowMatrix& values)
{
    const RowMatrix offsets = centred(values);
    const float spread = std::sqrt(offsets.rowwise().squaredNorm().mean());
    return offsets * (spread > 1e-3F ? 1 / spread : 0);
}

/// Batch correction presses every sample to have every kind of spot, and would turn carcinoma into stroma in a section
/// that has no stroma. So the `roots` of a spot's shares go only so far toward their `corrected` ones, which are
/// centred.
RowMatrix withinReach(const RowMatrix& corrected, const RowMatrix& roots, const std::vector<int>& epithelium)
{
    constexpr float longestShift = 0.3F;
    const RowMatrix shifts = corrected - centred(roots);
    RowMatrix moved =
        roots.array() + (shifts.array().colwise() * (longestShift / shifts.rowwise().norm().array().max(longestShift)));
    const RowMatrix own = roots(Eigen::indexing::all, epithelium);
    moved(Eigen::indexing::all, epithelium) =
        moved(Eigen::indexing::all, epithelium).cwiseMin(2 * own).cwiseMax(0.85F * own).eval();
    return moved;
}

/// Spots, or pools of spots that are too small to be told from noise. Smoothing those takes no longer at a wide scale.
struct Places {
    std::vector<int> ofSpot;
    std::vector<PlacedRows> planes;
    int count = 0;
};

/// In each plane, this `fraction` of the spots gather those nearest to them.
Places placesOf(const std::vector<PlacedRows>& planes, int spotCount, double fraction, Workers& workers)
{
    Places places{.ofSpot = std::vector<int>(spotCount, -1), .planes = {}, .count = 0};
    for (const PlacedRows& plane : planes) {
        const int size = static_cast<int>(plane.rows.size());
        const std::vector<int> centres = Random(1).sample(indices(size), static_cast<int>(std::ceil(fraction * size)));
        PlacedRows& pooled = places.planes.emplace_back(indices(static_cast<int>(centres.size())),
                                                        plane.points(centres, Eigen::indexing::all));
        const Neighbours nearest = nearestInPlane(plane.points, pooled.points, 1, workers);
        for (int i = 0; i < size; ++i)
            places.ofSpot[plane.rows[i]] = places.count + nearest.points(i, 0);
        for (int& place : pooled.rows) {
            places.ofSpot[plane.rows[centres[place]]] = places.count + place;
            place += places.count;
        }
        places.count += static_cast<int>(centres.size());
    }
    for (int& place : places.ofSpot)
        place = place < 0 ? places.count++ : place;
    return places;
}

std::vector<PlacedRows> planesOf(const std::vector<Placement>& sections, const HubOptions& options)
{
    std::vector<PlacedRows> planes;
    for (const Placement& section : sections) {
        if (section.spots.size() > 1 && options.neighbours != 0)
            planes.push_back({.rows = section.spots, .points = section.positions.cast<double>()});
    }
    return planes;
}

/// Mixtures tend to sweep the rarer surroundings into one wide cluster. So one is halved if its halves are two modes,
/// and differ nearly as much as clusters usually do.
std::vector<int> withModesApart(std::vector<int> clusters, const RowMatrix& points, std::uint64_t seed,
                                Workers& workers)
{
    // The halves of an even gradient lie 3.5 of their standard deviations apart.
    constexpr double leastDeviations = 4;
    constexpr double leastPartOfUsual = 0.6;
    constexpr std::size_t fewest = 20;
    int count = std::ranges::max(clusters) + 1;
    const RowMatrix centres = meansByHub(points, clusters);
    std::vector<double> distances;
    for (int first = 0; first < count; ++first) {
        for (int second = 0; second < first; ++second)
            distances.push_back((centres.row(first) - centres.row(second)).norm());
    }
    for (const std::vector<int>& members : membersOf(clusters, count)) {
        if (distances.empty() || members.size() < 2 * fewest)
            continue;
        const RowMatrix own = rowsOf(points, members);
        const std::vector<int> halves = kMeans(own, {.clusters = 2, .starts = 3, .seed = seed}, workers);
        const std::vector<std::vector<int>> parts = membersOf(halves, 2);
        if (std::min(parts[0].size(), parts[1].size()) < std::max(fewest, members.size() / 10))
            continue;
        const RowMatrix means = meansByHub(own, halves);
        const Eigen::VectorXf gap = means.row(1) - means.row(0);
        const double deviation = ((own - rowsOf(means, halves)) * gap.normalized()).norm() / std::sqrt(own.rows());
        if (gap.norm() < std::max(leastDeviations * deviation, leastPartOfUsual * median(distances)))
            continue;
        for (const int at : parts[1])
            clusters[members[at]] = count;
        ++count;
    }
    return clusters;
}

/// The consensus over the features smoothed at two scales, one each side of `neighbours`.
Consensus groupSmoothed(const RowMatrix& features, bool areShares, const Eigen::VectorXf& filled,
                        const std::vector<PlacedRows>& planes, int neighbours, const ConsensusOptions& options,
                        Workers& workers, const Checkpoint& checkpoint)
{
    constexpr double widestKernel = 27;
    constexpr double mostPlaces = 40000;
    const double fraction = std::min({1.0, widestKernel / std::max(neighbours, 1), mostPlaces / rowCount(features)});
    const Places places = placesOf(planes, rowCount(features), fraction, workers);

    const Eigen::VectorXf weights = sumsBySample(filled, places.ofSpot);
    const RowMatrix pooled =
        sumsBySample(features.array().colwise() * filled.array(), places.ofSpot).array().colwise() /
        weights.array().max(1);
    std::vector<RowMatrix> views(2, pooled);
    for (int view = 0; view < std::ssize(views); ++view) {
        const int reach = std::max(1, static_cast<int>(std::lround(0.7 * (view + 1) * fraction * neighbours)));
        for (const PlacedRows& plane : places.planes) {
            checkpoint(0.15 * view);
            views[view](plane.rows, Eigen::indexing::all) =
                smoothedWithinBorders(rowsOf(pooled, plane.rows), weights(plane.rows), plane.points, reach, workers);
        }
        if (areShares)
            views[view] = principalScores(views[view].cwiseMax(0).cwiseSqrt(), columnCount(features));
    }
    Consensus ofPlaces = consensusOf(views, options, workers, partOf(checkpoint, 0.3, 1));
    if (areShares && !options.clusters)
        ofPlaces.clusters = withModesApart(ofPlaces.clusters, views.front(), options.seed, workers);
    std::vector<int> clusters(places.ofSpot.size());
    std::ranges::transform(places.ofSpot, clusters.begin(), [&](int place) { return ofPlaces.clusters[place]; });
    return {.clusters = byFallingSize(std::move(clusters)), .stability = ofPlaces.stability(places.ofSpot)};
}

} // namespace

Hubs findHubs(const Counts& counts, const std::vector<Placement>& sections, const std::vector<int>& samples,
              const RowMatrix& shares, const HubOptions& options, Workers& workers, const Checkpoint& checkpoint)
{
    constexpr int spotsPerHub = 10;
    constexpr float depthWeight = 0.7F;
    std::vector<PlacedRows> planes = planesOf(sections, options);
    const bool corrected = options.batchCorrection && std::ranges::min(samples) < std::ranges::max(samples);
    const Expression expression(counts, corrected ? samples : std::vector<int>(samples.size()), workers);
    const Operand matrix = expression.matrix(workers);
    const SparseRows averager = neighbourAverager(planes, counts.spotCount(), workers);
    const PcaResult plain =
        truncatedSvd(matrix, {.components = 15, .iterations = 3, .seed = options.seed}, partOf(checkpoint, 0, 0.1));

    Hubs hubs;
    const bool smoothed = !planes.empty() && (options.neighbours || hasSpatialPattern(plain.scores, averager, workers));
    hubs.spatial = smoothed || planes.empty();
    // Standardised noise has no singular value much above this.
    const double noiseEdge = std::sqrt(counts.filledSpots.size()) + std::sqrt(counts.geneCount());
    hubs.distinct = smoothed || plain.singularValues[0] > 1.15 * noiseEdge;
    RowMatrix features = plain.scores;
    if (smoothed) {
        features = spatialComponents(matrix, averager, {.components = 30, .iterations = 4, .seed = options.seed},
                                     workers, partOf(checkpoint, 0.1, 0.3));
        hubs.neighbours = options.neighbours ? *options.neighbours : bestNeighbourCount(features, planes, workers);
    } else {
        planes.clear();
    }
    const auto corrector = [&](const RowMatrix& values) {
        if (!corrected)
            return centred(values);
        return harmonised(centred(values), samples, {.clusters = 10, .pressHard = true, .seed = options.seed}, workers,
                          partOf(checkpoint, 0.3, 0.4));
    };
    if (options.epithelium.empty()) {
        features = corrector(features);
    } else {
        const RowMatrix roots = shares.cwiseSqrt();
        features = sideBySide(ofUnitVariance(withinReach(corrector(roots), roots, options.epithelium)),
                              depthWeight * ofUnitVariance(relativeDepths(counts.totals, samples).array().log()));
        features = principalScores(features, columnCount(features));
    }
    const ConsensusOptions grouping{.clusters = hubs.distinct ? options.count : options.count.value_or(1),
                                    .most = std::clamp(counts.spotCount() / spotsPerHub, 2, 10),
                                    .seed = options.seed};
    hubs.consensus = groupSmoothed(features, false, counts.totals.cwiseSign(), planes, hubs.neighbours, grouping,
                                   workers, partOf(checkpoint, 0.4, 1));
    return hubs;
}

Hubs findNiches(const RowMatrix& types, const std::vector<Placement>& sections, const HubOptions& options,
                Workers& workers, const Checkpoint& checkpoint)
{
    const std::vector<PlacedRows> planes = planesOf(sections, options);
    const SparseRows averager = neighbourAverager(planes, rowCount(types), workers);

    const RowMatrix scores = principalScores(types, std::min(columnCount(types), 10));
    Hubs hubs{.consensus = {std::vector<int>(types.rows()), Eigen::VectorXf::Ones(types.rows())}};
    hubs.distinct = hubs.spatial = !planes.empty() && hasSpatialPattern(scores, averager, workers);
    if (!hubs.spatial)
        return hubs;
    hubs.neighbours = options.neighbours ? *options.neighbours : bestNeighbourCount(scores, planes, workers);
    hubs.consensus = groupSmoothed(types, true, types.rowwise().sum(), planes, hubs.neighbours,
                                   {.clusters = options.count, .fewest = 3, .seed = options.seed}, workers,
                                   partOf(checkpoint, 0.2, 1));
    return hubs;
}

Eigen::VectorXf relativeDepths(const Eigen::VectorXf& totals, const std::vector<int>& samples)
{
    Eigen::VectorXf depths = totals.array() + 1;
    for (const std::vector<int>& spots : membersOf(samples, std::ranges::max(samples) + 1)) {
        const Eigen::VectorXf own = depths(spots);
        depths(spots) = own / static_cast<float>(quantile({own.begin(), own.end()}, 0.9));
    }
    return depths;
}

RowMatrix meansByHub(const RowMatrix& values, const std::vector<int>& hubs)
{
    return sumsBySample(values, hubs).array().colwise() /
           sumsBySample(RowMatrix::Ones(values.rows(), 1), hubs).col(0).array().max(1);
}

std::vector<HubClass> classifyHubs(const std::vector<int>& hubs, const Eigen::VectorXf& tumour,
                                   const Eigen::VectorXf& depths, const Tissue& tissue)
{
    const Eigen::ArrayXf amounts = meansByHub(tumour.cwiseProduct(depths.cwiseMin(1)), hubs);
    const Eigen::ArrayXf shares = (5 * amounts >= amounts.maxCoeff()).select(meansByHub(tumour, hubs).array(), 0);
    const float least = std::max(0.25F, 0.5F * shares.maxCoeff());
    if (shares.maxCoeff() < least)
        return {};
    const Eigen::VectorXf inside = (shares >= least).cast<float>();
    const Eigen::ArrayXf touching = meansByHub(tissue.ringMeans(inside(hubs), 0, 1.5F).cwiseSign(), hubs);
    std::vector<HubClass> classes(shares.size(), HubClass::Stromal);
    for (int hub = 0; hub < shares.size(); ++hub) {
        if (shares[hub] >= least)
            classes[hub] = HubClass::Intratumoral;
        else if (touching[hub] >= 1.0F / 3 || shares[hub] >= least / 2)
            classes[hub] = HubClass::Peritumoral;
    }
    return classes;
}

} // namespace tissuary::starfysh
