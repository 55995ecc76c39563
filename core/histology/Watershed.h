#pragma once

#include <opencv2/core.hpp>

namespace tissuary::histology {

/// Parts `mask` among the peaks of `heights` that rise `leastRise` above their saddles. Labels count from 1, with gaps.
/// The mask's border must be empty. Returns a bound on the labels.
int watershed(const cv::Mat1f& heights, const cv::Mat1b& mask, float leastRise, cv::Mat1i& labels);

} // namespace tissuary::histology
