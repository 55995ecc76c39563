#include "core/simulate/Noise.h"

namespace tissuary::simulate {

Noise::Noise(Random random) : m_gradients(side * side)
{
    for (Point& gradient : m_gradients)
        gradient = Point::atAngle(between(random, 0, fullTurn));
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
