#include "core/methods/starfysh/reference/Reference.h"

#include "core/methods/starfysh/States.h"
#include "core/numerics/Statistics.h"
#include "core/numerics/embedding/Clustering.h"
#include "core/numerics/embedding/Pca.h"

#include <algorithm>

namespace tissuary::starfysh {
namespace {

constexpr int mostGenes = 3000;
constexpr int mostSubtypes = 8;
/// A subtype needs this many cells, and is drawn toward its type by as many.
constexpr int cellsPerSubtype = 10;
constexpr int mostMarkers = 20;
/// The first markers of a tumour are one patient's own.
constexpr int mostMarkersOfEpithelium = 50;

/// About how many molecules were counted in each row. A normalised cell's least value stands for one.
Eigen::VectorXf depthsOf(const SparseRows& values, const ReferenceCells& cells)
{
    constexpr float usualDepth = 3000;
    Eigen::VectorXf depths = Eigen::VectorXf::Constant(values.rowCount(), usualDepth);
    for (int i = 0; i < depths.size() && !cells.isTable; ++i) {
        const std::span<const float> row = values.row(i).values;
        const auto entries = Eigen::VectorXf::Map(row.data(), std::ssize(row));
        depths[i] = row.empty() ? 1 : entries.sum() / (cells.areCounts ? 1 : entries.minCoeff());
    }
    return depths;
}

Eigen::VectorXf totalsOf(const SparseRows& values, Workers& workers)
{
    return values.times(RowMatrix::Ones(values.columnCount(), 1), workers).cwiseMax(1e-20F);
}

/// Those whose share of a cell varies most between types, for how much it varies within them. Ascending.
std::vector<int> informativeGenes(const ReferenceCells& cells, Workers& workers)
{
    // A table tells nothing of the variation within a type.
    constexpr float assumedVariation = 0.1F;
    const Eigen::VectorXf totals = totalsOf(cells.values, workers);
    const Eigen::VectorXf depths = depthsOf(cells.values, cells);
    RowMatrix means = RowMatrix::Zero(cells.types.size(), cells.values.columnCount());
    RowMatrix squares = means;
    for (int type = 0; type < means.rows(); ++type) {
        const float weights = depths(cells.members[type]).cwiseSqrt().sum();
        for (const int cell : cells.members[type]) {
            const kernels::Entries entries = cells.values.row(cell);
            const float weight = std::sqrt(depths[cell]) / weights;
            for (std::size_t entry = 0; entry < entries.values.size(); ++entry) {
                const float share = entries.values[entry] / totals[cell];
                means(type, entries.columns[entry]) += weight * share;
                squares(type, entries.columns[entry]) += weight * share * share;
            }
        }
    }
    const Eigen::RowVectorXf mean = columnMeans(means);
    const Eigen::RowVectorXf within = cells.isTable ? Eigen::RowVectorXf(assumedVariation * mean.cwiseAbs2())
                                                    : columnMeans((squares - means.cwiseAbs2()).cwiseMax(0));
    const auto depth = static_cast<float>(median({depths.begin(), depths.end()}));
    std::vector<int> genes = largest(columnMeans(centred(means).cwiseAbs2()).array() /
                                         (within.array() + (0.5F * mean.array() / depth) + 1e-30F),
                                     mostGenes);
    std::erase_if(genes, [&mean](int gene) { return mean[gene] <= 0; });
    sortUnique(genes);
    return genes;
}

/// One type's part of a reference.
struct Subtypes {
    Eigen::RowVectorXf mean;
    RowMatrix profiles;
    Eigen::RowVectorXf excess;  ///< Squared departures from the subtypes' means, less counting noise.
    Eigen::RowVectorXf squares; ///< Squared means, for each cell.
};

/// `shares` is cells x genes.
Subtypes subtypesOf(const RowMatrix& shares, const Eigen::VectorXf& depths, Workers& workers)
{
    const auto meanOf = [&](const std::vector<int>& cells) -> Eigen::RowVectorXf {
        const Eigen::RowVectorXf weights = depths(cells).cwiseSqrt();
        return product(weights / weights.sum(), rowsOf(shares, cells));
    };
    std::vector<int> clusters(shares.rows());
    if (const int count = std::min(mostSubtypes, rowCount(shares) / cellsPerSubtype); count > 1) {
        const RowMatrix scores =
            pca(RowMatrix(shares.cwiseSqrt()), {.components = 10, .iterations = 3}, workers).scores;
        clusters = kMeans(scores, {.clusters = count, .starts = 3}, workers);
    }
    const std::vector<std::vector<int>> members = membersOf(clusters, std::ranges::max(clusters) + 1);
    Subtypes subtypes{.mean = meanOf(indices(rowCount(shares))),
                      .profiles = RowMatrix(std::ssize(members), shares.cols()),
                      .excess = Eigen::RowVectorXf::Zero(shares.cols()),
                      .squares = Eigen::RowVectorXf::Zero(shares.cols())};
    for (int subtype = 0; subtype < std::ssize(members); ++subtype) {
        const std::vector<int>& cells = members[subtype];
        const auto count = static_cast<float>(cells.size());
        const Eigen::RowVectorXf mean = meanOf(cells);
        subtypes.profiles.row(subtype) = (count * mean + cellsPerSubtype * subtypes.mean) / (count + cellsPerSubtype);
        if (cells.size() < 2)
            continue;
        for (const int cell : cells)
            subtypes.excess += (shares.row(cell) - mean).cwiseAbs2() * (count / (count - 1)) - mean / depths[cell];
        subtypes.squares += count * mean.cwiseAbs2();
    }
    return subtypes;
}

/// A gene counts against the other types' highest level and their mean alike, so close types share their lineage's.
Markers markersFrom(const RowMatrix& means, const std::vector<int>& epithelium)
{
    constexpr float leastFold = 2;
    const float floor = 0.1F / static_cast<float>(means.cols());
    Markers markers;
    for (int type = 0; type < means.rows(); ++type) {
        const int count = std::clamp(columnCount(means) / rowCount(means), 3,
                                     std::ranges::count(epithelium, type) > 0 ? mostMarkersOfEpithelium : mostMarkers);
        RowMatrix others = means;
        others.row(type).setZero();
        const Eigen::RowVectorXf rival =
            (others.colwise().maxCoeff().cwiseProduct(others.colwise().sum()) / (means.rows() - 1)).cwiseSqrt();
        const Eigen::VectorXf folds = (means.row(type).array() + floor) / (rival.array() + floor);
        markers.push_back(largest(folds, std::clamp(static_cast<int>((folds.array() > leastFold).count()), 2, count)));
        sortUnique(markers.back());
    }
    return markers;
}

} // namespace

Reference summariseReference(const ReferenceCells& cells, Workers& workers, const Checkpoint& checkpoint)
{
    constexpr float mostVariation = 20;
    // No type is taken to lack a gene altogether.
    constexpr float leak = 0.001F;
    const std::vector<int> genes = informativeGenes(cells, workers);
    const SparseRows values = cells.values.withColumns(genes);
    const Eigen::VectorXf totals = totalsOf(values, workers);
    const Eigen::VectorXf allTotals = totalsOf(cells.values, workers);
    const Eigen::VectorXf depths = depthsOf(values, cells);
    const int types = static_cast<int>(cells.types.size());
    std::vector<Subtypes> parts(types);
    workers.forEach(types, checkpoint, [&](int type) {
        const std::vector<int>& members = cells.members[type];
        RowMatrix shares = denseRows(values, members).array().colwise() / totals(members).array();
        parts[type] = subtypesOf(shares, depths(members), workers);
    });

    Reference reference;
    for (const int gene : genes)
        reference.features.push_back(cells.features[gene]);
    reference.means.resize(types, std::ssize(genes));
    reference.coverage.resize(types);
    reference.cellSizes.resize(cells.areCounts && !cells.isTable ? types : 0);
    Eigen::RowVectorXf excess = Eigen::RowVectorXf::Zero(std::ssize(genes));
    Eigen::RowVectorXf squares = excess;
    for (int type = 0; type < types; ++type) {
        const std::vector<int>& members = cells.members[type];
        const RowMatrix& own = parts[type].profiles;
        reference.typeOf.resize(reference.typeOf.size() + own.rows(), type);
        reference.profiles.conservativeResize(std::ssize(reference.typeOf), std::ssize(genes));
        reference.profiles.bottomRows(own.rows()) = own;
        reference.means.row(type) = parts[type].mean;
        reference.coverage[type] = std::max(totals(members).sum() / allTotals(members).sum(), 0.01F);
        if (reference.cellSizes.size() > 0)
            reference.cellSizes[type] = std::max(totals(members).mean(), 1.0F);
        excess += parts[type].excess;
        squares += parts[type].squares;
    }
    for (RowMatrix* profiles : {&reference.profiles, &reference.means}) {
        profiles->rowwise() += (leak * columnMeans(*profiles).array() + 1e-9F).matrix();
        normaliseRows(*profiles);
    }
    reference.variation = (excess.array() / squares.array().max(1e-30F)).max(0).min(mostVariation);
    std::vector<State> states;
    for (const QString& name : cells.types)
        states.push_back({.name = name});
    reference.markers = markersFrom(reference.means, epithelialStates(states, {}));
    return reference;
}

} // namespace tissuary::starfysh
