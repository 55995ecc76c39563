#include "core/simulate/Noise.h"

namespace tissuary::simulate {

Noise::Noise(Random random) : m_gradients(side * side)
{
    for (Point& gradient : m_gradients)
        gradient = Point::atAngle(between(random, 0, fullTurn));
}

float Noise::smooth(Point at, float size, int layer) const
{
    // The lattice is turned so that it does not line up with the image, and shifted to stay positive.
    const auto shift = static_cast<float>(layer);
    const float x = (((0.8F * at.x) + (0.6F * at.y)) / size) + 4096 + (37.3F * shift);
    const float y = (((0.8F * at.y) - (0.6F * at.x)) / size) + 4096 + (91.7F * shift);
    const auto column = static_cast<int>(x);
    const auto row = static_cast<int>(y);
    const float u = x - static_cast<float>(column);
    const float v = y - static_cast<float>(row);
    const auto ease = [](float t) { return t * t * (3 - (2 * t)); };
    const float top = mix(lattice(column, row).dot({u, v}), lattice(column + 1, row).dot({u - 1, v}), ease(u));
    const float bottom =
        mix(lattice(column, row + 1).dot({u, v - 1}), lattice(column + 1, row + 1).dot({u - 1, v - 1}), ease(u));
    return 2 * mix(top, bottom, ease(v));
}

float Noise::rough(Point at, float size, int layer) const
{
    return (0.8F * smooth(at, size, layer)) + (0.35F * smooth(at.across(), size / 2.3F, layer + 50)) +
           (0.14F * smooth(at, size / 5.1F, layer + 100));
}

Point Noise::warped(Point at, float size, float distance, int layer) const
{
    return at + (Point{.x = smooth(at, size, layer), .y = smooth(at, size, layer + 150)} * distance);
}

} // namespace tissuary::simulate
