#pragma once

#include "core/numerics/Random.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tissuary::simulate {

constexpr float fullTurn = 2 * std::numbers::pi_v<float>;

struct Point {
    float x = 0;
    float y = 0;

    Point operator+(Point other) const { return {.x = x + other.x, .y = y + other.y}; }
    Point operator-(Point other) const { return {.x = x - other.x, .y = y - other.y}; }
    Point operator*(float factor) const { return {.x = x * factor, .y = y * factor}; }
    float dot(Point other) const { return (x * other.x) + (y * other.y); }
    float length() const { return std::sqrt(dot(*this)); }
    /// Turned by a right angle.
    Point across() const { return {.x = -y, .y = x}; }
    static Point atAngle(float radians) { return {.x = std::cos(radians), .y = std::sin(radians)}; }
};

inline float between(Random& random, float low, float high)
{
    return low + ((high - low) * static_cast<float>(random.uniform()));
}

/// 0 up to `low`, 1 from `high`, and a straight line between.
inline float ramp(float value, float low, float high)
{
    return std::clamp((value - low) / (high - low), 0.0F, 1.0F);
}

inline float mix(float from, float to, float share)
{
    return from + ((to - from) * share);
}

/// Smooth random fields on the plane. Each `layer` is another field.
class Noise {
public:
    explicit Noise(Random random);

    /// Perlin's gradient noise, mostly from -1 to 1, with bumps about `size` across.
    float smooth(Point at, float size, int layer) const;
    /// The same with finer bumps on top.
    float rough(Point at, float size, int layer) const;
    /// `at`, pushed about by up to `distance`.
    Point warped(Point at, float size, float distance, int layer) const;
    /// A unit vector that belongs to a point of the integer lattice.
    Point lattice(int column, int row) const
    {
        return m_gradients[((row & (side - 1)) * side) + (column & (side - 1))];
    }

private:
    static constexpr int side = 256;
    std::vector<Point> m_gradients;
};

inline float Noise::smooth(Point at, float size, int layer) const
{
    // The lattice is turned so that it does not line up with the image, and shifted to stay positive.
    const auto shift = static_cast<float>(layer);
    const float x = (((0.8F * at.x) + (0.6F * at.y)) * (1 / size)) + 4096 + (37.3F * shift);
    const float y = (((0.8F * at.y) - (0.6F * at.x)) * (1 / size)) + 4096 + (91.7F * shift);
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

} // namespace tissuary::simulate
