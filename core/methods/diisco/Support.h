#pragma once

#include "core/numerics/Checkpoint.h"
#include "core/numerics/Workers.h"
#include <Eigen/Core>

namespace tissuary::diisco {

/// The evidence that two types' abundances are correlated, against smooth and independent ones of which, as in any
/// count of cells, only the ratios are seen. Both matrices are types x types, and symmetric.
struct Support {
    Eigen::MatrixXd bayesFactors;
    Eigen::MatrixXd correlations; ///< Of the logarithms of the abundances, if they are correlated.
    bool possible = false;        ///< False if there are too few types, times or changes to show any.
};

constexpr double leastBayesFactor = 3;

/// Counts like these, at the same times and totals, of types that change as smoothly but each on its own.
std::vector<Eigen::MatrixXd> independentCourses(const Eigen::VectorXd& times, const Eigen::MatrixXd& counts, int count,
                                                std::uint64_t seed, const Checkpoint& checkpoint = unwatched);

/// `counts` is samples x types.
Support supportOf(const Eigen::VectorXd& times, const Eigen::MatrixXd& counts, std::uint64_t seed, Workers& workers,
                  const Checkpoint& checkpoint = unwatched);

} // namespace tissuary::diisco
