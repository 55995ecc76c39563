#pragma once

#include <opencv2/core.hpp>
#include <optional>
#include <vector>

namespace tissuary::histology {

/// How much of each stain a pixel holds, where 1 is the strongest that is common in this tissue.
struct Stains {
    cv::Mat1f haematoxylin;
    cv::Mat1f eosin; ///< Empty if the picture has one hue, as a grey one does.
};

/// Finds the picture's own two stains among the `tissue` pixels (Macenko et al. 2009), and scales them, so that neither
/// the dyes' hue nor their strength nor the lamp matters. Unset if those pixels are all alike.
std::optional<Stains> separateStains(const cv::Mat3b& rgb, const std::vector<cv::Point>& tissue);

} // namespace tissuary::histology
