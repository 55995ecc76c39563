#pragma once

#include "core/slides/Level.h"
#include "core/slides/SlideFile.h"
#include <opencv2/imgproc.hpp>

namespace tissuary::testing {

inline std::shared_ptr<const Slide> slideAt(const QString& path)
{
    Progress progress;
    return openSlide(path, progress);
}

/// All of the slide if `region` is null.
inline cv::Mat3b pixels(const Slide& slide, int shrink = 1, const QRect& region = {})
{
    Image image = slide.read(region.isNull() ? QRect({}, slide.sizePx()) : region, shrink);
    return pixelsOf(image).clone();
}

/// Random colours that change over about `grainPx`.
inline cv::Mat3b clouds(cv::Size size, int grainPx, int seed = 1)
{
    cv::Mat3b picture(size / grainPx);
    cv::RNG(seed).fill(picture, cv::RNG::UNIFORM, 0, 256);
    cv::resize(picture, picture, size);
    return picture;
}

inline cv::Mat3b resized(const cv::Mat3b& picture, cv::Size size)
{
    cv::Mat3b result;
    cv::resize(picture, result, size, 0, 0, cv::INTER_AREA);
    return result;
}

inline double meanDifference(const cv::Mat3b& a, const cv::Mat3b& b)
{
    return a.size() == b.size() ? cv::norm(a, b, cv::NORM_L1) / (3 * a.size().area()) : 255;
}

} // namespace tissuary::testing
