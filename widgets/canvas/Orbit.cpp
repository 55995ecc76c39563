#include "widgets/canvas/Orbit.h"

#include <QtMath>

namespace tissuary {
namespace {

class Turning final : public Drag {
public:
    Turning(CanvasView& view, const QPointF& px, Orbit& orbit, std::function<void()> turned)
        : Drag(view, px, SelectMode::Replace), m_orbit(orbit), m_turned(std::move(turned)), m_lastPx(px)
    {
    }

private:
    void dragTo(const QPointF& px) override
    {
        const QPointF degrees = 0.5 * (px - std::exchange(m_lastPx, px));
        m_orbit = {m_orbit.aroundDegrees + degrees.x(), std::clamp(m_orbit.aboveDegrees + degrees.y(), -90.0, 90.0)};
        m_turned();
    }

    Orbit& m_orbit;
    std::function<void()> m_turned;
    QPointF m_lastPx;
};

} // namespace

QVector3D Orbit::project(const QVector3D& point) const
{
    const auto around = static_cast<float>(qDegreesToRadians(aroundDegrees));
    const auto above = static_cast<float>(qDegreesToRadians(aboveDegrees));
    const float near = (point.z() * std::cos(around)) - (point.x() * std::sin(around));
    return {(point.x() * std::cos(around)) + (point.z() * std::sin(around)),
            (near * std::sin(above)) - (point.y() * std::cos(above)),
            (near * std::cos(above)) + (point.y() * std::sin(above))};
}

std::unique_ptr<Gesture> beginOrbit(CanvasView& view, const QPointF& px, Orbit& orbit, std::function<void()> turned)
{
    return std::make_unique<Turning>(view, px, orbit, std::move(turned));
}

} // namespace tissuary
