#include "core/histology/Stains.h"

#include <algorithm>
#include <cmath>

namespace tissuary::histology {
namespace {

float quantile(std::vector<float> values, double fraction)
{
    const auto place = values.begin() + std::lround(fraction * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, place);
    return *place;
}

/// The optical density of each level of each channel, against the brightest that is common in the picture.
cv::Mat3f densityTable(const cv::Mat3b& rgb)
{
    constexpr int levels = 256;
    const int stride = 1 + (std::max(rgb.rows, rgb.cols) / 300);
    cv::Mat3f table(1, levels);
    for (int channel = 0; channel < 3; ++channel) {
        std::vector<float> values;
        for (int y = 0; y < rgb.rows; y += stride) {
            for (int x = 0; x < rgb.cols; x += stride)
                values.push_back(rgb(y, x)[channel]);
        }
        const float white = quantile(values, 0.995) + 1;
        for (int level = 0; level < levels; ++level)
            table(level)[channel] = std::log(white / static_cast<float>(level + 1));
    }
    return table;
}

/// The two most extreme hues among the densities, the one that takes up more red first; or their one hue.
std::vector<cv::Vec3f> stainColours(const std::vector<cv::Vec3f>& densities)
{
    constexpr float leastAngle = 0.05F;
    cv::Matx33f moments;
    for (const cv::Vec3f& density : densities)
        moments += density * density.t();
    cv::Mat1f strengths;
    cv::Mat1f axes;
    cv::eigen(moments, strengths, axes);
    const cv::Vec3f along = cv::Vec3f(axes[0]) * (cv::sum(axes.row(0))[0] < 0 ? -1.0F : 1.0F);
    const cv::Vec3f across(axes[1]);
    std::vector<float> angles(densities.size());
    std::ranges::transform(densities, angles.begin(), [&](const cv::Vec3f& density) {
        return std::atan2(density.dot(across), density.dot(along));
    });
    const float low = quantile(angles, 0.003);
    const float high = quantile(angles, 0.997);
    if (high - low < leastAngle)
        return {along};
    std::vector<cv::Vec3f> colours{along * std::cos(low) + across * std::sin(low),
                                   along * std::cos(high) + across * std::sin(high)};
    if (colours[0][0] < colours[1][0])
        std::swap(colours[0], colours[1]);
    return colours;
}

cv::Mat1f amountOf(const cv::Vec3f& reading, const std::vector<cv::Vec3f>& densities, const cv::Mat3b& rgb,
                   const cv::Mat3f& table)
{
    std::vector<float> amounts(densities.size());
    std::ranges::transform(densities, amounts.begin(), [&](const cv::Vec3f& density) { return density.dot(reading); });
    const cv::Matx13f scaled = (reading / std::max(quantile(amounts, 0.997), 0.01F)).t();
    cv::Mat1f amount(rgb.size());
    cv::Mat row;
    for (int y = 0; y < rgb.rows; ++y) {
        cv::LUT(rgb.row(y), table, row);
        cv::transform(row, amount.row(y), scaled);
    }
    // Ink, folds and a blacked-out background are darker than any stain.
    cv::min(amount, 1.5, amount);
    return amount;
}

} // namespace

std::optional<Stains> separateStains(const cv::Mat3b& rgb, const std::vector<cv::Point>& tissue)
{
    constexpr double faintest = 0.12;
    constexpr std::size_t fewestPixels = 20;
    const cv::Mat3f table = densityTable(rgb);
    std::vector<cv::Vec3f> densities;
    for (const cv::Point& place : tissue) {
        const cv::Vec3b& pixel = rgb(place);
        const cv::Vec3f density(table(pixel[0])[0], table(pixel[1])[1], table(pixel[2])[2]);
        if (cv::sum(density)[0] > 0 && cv::norm(density) >= faintest)
            densities.push_back(density);
    }
    if (densities.size() < fewestPixels)
        return std::nullopt;

    const std::vector<cv::Vec3f> colours = stainColours(densities);
    if (colours.size() == 1)
        return Stains{.haematoxylin = amountOf(colours[0], densities, rgb, table), .eosin = {}};
    // Each stain is read along the direction that does not see the other.
    const auto amount = [&](const cv::Vec3f& own, const cv::Vec3f& other) {
        const cv::Vec3f reading = own - other * own.dot(other);
        return amountOf(reading / reading.dot(own), densities, rgb, table);
    };
    return Stains{.haematoxylin = amount(colours[0], colours[1]), .eosin = amount(colours[1], colours[0])};
}

} // namespace tissuary::histology
