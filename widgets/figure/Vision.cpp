#include "widgets/figure/Vision.h"

#include <array>
#include <cmath>
#include <span>

namespace tissuary {

QImage seenWith(Vision vision, QImage image)
{
    if (vision == Vision::Usual)
        return image;
    constexpr std::array<std::array<double, 9>, 3> mixes{
        {{0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.011820, 0.042940, 0.968881},
         {0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998},
         {1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.303900}}};
    const std::array<double, 9>& mix = mixes[static_cast<std::size_t>(vision) - 1];
    constexpr double gamma = 2.2;
    std::array<double, 256> light{};
    for (std::size_t level = 0; level < light.size(); ++level)
        light[level] = std::pow(static_cast<double>(level) / 255, gamma);
    image.convertTo(QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.scanLine(y)), image.width())) {
            const auto channel = [&](std::size_t first) {
                const double sum = (mix[first] * light[qRed(pixel)]) + (mix[first + 1] * light[qGreen(pixel)]) +
                                   (mix[first + 2] * light[qBlue(pixel)]);
                return qRound(255 * std::pow(std::clamp(sum, 0.0, 1.0), 1 / gamma));
            };
            pixel = qRgb(channel(0), channel(3), channel(6));
        }
    }
    return image;
}

} // namespace tissuary
