#include "core/numerics/GaussianProcess.h"

#include <Eigen/Cholesky>
#include <algorithm>
#include <stdexcept>

namespace tissuary {

Eigen::MatrixXd Kernel::between(const Eigen::VectorXd& rows, const Eigen::VectorXd& columns) const
{
    const Eigen::ArrayXXd gaps = (rows.replicate(1, columns.size()).rowwise() - columns.transpose()) / length;
    // The floor keeps products of these from becoming slow denormal numbers.
    return variance * (-0.5 * gaps.square()).max(-60).exp();
}

Cholesky::Cholesky(Eigen::MatrixXd matrix) : m_lower(std::move(matrix))
{
    if (Eigen::LLT<Eigen::Ref<Eigen::MatrixXd>>(m_lower).info() != Eigen::Success)
        throw std::runtime_error("a covariance matrix is not positive definite");
    m_lower.triangularView<Eigen::StrictlyUpper>().setZero();
}

Eigen::VectorXd Cholesky::solve(const Eigen::VectorXd& right) const
{
    return m_lower.transpose().triangularView<Eigen::Upper>().solve(
        m_lower.triangularView<Eigen::Lower>().solve(right));
}

Eigen::MatrixXd Cholesky::solveAll(const Eigen::MatrixXd& right) const
{
    Eigen::MatrixXd solution(right.rows(), right.cols());
    for (int column = 0; column < right.cols(); ++column)
        solution.col(column) = solve(right.col(column));
    return solution;
}

double Cholesky::logDensity(const Eigen::VectorXd& values) const
{
    return (-0.5 * values.dot(solve(values))) - m_lower.diagonal().array().log().sum();
}

Eigen::VectorXd Cholesky::draw(Random& random) const
{
    return m_lower * normalVector(m_lower.cols(), random);
}

Eigen::VectorXd normalVector(Eigen::Index size, Random& random)
{
    Eigen::VectorXd values(size);
    std::ranges::generate(values, [&random] { return random.normal(); });
    return values;
}

Posterior regress(const Kernel& kernel, const Eigen::VectorXd& times, const Eigen::VectorXd& values,
                  const Eigen::VectorXd& noise, const Eigen::VectorXd& at)
{
    Eigen::MatrixXd seen = kernel.between(times, times);
    seen.diagonal() += noise;
    const Eigen::MatrixXd across = kernel.between(times, at);
    const Eigen::MatrixXd gains = Cholesky(seen).solveAll(across).transpose();
    return {.mean = gains * values, .covariance = kernel.between(at, at) - gains * across};
}

std::vector<double> mostProbable(const std::vector<Unknown>& unknowns,
                                 const std::function<double(const std::vector<double>&)>& logLikelihood)
{
    const auto score = [&](const std::vector<double>& values) {
        double sum = logLikelihood(values);
        for (std::size_t i = 0; i < values.size(); ++i)
            sum -= 0.5 * std::pow(std::log(values[i] / unknowns[i].usual) / unknowns[i].spread, 2);
        return sum;
    };
    std::vector<double> best(unknowns.size());
    std::ranges::transform(unknowns, best.begin(),
                           [](const Unknown& each) { return std::clamp(each.usual, each.least, each.most); });
    double bestScore = score(best);
    for (double factor = 4; factor > 1.03;) {
        bool moved = false;
        for (std::size_t move = 0; move < 2 * best.size(); ++move) {
            const std::size_t i = move / 2;
            std::vector<double> tried = best;
            tried[i] =
                std::clamp(move % 2 == 0 ? best[i] / factor : best[i] * factor, unknowns[i].least, unknowns[i].most);
            if (const double triedScore = tried != best ? score(tried) : bestScore; triedScore > bestScore + 1e-6) {
                best = tried;
                bestScore = triedScore;
                moved = true;
            }
        }
        factor = moved ? factor : std::sqrt(factor);
    }
    return best;
}

} // namespace tissuary
