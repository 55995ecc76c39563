#pragma once

#include <Eigen/Core>
#include <vector>

namespace tissuary {

/// 0 to `count - 1`.
std::vector<int> indices(int count);

/// The places of the `count` largest values (or of all, if there are fewer), largest first. Ties keep their order.
std::vector<int> largest(const Eigen::VectorXf& values, int count);

/// Zero if there are no values.
double median(std::vector<double> values);

/// Pearson's r. Zero if either is constant.
double correlation(const Eigen::VectorXf& first, const Eigen::VectorXf& second);

/// The chance that a positive scores above a negative, a tie counting half. One half if either is missing.
double areaUnderRoc(const std::vector<double>& positives, std::vector<double> negatives);

/// The agreement of two groupings with labels from 0: 1 if they are the same, and about 0 by chance.
double adjustedRandIndex(const std::vector<int>& first, const std::vector<int>& second);

/// The same groups, numbered from 0 by falling size.
std::vector<int> byFallingSize(std::vector<int> labels);

/// The places of each label from 0 to `count - 1`. Negative labels are left out.
std::vector<std::vector<int>> membersOf(const std::vector<int>& labels, int count);

/// The entropy, in nats, of the shares that these counts have.
float entropyOf(const Eigen::ArrayXf& counts);

/// The value below which `fraction` of the values lie, interpolated. Zero if there are none.
double quantile(std::vector<double> values, double fraction);

/// Ranks from 0, with ties at their mean.
Eigen::VectorXf ranksOf(const Eigen::VectorXf& values);

} // namespace tissuary
