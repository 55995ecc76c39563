#include "core/methods/diisco/Closure.h"

namespace tissuary::diisco {

Eigen::ArrayXXd quickEdges(const Course& course, const Eigen::MatrixXd& prior, const GibbsOptions& options)
{
    Eigen::MatrixXd curves(course.values.rows(), course.values.cols());
    for (int type = 0; type < curves.cols(); ++type)
        curves.col(type) = curveOf(course, type, options.curves[type], course.times).mean;
    const Eigen::MatrixXd among = options.edges.kernel.between(course.times, course.times);
    const Eigen::MatrixXd toGrid = options.edges.kernel.between(options.grid, course.times);
    Eigen::ArrayXXd edges(options.grid.size(), (prior.array() > 0).count());
    for (int target = 0, edge = 0; target < prior.rows(); ++target) {
        const Eigen::MatrixXd sources = curves * prior.row(target).asDiagonal();
        Eigen::MatrixXd covariance = among.cwiseProduct(sources * sources.transpose());
        covariance.diagonal().array() +=
            course.counting.col(target).array() + (options.edges.noise * options.edges.noise);
        const Eigen::VectorXd weights = Cholesky(std::move(covariance)).solve(course.values.col(target));
        for (int source = 0; source < prior.cols(); ++source) {
            if (prior(target, source) > 0)
                edges.col(edge++) = prior(target, source) * toGrid * weights.cwiseProduct(sources.col(source));
        }
    }
    return edges;
}

} // namespace tissuary::diisco
