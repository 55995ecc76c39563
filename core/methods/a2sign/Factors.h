#pragma once

#include "core/methods/a2sign/Tensor.h"

namespace tissuary::a2sign {

/// A non-negative CP model, with a column for each component. The subjects' carry the scale.
struct Factors {
    Eigen::MatrixXf groups;
    Eigen::MatrixXf subjects;
    Eigen::MatrixXf genes;
    double error = 1; ///< Relative to the size of the values.
};

/// By hierarchical alternating least squares, on the slots that are there. `poll` is called between sweeps.
Factors factorise(
    const Slots& filled, int groupCount, int subjectCount, int rank, Random& random,
    const std::function<void()>& poll = [] {});

/// The inverse Herfindahl index: how many entries count, from 1 to all. Zero for a vector of zeros.
double effectiveCount(const Eigen::VectorXf& values);

} // namespace tissuary::a2sign
