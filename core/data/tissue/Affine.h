#pragma once

#include <QPointF>
#include <cmath>

namespace tissuary {

/// (x, y) goes to (m11 x + m21 y + dx, m12 x + m22 y + dy).
struct Affine {
    double m11 = 1;
    double m12 = 0;
    double m21 = 0;
    double m22 = 1;
    double dx = 0;
    double dy = 0;

    static Affine scaling(double factor) { return {.m11 = factor, .m22 = factor}; }

    QPointF map(const QPointF& p) const
    {
        return {(m11 * p.x()) + (m21 * p.y()) + dx, (m12 * p.x()) + (m22 * p.y()) + dy};
    }
    double determinant() const { return (m11 * m22) - (m12 * m21); }
    /// What it multiplies lengths by, on average.
    double scale() const { return std::sqrt(std::abs(determinant())); }
    /// This map, followed by `next`.
    Affine then(const Affine& next) const
    {
        const QPointF origin = next.map({dx, dy});
        return {(next.m11 * m11) + (next.m21 * m12),
                (next.m12 * m11) + (next.m22 * m12),
                (next.m11 * m21) + (next.m21 * m22),
                (next.m12 * m21) + (next.m22 * m22),
                origin.x(),
                origin.y()};
    }
    Affine inverted() const
    {
        const double d = determinant();
        return Affine{.dx = -dx, .dy = -dy}.then({m22 / d, -m12 / d, -m21 / d, m11 / d});
    }
    bool operator==(const Affine&) const = default;
};

} // namespace tissuary
