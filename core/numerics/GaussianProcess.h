#pragma once

#include "core/numerics/Random.h"
#include <Eigen/Core>
#include <functional>

namespace tissuary {

/// A smooth function's covariance: `variance * exp(-(t - t')^2 / (2 length^2))`.
struct Kernel {
    double length = 1;
    double variance = 1;

    Eigen::MatrixXd between(const Eigen::VectorXd& rows, const Eigen::VectorXd& columns) const;
};

/// The factor of a symmetric, positive definite matrix. Throws std::runtime_error if it is not.
class Cholesky {
public:
    explicit Cholesky(Eigen::MatrixXd matrix);

    const Eigen::MatrixXd& lower() const { return m_lower; }
    Eigen::VectorXd solve(const Eigen::VectorXd& right) const;
    Eigen::MatrixXd solveAll(const Eigen::MatrixXd& right) const;
    /// The logarithm of the density at `values`, up to a constant, of a normal distribution around zero.
    double logDensity(const Eigen::VectorXd& values) const;
    /// A draw from that distribution.
    Eigen::VectorXd draw(Random& random) const;

private:
    Eigen::MatrixXd m_lower;
};

Eigen::VectorXd normalVector(Eigen::Index size, Random& random);

struct Posterior {
    Eigen::VectorXd mean;
    Eigen::MatrixXd covariance;
};

/// The function at the times `at`, given `values` at `times` with independent noise of those variances.
Posterior regress(const Kernel& kernel, const Eigen::VectorXd& times, const Eigen::VectorXd& values,
                  const Eigen::VectorXd& noise, const Eigen::VectorXd& at);

/// A positive number to search for, between bounds. Its logarithm is held near that of `usual`, with that spread.
struct Unknown {
    double usual = 1;
    double least = 1;
    double most = 1;
    double spread = 1;
};

/// The most probable values, by a compass search on their logarithms.
std::vector<double> mostProbable(const std::vector<Unknown>& unknowns,
                                 const std::function<double(const std::vector<double>&)>& logLikelihood);

} // namespace tissuary
