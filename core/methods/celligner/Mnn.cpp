#include "core/methods/celligner/Mnn.h"

#include "core/numerics/Significance.h"
#include "core/numerics/Statistics.h"
#include "core/numerics/embedding/Graph.h"
#include "core/numerics/embedding/Pca.h"
#include "core/numerics/spatial/Lanczos.h"

namespace tissuary::celligner {
namespace {

RowMatrix clusterMeans(const Clustered& data)
{
    RowMatrix means = RowMatrix::Zero(std::ranges::max(data.clusters) + 1, data.values.cols());
    Eigen::VectorXf sizes = Eigen::VectorXf::Zero(means.rows());
    for (int row = 0; row < data.values.rows(); ++row) {
        means.row(data.clusters[row]) += data.values.row(row);
        ++sizes[data.clusters[row]];
    }
    return means.array().colwise() / sizes.array().max(1);
}

/// The covariance of what the clusters' means leave, times a vector. Each row is read once.
Eigen::VectorXd covarianceTimes(const Clustered& data, const RowMatrix& means, const Eigen::RowVectorXf& vector,
                                Workers& workers)
{
    constexpr int rowsPerTask = 256;
    const auto rows = static_cast<int>(data.values.rows());
    RowMatrix sums = RowMatrix::Zero((rows + rowsPerTask - 1) / rowsPerTask, vector.size());
    workers.forBlocks(rows, rowsPerTask, [&](int begin, int end) {
        Eigen::RowVectorXf residual;
        for (int row = begin; row < end; ++row) {
            residual = data.values.row(row) - means.row(data.clusters[row]);
            sums.row(begin / rowsPerTask) += residual.dot(vector) * residual;
        }
    });
    return columnMeans(sums).cast<double>() * rowCount(sums) / (rows - 1);
}

/// A target that is in a pair, with the references that it is paired with.
struct Anchor {
    int target = 0;
    std::vector<int> partners;
};

std::vector<Anchor> anchorsOf(const std::vector<Pair>& pairs)
{
    std::vector<Anchor> anchors;
    for (const Pair& pair : pairs) {
        if (anchors.empty() || anchors.back().target != pair.target)
            anchors.push_back({.target = pair.target, .partners = {}});
        anchors.back().partners.push_back(pair.reference);
    }
    return anchors;
}

/// For each anchor, from it to the mean of its partners.
RowMatrix stepsOf(const std::vector<Anchor>& anchors, const MatrixView& target, const MatrixView& reference)
{
    RowMatrix steps(std::ssize(anchors), target.cols());
    for (int i = 0; i < steps.rows(); ++i) {
        steps.row(i) = -target.row(anchors[i].target);
        for (const int partner : anchors[i].partners)
            steps.row(i) += reference.row(partner) / anchors[i].partners.size();
    }
    return steps;
}

/// The tricube weights of each row's nearest.
RowMatrix tricube(const RowMatrix& distances)
{
    const Eigen::ArrayXf widths = (3 * distances.col((distances.cols() - 1) / 2).array()).max(1e-8F);
    RowMatrix weights = (1 - (distances.array().colwise() / widths).min(1).cube()).cube();
    normaliseRows(weights);
    return weights;
}

} // namespace

std::vector<Pair> mutualPairs(const RowMatrix& reference, const RowMatrix& target, int references, int targets,
                              Workers& workers, const Checkpoint& checkpoint)
{
    const Neighbours ofTargets = nearestAmong(target, reference, references, workers, partOf(checkpoint, 0, 0.5));
    const Neighbours ofReferences = nearestAmong(reference, target, targets, workers, partOf(checkpoint, 0.5, 1));
    std::vector<Pair> pairs;
    for (int row = 0; row < target.rows(); ++row) {
        for (const int other : ofTargets.points.row(row)) {
            if ((ofReferences.points.row(other).array() == row).any())
                pairs.push_back({.reference = other, .target = row});
        }
    }
    return pairs;
}

std::vector<int> clustersOf(const MatrixView& values, std::uint64_t seed, Workers& workers,
                            const Checkpoint& checkpoint)
{
    const auto rows = static_cast<int>(values.rows());
    if (rows < 20)
        return std::vector<int>(rows);
    const RowMatrix scores =
        pca(values, {.components = 70, .iterations = 4, .seed = seed}, workers, partOf(checkpoint, 0, 0.8)).scores;
    const Neighbours near = nearestNeighbours(scores, {.count = std::min(19, rows / 4), .seed = seed}, workers,
                                              partOf(checkpoint, 0.8, 0.9));
    return leiden(fuzzyGraph(near, workers), std::clamp(rows / 100.0, 1.0, 5.0), seed, partOf(checkpoint, 0.9, 1));
}

Eigen::VectorXf moderatedF(const Clustered& data)
{
    const RowMatrix means = clusterMeans(data);
    const Eigen::RowVectorXf overall =
        product(RowMatrix::Ones(1, data.values.rows()), data.values) / data.values.rows();
    Eigen::ArrayXd within = Eigen::ArrayXd::Zero(means.cols());
    Eigen::ArrayXd between = within;
    for (int row = 0; row < data.values.rows(); ++row) {
        within += (data.values.row(row) - means.row(data.clusters[row])).transpose().array().square().cast<double>();
        between += (means.row(data.clusters[row]) - overall).transpose().array().square().cast<double>();
    }
    const auto degrees = static_cast<double>(data.values.rows() - means.rows());
    if (means.rows() < 2 || degrees < 1)
        return (within + between).cast<float>();
    const double floor = std::max(1e-5 * median({within.begin(), within.end()}), 1e-12);
    std::vector<Variance> variances(within.size());
    std::ranges::transform(within, variances.begin(), [&](double sum) {
        return Variance{.value = std::max(sum, floor) / degrees, .degrees = degrees};
    });
    const Variance prior = variancePriors({variances}).front();
    return (between / (rowCount(means) - 1) * (prior.degrees + degrees) /
            ((prior.degrees * prior.value) + within.max(floor)))
        .cast<float>();
}

SymmetricEigen contrastiveAxes(const Clustered& target, const Clustered& reference, int count, Workers& workers,
                               const Checkpoint& checkpoint)
{
    const RowMatrix targetMeans = clusterMeans(target);
    const RowMatrix referenceMeans = clusterMeans(reference);
    const auto contrast = [&](const Eigen::VectorXd& vector) -> Eigen::VectorXd {
        const Eigen::RowVectorXf narrow = vector.cast<float>();
        return covarianceTimes(target, targetMeans, narrow, workers) -
               covarianceTimes(reference, referenceMeans, narrow, workers);
    };
    // Beyond the target's rank the eigenvalues are zero or negative, and their axes are not the target's own.
    count =
        std::min({count, static_cast<int>(target.values.rows() - targetMeans.rows()), columnCount(targetMeans) / 2});
    const SymmetricEigen all =
        count > 0 ? largestEigenvalues(columnCount(targetMeans), count, contrast, 1e-4, checkpoint) : SymmetricEigen();
    const Eigen::Index positive = (all.values.array() > 1e-6).count();
    return {.values = all.values.head(positive), .vectors = all.vectors.leftCols(positive)};
}

void removeAxes(Eigen::Ref<RowMatrix> values, const RowMatrix& axes, Workers& workers)
{
    workers.forBlocks(axes.size() > 0 ? static_cast<int>(values.rows()) : 0, 64, [&](int begin, int end) {
        auto rows = values.middleRows(begin, end - begin);
        addProduct(-product(rows, axes), axes, rows, Transpose::Right);
    });
}

Correction correct(Eigen::Ref<RowMatrix> target, const MatrixView& reference, const std::vector<int>& genes,
                   int references, Workers& workers, const Checkpoint& checkpoint)
{
    constexpr int genesPerTask = 256;
    const auto geneCount = static_cast<int>(target.cols());
    const std::vector<Pair> pairs =
        mutualPairs(reference(Eigen::indexing::all, genes), target(Eigen::indexing::all, genes), references, 50,
                    workers, partOf(checkpoint, 0, 0.4));
    const std::vector<Anchor> anchors = anchorsOf(pairs);
    if (anchors.empty())
        return {};
    const auto stepsIn = [&](int begin, int end) {
        return stepsOf(anchors, target.middleCols(begin, end - begin), reference.middleCols(begin, end - begin));
    };
    RowMatrix direction(1, geneCount);
    workers.forBlocks(geneCount, genesPerTask, [&](int begin, int end) {
        direction.middleCols(begin, end - begin) = columnMeans(stepsIn(begin, end));
    });
    direction.normalize();

    // Both are flattened along that direction: the target in fact, and the reference only in the steps toward it.
    const auto flattening = [&](const MatrixView& values) -> RowMatrix {
        return -centred(product(values, direction, workers, Transpose::Right));
    };
    addProduct(flattening(target), direction, target);
    const RowMatrix partnerShifts = stepsOf(anchors, RowMatrix::Zero(target.rows(), 1), flattening(reference));
    const RowMatrix flat = target(Eigen::indexing::all, genes);
    std::vector<int> anchorRows(anchors.size());
    std::ranges::transform(anchors, anchorRows.begin(), &Anchor::target);
    const Neighbours near = nearestAmong(flat, rowsOf(flat, anchorRows), 5, workers, partOf(checkpoint, 0.5, 0.9));
    const RowMatrix weights = tricube(near.distances);
    workers.forBlocks(geneCount, genesPerTask, [&](int begin, int end) {
        RowMatrix steps = stepsIn(begin, end);
        addProduct(partnerShifts, direction.middleCols(begin, end - begin), steps);
        for (int row = 0; row < target.rows(); ++row) {
            for (int j = 0; j < weights.cols(); ++j)
                target.row(row).segment(begin, end - begin) += weights(row, j) * steps.row(near.points(row, j));
        }
    });
    return {.pairs = static_cast<int>(pairs.size()), .anchors = static_cast<int>(anchors.size())};
}

MnnFit alignByNeighbours(Cohorts& cohorts, int axisCount, std::uint64_t seed, Workers& workers,
                         const Checkpoint& checkpoint)
{
    constexpr int rankedGenes = 1000;
    Clustered target{.values = cohorts.block(0), .clusters = {}};
    Clustered reference{.values = cohorts.block(1), .clusters = {}};
    const auto rank = [&](Clustered& side, double begin, double end) {
        side.clusters = clustersOf(side.values, seed, workers, partOf(checkpoint, begin, end));
        return largest(moderatedF(side), rankedGenes);
    };
    std::vector<int> genes;
    std::vector<int> others;
    workers.together({[&] { genes = rank(target, 0, 0.3); }, [&] { others = rank(reference, 0, 0.1); }});
    std::ranges::copy(others, std::back_inserter(genes));
    std::ranges::sort(genes);
    genes.erase(std::ranges::unique(genes).begin(), genes.end());

    MnnFit fit{.removed = contrastiveAxes(target, reference, axisCount, workers, partOf(checkpoint, 0.3, 0.7)),
               .corrections = {}};
    removeAxes(cohorts.logs, fit.removed.vectors.cast<float>(), workers);
    const double each = 0.3 / (cohorts.count() - 1);
    fit.corrections = {
        correct(cohorts.block(0), cohorts.block(1), genes, 5, workers, partOf(checkpoint, 0.7, 0.7 + each))};
    for (int cohort = 2; cohort < cohorts.count(); ++cohort) {
        fit.corrections.push_back(correct(cohorts.block(cohort), cohorts.logs.topRows(cohorts.starts[cohort]), genes,
                                          cohorts.sizeOf(cohort) > 600 ? 20 : 10, workers,
                                          partOf(checkpoint, 0.7 + (each * (cohort - 1)), 0.7 + (each * cohort))));
    }
    return fit;
}

} // namespace tissuary::celligner
