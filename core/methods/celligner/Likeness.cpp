#include "core/methods/celligner/Likeness.h"

#include "core/data/Tr.h"
#include "core/numerics/GaussianProcess.h"
#include "core/numerics/Statistics.h"

namespace tissuary::celligner {
namespace {

RowMatrix meansOf(const RowMatrix& points, const Column& labels)
{
    RowMatrix means = RowMatrix::Zero(labels.categories.size(), points.cols());
    for (int type = 0; const std::vector<int>& members : membersOf(labels.codes, rowCount(means))) {
        if (!members.empty())
            means.row(type) = columnMeans(rowsOf(points, members));
        ++type;
    }
    return means;
}

} // namespace

RowMatrix cosinesWithTypes(const RowMatrix& points, const std::vector<Column>& labels)
{
    std::vector<int> labelled = indices(rowCount(points));
    std::erase_if(labelled, [&labels](int row) { return labels.front().codes[row] < 0; });
    const RowMatrix offsets = points.rowwise() - columnMeans(rowsOf(points, labelled));
    RowMatrix cosines(points.rows(), 0);
    for (const Column& column : labels) {
        const RowMatrix means = meansOf(offsets, column);
        cosines = sideBySide(cosines, product(offsets, means, Transpose::Right).array().rowwise() /
                                          means.rowwise().norm().transpose().array().max(1e-9F));
    }
    return cosines.array().colwise() / offsets.rowwise().norm().array().max(1e-9F);
}

RowMatrix weightsOfSingleLineages(const Cohorts& cohorts, const Column& labels, const Column& known,
                                  QStringList& warnings)
{
    RowMatrix weights = RowMatrix::Constant(cohorts.logs.rows(), labels.categories.size(), NAN);
    const RowMatrix means = meansOf(cohorts.logs, labels);
    const RowMatrix axes = centred(means);
    Eigen::MatrixXd squares = product(axes, axes, Transpose::Right).cast<double>();
    squares.diagonal().array() += (1e-3 * squares.diagonal().mean()) + 1e-9;
    const RowMatrix toWeights = Cholesky(squares).solveAll(axes.cast<double>()).cast<float>();
    const auto spreadOf = [&](int cohort) {
        const RowMatrix own = product(cohorts.block(cohort), toWeights, Transpose::Right);
        return (own * squares.cast<float>()).cwiseProduct(own).sum() / static_cast<float>(own.rows());
    };
    for (int cohort = 1; cohort < cohorts.count() && labels.categories.size() > 1; ++cohort) {
        Eigen::ArrayXd counts = Eigen::ArrayXd::Zero(known.categories.size() + 1);
        for (int row = cohorts.starts[cohort]; row < cohorts.starts[cohort + 1]; ++row)
            ++counts[known.codes[row] + 1];
        const double unlabelled = std::exchange(counts[0], 0);
        // Models differ by lineage far less than tumours do, so the limit is low.
        if (unlabelled < counts.sum() ? counts.maxCoeff() < 0.9 * counts.sum() : spreadOf(cohort) > 0.18F * spreadOf(0))
            continue;
        const Eigen::RowVectorXf offset = cohorts.means.row(cohort) - cohorts.means.row(0) - columnMeans(means);
        weights.middleRows(cohorts.starts[cohort], cohorts.sizeOf(cohort)) =
            product(cohorts.block(cohort).rowwise() + offset, toWeights, Transpose::Right);
        warnings
            << Tr::tr(
                   "\"%1\" seems to hold one lineage, which centring would remove. Its calls come from the values as they are, and only clear ones are made. For more, add models of other lineages.")
                   .arg(cohorts.names[cohort]);
    }
    return weights;
}

} // namespace tissuary::celligner
