#include "core/slides/Adjustment.h"

#include "core/slides/Level.h"

#include <cmath>

namespace tissuary {
namespace {

constexpr int levels = 256;

/// Maps optical densities to those that one stain alone would give (Ruifrok and Johnston, 2001).
class StainFilter {
public:
    explicit StainFilter(ImageAdjustment::Channel channel)
    {
        const cv::Vec3f haematoxylin(0.651F, 0.701F, 0.290F);
        const cv::Vec3f eosin(0.216F, 0.801F, 0.558F);
        const bool isEosin = channel == ImageAdjustment::Channel::Eosin;
        const cv::Vec3f& stain = isEosin ? eosin : haematoxylin;
        // The direction that sees neither the other stain nor what is left over of both.
        const cv::Vec3f across = (isEosin ? haematoxylin : eosin).cross(haematoxylin.cross(eosin));
        m_stepsPerDensity = (across * (stepsPerAmount / across.dot(stain))).t();
        for (int i = 0; i < levels; ++i)
            m_densities(i) = -std::log(static_cast<float>(std::max(i, 1)) / 255);
        for (int step = 0; step < m_colours.cols; ++step) {
            for (int c = 0; c < 3; ++c)
                m_colours(step)[c] =
                    cv::saturate_cast<uchar>(255 * std::exp(-stain[c] * static_cast<float>(step) / stepsPerAmount));
        }
    }

    void apply(cv::Mat3b& pixels) const
    {
        cv::Mat densities;
        cv::Mat steps;
        for (int y = 0; y < pixels.rows; ++y) {
            cv::LUT(pixels.row(y), m_densities, densities);
            cv::transform(densities, steps, m_stepsPerDensity);
            for (int x = 0; x < pixels.cols; ++x)
                pixels(y, x) = m_colours(std::clamp(cvRound(steps.at<float>(x)), 0, m_colours.cols - 1));
        }
    }

private:
    static constexpr float stepsPerAmount = 256;

    cv::Matx13f m_stepsPerDensity;
    cv::Mat1f m_densities = cv::Mat1f(1, levels);
    cv::Mat3b m_colours = cv::Mat3b(1, 8 * levels);
};

class AdjustedSlide final : public Slide {
public:
    AdjustedSlide(std::shared_ptr<const Slide> slide, const ImageAdjustment& adjustment) : m_slide(std::move(slide))
    {
        if (adjustment.channel != ImageAdjustment::Channel::All)
            m_stain.emplace(adjustment.channel);
        const double gain = std::pow(4, adjustment.contrast);
        for (int i = 0; i < levels; ++i)
            m_tones(i) = cv::saturate_cast<uchar>(127.5 + (gain * (i - 127.5 + (127.5 * adjustment.brightness))));
    }

    QSize sizePx() const override { return m_slide->sizePx(); }
    std::optional<double> umPerPx() const override { return m_slide->umPerPx(); }
    std::vector<Channel> channels() const override { return m_slide->channels(); }
    bool isDamaged() const override { return m_slide->isDamaged(); }

    Image read(const QRect& regionPx, int shrink) const override
    {
        Image image = m_slide->read(regionPx, shrink);
        if (image.rgb.empty())
            return image;
        cv::Mat3b pixels = pixelsOf(image);
        if (m_stain)
            m_stain->apply(pixels);
        cv::LUT(pixels, m_tones, pixels);
        return image;
    }

private:
    std::shared_ptr<const Slide> m_slide;
    std::optional<StainFilter> m_stain;
    cv::Mat1b m_tones = cv::Mat1b(1, levels);
};

} // namespace

std::shared_ptr<const Slide> adjusted(std::shared_ptr<const Slide> slide, const ImageAdjustment& adjustment)
{
    if (!slide || adjustment == ImageAdjustment{})
        return slide;
    return std::make_shared<AdjustedSlide>(std::move(slide), adjustment);
}

} // namespace tissuary
