#pragma once

#include <opencv2/core.hpp>

namespace tissuary {

/// A tile's components as the channels of a matrix of `type`. Empty if it is damaged, or not what was expected.
cv::Mat decodeJpeg2000(const std::vector<uchar>& bytes, cv::Size tileSize, int type);

} // namespace tissuary
