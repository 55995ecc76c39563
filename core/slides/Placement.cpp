#include "core/slides/Alignment.h"

#include "core/data/Tr.h"
#include "core/slides/Level.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <opencv2/imgproc.hpp>

namespace tissuary {
namespace {

constexpr int sketchSidePx = 96;
constexpr double leastLikeness = 0.5;
/// A pixel size worked out from the spots' pitch is about this inexact.
constexpr double pixelSizeTolerance = 0.03;

/// The top left part of a picture in grey, without the broad shading that any two sections share.
cv::Mat1f sketch(const Slide& slide, QSizeF extentPx)
{
    const QRect region = QRect({}, extentPx.toSize().expandedTo({1, 1})) & QRect({}, slide.sizePx());
    const unsigned shrink = std::max(region.width(), region.height()) / (4 * sketchSidePx);
    Image image = slide.read(region, static_cast<int>(std::bit_floor(std::max(1U, shrink))));
    cv::Mat grey;
    cv::cvtColor(pixelsOf(image), grey, cv::COLOR_RGB2GRAY);
    grey.convertTo(grey, CV_32F);
    cv::resize(grey, grey, {sketchSidePx, sketchSidePx}, 0, 0, cv::INTER_AREA);
    cv::Mat shading;
    cv::GaussianBlur(grey, shading, {}, sketchSidePx / 16.0);
    return grey - shading;
}

/// Whether the slide, at `scale` full-resolution pixels for each of its own, shows what the section's image does.
bool looksAlike(const Slide& slide, double scale, const Section& section, QSizeF fullSize)
{
    const QSizeF shared = fullSize.boundedTo(QSizeF(slide.sizePx()) * scale);
    const cv::Mat1f a = sketch(slide, shared / scale);
    const cv::Mat1f b = sketch(*slideOf(section.image), shared * section.imageScale);
    // Fluorescence is bright where a stain is dark.
    return std::abs(a.dot(b)) >= leastLikeness * cv::norm(a) * cv::norm(b);
}

std::optional<double> scaleByPixelSizes(const Slide& slide, const Section& section)
{
    if (!slide.umPerPx() || !section.umPerFullResPx)
        return std::nullopt;
    const double scale = *slide.umPerPx() / *section.umPerFullResPx;
    return std::abs(scale - 1) <= pixelSizeTolerance ? 1 : scale;
}

double scaleByImage(const Slide& slide, const Section& section, QStringList& warnings)
{
    const QSizeF fullSize = QSizeF(section.image->width, section.image->height) / section.imageScale;
    const QSizeF size = slide.sizePx();
    const auto coversAt = [&](double scale) {
        const QSizeF excess = (size * scale) - fullSize;
        return std::max(std::abs(excess.width()), std::abs(excess.height())) <=
               (1.5 / section.imageScale) + std::abs(scale - 1);
    };
    // The longer side of a reduced image is the one that was not rounded.
    const double resized =
        size.width() > size.height() ? fullSize.width() / size.width() : fullSize.height() / size.height();
    std::vector<double> candidates;
    if (coversAt(1))
        candidates.push_back(1);
    if (coversAt(resized))
        candidates.push_back(resized);
    const std::optional<double> measured = scaleByPixelSizes(slide, section);
    if (measured)
        candidates.push_back(*measured);
    candidates.push_back(1);
    const auto alike =
        std::ranges::find_if(candidates, [&](double scale) { return looksAlike(slide, scale, section, fullSize); });
    if (alike != candidates.end())
        return *alike;
    warnings << Tr::tr(
        "The scan does not look like this section's own image. Check that it belongs to this sample, and "
        "correct its position with the Align tool.");
    return coversAt(1) ? 1 : measured.value_or(candidates.front());
}

} // namespace

Placement placeSlide(const Slide& slide, const Section& section)
{
    QStringList warnings;
    const double scale =
        section.image ? scaleByImage(slide, section, warnings) : scaleByPixelSizes(slide, section).value_or(1);
    const QRectF covered({}, QSizeF(slide.sizePx()) * scale);
    const auto outside =
        std::ranges::count_if(section.fullResPx, [&](const QPointF& p) { return !covered.contains(p); });
    if (outside > 0) {
        warnings << Tr::tr(
                        "Spots that fall outside the scan: %1 of %2. Check that it belongs to this sample, and correct "
                        "its position with the Align tool.")
                        .arg(QString::number(outside), QString::number(section.fullResPx.size()));
    }
    return {.slideToFullRes = {.m11 = scale, .m22 = scale}, .warnings = warnings};
}

} // namespace tissuary
