#pragma once

#include "core/methods/starfysh/model/LinearMixture.h"

namespace tissuary::starfysh {

/// For each spot, the root mean square of its genes' relative departures from the mixture, beyond counting noise and
/// weighted by their expected counts. 0 is a perfect fit; at 1 a typical gene is off by as much as is expected of it.
Eigen::VectorXf misfitOf(const Counts& counts, const Mixture& mixture, Workers& workers);

struct Uncertainty {
    RowMatrix deviations;       ///< Spots x states: the posterior standard deviation of each share.
    Eigen::MatrixXd covariance; ///< States x states: the posterior covariance of a spot's shares, averaged.
};

/// Laplace's approximation, given the profiles, from each spot's own counts. A spot's misfit widens it.
Uncertainty uncertaintyOf(const Counts& counts, const Mixture& mixture, const Eigen::VectorXf& misfit, Workers& workers,
                          const Checkpoint& checkpoint = unwatched);

/// Both are spots x states.
struct Intervals {
    RowMatrix lower;
    RowMatrix upper;
};

/// 95% intervals, from the `deviations` that counting leaves and the error of the profiles themselves.
Intervals intervalsOf(const RowMatrix& shares, const RowMatrix& deviations);

/// Whether two states' shares rise and fall as one, or the counts tell their sum but not their difference.
bool areConfused(int first, int second, const RowMatrix& shares, const Uncertainty& uncertainty);

/// Each spot's counts over the median of its sample, averaged with the spots around it.
Eigen::VectorXf densityOf(const Counts& counts, const std::vector<int>& samples, const Tissue& tissue);

/// The entropy of the samples among each spot's `nearest`: 0 if they are all of one sample, and 1
/// if they are as mixed as the whole. There are two samples or more.
Eigen::VectorXf mixingEntropy(const Neighbours& nearest, const std::vector<int>& samples);

} // namespace tissuary::starfysh
