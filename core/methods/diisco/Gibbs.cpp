#include "core/methods/diisco/Gibbs.h"

namespace tissuary::diisco {
namespace {

constexpr double jitter = 1e-5;

Eigen::MatrixXd edgeCovariance(const Eigen::VectorXd& times, const GibbsOptions& options)
{
    Eigen::MatrixXd covariance = options.edges.kernel.between(times, times);
    covariance.diagonal().array() += (options.edgeNoise * options.edgeNoise) + (jitter * options.edges.kernel.variance);
    return covariance;
}

} // namespace

Gibbs::Gibbs(const Course& course, const Eigen::MatrixXd& prior, GibbsOptions options)
    : m_course(&course), m_options(std::move(options)), m_random(m_options.seed),
      m_edgeCovariance(edgeCovariance(course.times, m_options)), m_edgeFactor(m_edgeCovariance),
      m_toGrid(m_edgeFactor.solveAll(m_options.edges.kernel.between(course.times, m_options.grid)).transpose()),
      m_noise(course.counting.array() + (m_options.edges.noise * m_options.edges.noise)), m_into(prior.rows()),
      m_outOf(prior.rows()), m_f(course.values), m_residuals(course.values)
{
    for (int type = 0; type < prior.rows(); ++type) {
        Posterior curve = curveOf(course, type, m_options.curves[type], course.times);
        curve.covariance.diagonal().array() += jitter * m_options.curves[type].kernel.variance;
        m_f.col(type) = curve.mean;
        m_priors.push_back({curve.mean, curve.covariance, Cholesky(curve.covariance)});
        for (int source = 0; source < prior.cols(); ++source) {
            if (prior(type, source) > 0) {
                m_into[type].push_back(static_cast<int>(m_edges.size()));
                m_outOf[source].push_back(static_cast<int>(m_edges.size()));
                m_edges.push_back({.source = source, .target = type});
                m_scales.push_back(prior(type, source));
            }
        }
    }
    m_w.setZero(course.times.size(), std::ssize(m_edges));
    m_sums.setZero(m_options.grid.size(), m_w.cols());
    m_squares = m_sums;
}

/// A draw from the prior is moved by what it leaves unexplained, which takes one solve however many sources there are.
void Gibbs::drawEdgesOf(int target)
{
    const std::vector<int>& edges = m_into[target];
    const Eigen::Index size = m_f.rows();
    Eigen::MatrixXd sources(size, std::ssize(edges));
    Eigen::MatrixXd drawn(size, sources.cols());
    for (int at = 0; at < sources.cols(); ++at) {
        sources.col(at) = m_scales[edges[at]] * m_f.col(m_edges[edges[at]].source);
        drawn.col(at) = m_edgeFactor.draw(m_random);
    }
    Eigen::MatrixXd covariance = m_edgeCovariance.cwiseProduct(sources * sources.transpose());
    covariance.diagonal() += m_noise.col(target);
    const Eigen::VectorXd gap = m_course->values.col(target) - sources.cwiseProduct(drawn).rowwise().sum() -
                                m_noise.col(target).cwiseSqrt().cwiseProduct(normalVector(size, m_random));
    const Eigen::MatrixXd pulls = Cholesky(std::move(covariance)).solve(gap).asDiagonal() * sources;
    drawn += m_edgeCovariance * pulls;
    m_residuals.col(target) = m_course->values.col(target) - sources.cwiseProduct(drawn).rowwise().sum();
    for (int at = 0; at < sources.cols(); ++at)
        m_w.col(edges[at]) = m_scales[edges[at]] * drawn.col(at);
}

/// Likewise, with all that the targets say of the curve at a time taken as one observation of it.
void Gibbs::drawCurve(int source)
{
    const Curve& prior = m_priors[source];
    Eigen::ArrayXd precision = Eigen::ArrayXd::Constant(m_f.rows(), 1e-200);
    Eigen::ArrayXd pull = Eigen::ArrayXd::Zero(m_f.rows());
    for (const int edge : m_outOf[source]) {
        const int target = m_edges[edge].target;
        m_residuals.col(target) += m_w.col(edge).cwiseProduct(m_f.col(source));
        precision += m_w.col(edge).array().square() / m_noise.col(target).array();
        pull += m_w.col(edge).array() * m_residuals.col(target).array() / m_noise.col(target).array();
    }
    const Eigen::VectorXd roots = precision.sqrt();
    const Eigen::VectorXd drawn = prior.mean + prior.factor.draw(m_random);
    Eigen::MatrixXd covariance = roots.asDiagonal() * prior.covariance * roots.asDiagonal();
    covariance.diagonal().array() += 1;
    const Eigen::VectorXd gap =
        (pull / roots.array()).matrix() - roots.cwiseProduct(drawn) - normalVector(m_f.rows(), m_random);
    const Eigen::VectorXd weights = roots.cwiseProduct(Cholesky(std::move(covariance)).solve(gap));
    m_f.col(source) = drawn + prior.covariance * weights;
    for (const int edge : m_outOf[source])
        m_residuals.col(m_edges[edge].target) -= m_w.col(edge).cwiseProduct(m_f.col(source));
}

void Gibbs::sweep(bool kept)
{
    for (int type = 0; type < m_f.cols(); ++type) {
        if (!m_into[type].empty())
            drawEdgesOf(type);
    }
    for (int type = 0; type < m_f.cols(); ++type) {
        if (!m_outOf[type].empty())
            drawCurve(type);
    }
    if (!kept)
        return;
    const Eigen::MatrixXd onGrid = m_toGrid * m_w;
    m_sums += onGrid.array();
    m_squares += onGrid.array().square();
    for (int edge = 0; edge < onGrid.cols(); ++edge)
        m_edges[edge].averages.push_back(onGrid.col(edge).mean());
}

std::vector<EdgePosterior> Gibbs::posterior() const
{
    // What an edge's values at the samples leave open at each time of the grid, and in the average over it.
    const Kernel& kernel = m_options.edges.kernel;
    const Eigen::MatrixXd open =
        kernel.between(m_options.grid, m_options.grid) - m_toGrid * kernel.between(m_course->times, m_options.grid);
    const Eigen::ArrayXd variances = open.diagonal().array().max(0) + (m_options.edgeNoise * m_options.edgeNoise);
    Random random(m_options.seed, 1);
    std::vector<EdgePosterior> edges = m_edges;
    for (int at = 0; at < std::ssize(edges); ++at) {
        EdgePosterior& edge = edges[at];
        const auto draws = static_cast<double>(edge.averages.size());
        edge.mean = m_sums.col(at) / draws;
        edge.deviation =
            ((m_squares.col(at) / draws - edge.mean.square()).max(0) + m_scales[at] * m_scales[at] * variances).sqrt();
        for (double& average : edge.averages)
            average += m_scales[at] * std::sqrt(std::max(open.mean(), 0.0)) * random.normal();
    }
    return edges;
}

} // namespace tissuary::diisco
