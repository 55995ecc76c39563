#include "core/slides/Alignment.h"

#include <cmath>

namespace tissuary {
namespace {

/// Sums of products of the landmarks' offsets from their centres: (x, y) as they lie now, (u, v) as they should.
struct Moments {
    double xx = 0;
    double xy = 0;
    double yy = 0;
    double xu = 0;
    double yu = 0;
    double xv = 0;
    double yv = 0;
};

/// Whether a map neither flattens the plane nor leaves the range of numbers.
bool isSound(const Affine& a)
{
    const double size = (a.m11 * a.m11) + (a.m12 * a.m12) + (a.m21 * a.m21) + (a.m22 * a.m22);
    return size > 1e-12 && std::abs((a.m11 * a.m22) - (a.m12 * a.m21)) > 1e-3 * size && std::isfinite(size);
}

/// The fullest correction that the landmarks determine, without its shift.
Affine correctionOf(const Moments& m)
{
    const double spread = m.xx + m.yy;
    if (spread < 1e-12)
        return {};
    // In a strip under a fiftieth as wide as it is long, a slip of the hand would decide the stretch across it.
    const double determinant = (m.xx * m.yy) - (m.xy * m.xy);
    if (determinant > 4e-4 * spread * spread) {
        const Affine full{.m11 = ((m.xu * m.yy) - (m.yu * m.xy)) / determinant,
                          .m12 = ((m.xv * m.yy) - (m.yv * m.xy)) / determinant,
                          .m21 = ((m.yu * m.xx) - (m.xu * m.xy)) / determinant,
                          .m22 = ((m.yv * m.xx) - (m.xv * m.xy)) / determinant};
        if (isSound(full))
            return full;
    }
    const double along = (m.xu + m.yv) / spread;
    const double across = (m.xv - m.yu) / spread;
    const Affine turn{.m11 = along, .m12 = across, .m21 = -across, .m22 = along};
    return isSound(turn) ? turn : Affine{};
}

} // namespace

Affine alignedBy(const std::vector<Landmark>& landmarks, const Affine& start)
{
    QPointF from;
    QPointF to;
    for (const Landmark& landmark : landmarks) {
        from += start.map(landmark.slidePx) / static_cast<double>(landmarks.size());
        to += landmark.fullResPx / static_cast<double>(landmarks.size());
    }
    if (landmarks.empty() || !std::isfinite(from.manhattanLength() + to.manhattanLength()))
        return start;
    Moments m;
    for (const Landmark& landmark : landmarks) {
        const QPointF p = start.map(landmark.slidePx) - from;
        const QPointF q = landmark.fullResPx - to;
        m.xx += p.x() * p.x();
        m.xy += p.x() * p.y();
        m.yy += p.y() * p.y();
        m.xu += p.x() * q.x();
        m.yu += p.y() * q.x();
        m.xv += p.x() * q.y();
        m.yv += p.y() * q.y();
    }
    const Affine correction = correctionOf(m);
    const QPointF xAxis = correction.map({start.m11, start.m12});
    const QPointF yAxis = correction.map({start.m21, start.m22});
    const QPointF origin = correction.map(QPointF(start.dx, start.dy) - from) + to;
    return {xAxis.x(), xAxis.y(), yAxis.x(), yAxis.y(), origin.x(), origin.y()};
}

} // namespace tissuary
