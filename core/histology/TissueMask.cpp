#include "core/histology/TissueMask.h"

#include "core/regions/Contours.h"
#include "core/slides/Level.h"

#include <bit>
#include <opencv2/imgproc.hpp>

namespace tissuary {
namespace {

int shrinkTo(const Slide& slide, int sidePx)
{
    return static_cast<int>(
        std::bit_ceil(static_cast<unsigned>(1 + (std::max(slide.sizePx().width(), slide.sizePx().height()) / sidePx))));
}

cv::Mat1b tissueMask(const Slide& slide, int shrink)
{
    Image image = slide.read({{}, slide.sizePx()}, shrink);
    cv::Mat3b pixels = pixelsOf(image);
    cv::GaussianBlur(pixels, pixels, {}, 1);
    std::array<cv::Mat1b, 3> planes;
    cv::split(pixels, planes.data());
    const cv::Mat1b brightest = cv::max(cv::max(planes[0], planes[1]), planes[2]);
    if (isFluorescent(slide)) {
        cv::GaussianBlur(brightest, brightest, {}, 2);
        cv::Mat unused;
        return brightest > std::max(6.0, cv::threshold(brightest, unused, 0, 1, cv::THRESH_OTSU) / 3);
    }
    // A stain has a hue that glass lacks, even under a tinted lamp, or else is dark. Black is no tissue.
    const cv::Mat1b darkest = cv::min(cv::min(planes[0], planes[1]), planes[2]);
    const cv::Mat1b lightest = darkest > 0.9 * *std::ranges::max_element(darkest.data, darkest.data + darkest.total());
    cv::Scalar glass = cv::mean(pixels, lightest);
    if (glass[1] < 0.9 * std::max(glass[0], glass[2]) || glass[1] < 150)
        glass = cv::Scalar::all(245);
    const cv::Mat1b stained =
        (planes[0] < 0.9 * glass[0]) | (planes[1] < 0.91 * glass[1]) | (planes[2] < 0.9 * glass[2]);
    return stained & (brightest > 30);
}

/// Of the pixels that are 1, without the islands and holes that have fewer than `leastPixels`.
Shape outlineOf(cv::Mat1f field, const QPoint& origin, int shrink, double leastPixels)
{
    cv::GaussianBlur(field, field, {}, 1.2);
    Lattice lattice(QRectF(origin + QPointF(shrink / 2.0, shrink / 2.0), QSizeF(0, 0)), 0, shrink, 1);
    lattice.width = field.cols;
    lattice.height = field.rows;
    std::vector<Ring> rings = lattice.contours({field[0], field.total()}, 0.5F);
    std::erase_if(rings,
                  [&](const Ring& ring) { return Shape::ofRings({ring}).area() < leastPixels * shrink * shrink; });
    return Shape::ofRings(rings).simplified(0.5 * shrink);
}

} // namespace

bool isFluorescent(const Slide& slide)
{
    if (slide.channels().empty())
        return false;
    Image image = slide.read({{}, slide.sizePx()}, shrinkTo(slide, 512));
    return cv::sum(cv::mean(pixelsOf(image)))[0] < 3 * 110;
}

Shape detectTissue(const Slide& slide)
{
    const int shrink = shrinkTo(slide, 1600);
    const cv::Mat1b mask = tissueMask(slide, shrink);
    cv::Mat1f field;
    cv::morphologyEx(mask, mask, cv::MORPH_CLOSE, cv::getStructuringElement(cv::MORPH_ELLIPSE, {9, 9}));
    mask.convertTo(field, CV_32F, 1.0 / 255);
    // Dust, and the holes of fat and vessels, are left out.
    return outlineOf(field, {}, shrink, std::max(0.002 * cv::countNonZero(mask), 30.0));
}

std::vector<QRect> piecesOfTissue(const Slide& slide, int sidePx, int count)
{
    const int shrink = shrinkTo(slide, 1024);
    const cv::Mat1b mask = tissueMask(slide, shrink);
    const QRect whole({}, slide.sizePx());
    std::vector<std::pair<double, QRect>> pieces;
    double fullest = 0;
    const int step = std::max(sidePx, 8 * shrink);
    for (int y = 0; y < whole.height(); y += step) {
        for (int x = 0; x < whole.width(); x += step) {
            const cv::Rect box =
                cv::Rect(x / shrink, y / shrink, std::max(1, sidePx / shrink), std::max(1, sidePx / shrink)) &
                cv::Rect({}, mask.size());
            pieces.emplace_back(cv::countNonZero(mask(box)), QRect(x, y, sidePx, sidePx) & whole);
            fullest = std::max(fullest, pieces.back().first);
        }
    }
    std::erase_if(pieces, [fullest](const auto& piece) { return piece.first < fullest / 2; });
    std::vector<QRect> some(std::min<std::size_t>(count, pieces.size()));
    for (std::size_t at = 0; at < some.size(); ++at)
        some[at] = pieces[((2 * at) + 1) * pieces.size() / (2 * some.size())].second;
    return some;
}

Shape wandShape(const Slide& slide, const std::vector<QPointF>& trail, double radiusPx)
{
    const int shrink = static_cast<int>(std::bit_floor(static_cast<unsigned>(std::max(1.0, radiusPx / 60))));
    const auto radius = static_cast<int>(std::max(radiusPx, 8.0));
    std::vector<Shape> parts;
    for (const QPointF& point : trail) {
        const QPoint corner = (point.toPoint() - QPoint(radius, radius)) / shrink * shrink;
        const QRect box = QRect(corner, QSize(2 * radius, 2 * radius)) & QRect({}, slide.sizePx());
        if (!box.contains(point.toPoint()))
            continue;
        Image image = slide.read(box, shrink);
        cv::Mat3b pixels = pixelsOf(image);
        cv::GaussianBlur(pixels, pixels, {}, 2.5);
        cv::Scalar mean;
        cv::Scalar spread;
        cv::meanStdDev(pixels, mean, spread);
        const cv::Point seed((point.toPoint().x() - box.x()) / shrink, (point.toPoint().y() - box.y()) / shrink);
        cv::Mat1b mask(pixels.rows + 2, pixels.cols + 2, 2);
        cv::circle(mask, seed + cv::Point(1, 1), radius / shrink, 0, cv::FILLED);
        const cv::Scalar reach = spread + cv::Scalar::all(4);
        cv::floodFill(pixels, mask, seed, {}, nullptr, reach, reach,
                      4U | (1U << 8U) | cv::FLOODFILL_MASK_ONLY | cv::FLOODFILL_FIXED_RANGE);
        cv::Mat1f field;
        cv::Mat(mask(cv::Rect({1, 1}, pixels.size())) == 1).convertTo(field, CV_32F, 1.0 / 255);
        parts.push_back(outlineOf(field, box.topLeft(), shrink, 30));
    }
    return Shape::ofAll(parts);
}

} // namespace tissuary
