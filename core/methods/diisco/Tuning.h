#pragma once

#include "core/numerics/Checkpoint.h"
#include "core/numerics/GaussianProcess.h"
#include <optional>

namespace tissuary::diisco {

/// One condition's samples, as the model sees them.
struct Course {
    Eigen::VectorXd times;
    Eigen::MatrixXd values;   ///< Samples x types, around zero.
    Eigen::MatrixXd counting; ///< Likewise: the variance that counting few cells adds.
};

/// A smooth function, and the standard deviation of the noise around it.
struct Smoothness {
    Kernel kernel;
    double noise = 0;
};

/// What is set is not chosen from the data.
struct Fixed {
    std::optional<double> length{};
    std::optional<double> variance{};
    std::optional<double> noise{};
};

/// For each type, by marginal likelihood. Each is held near what suits all types together.
std::vector<Smoothness> tuneCurves(const Course& course, const Fixed& fixed = {},
                                   const Checkpoint& checkpoint = unwatched);

/// That of the edges, with the noise of the values around their prediction. `prior` is targets x sources.
Smoothness tuneEdges(const Course& course, const Eigen::MatrixXd& prior, const std::vector<Smoothness>& curves,
                     const Fixed& fixed = {}, const Checkpoint& checkpoint = unwatched);

/// One type's curve at the times `at`.
Posterior curveOf(const Course& course, int type, const Smoothness& smoothness, const Eigen::VectorXd& at);

} // namespace tissuary::diisco
