#pragma once

#include "widgets/methods/diisco/TimeCourse.h"
#include "widgets/theme/Theme.h"

class QPainter;

namespace tissuary {

/// The networks of a time course at one time: each condition's beside the other's, on one layout.
struct NetworkFrame {
    std::shared_ptr<const TimeCourse> course;
    QSizeF size;
    double time = 0;
    ChosenEdge chosen{};
    int others = 0; ///< How many of the strongest edges that are not supported are drawn too.

    void paint(QPainter& painter, const Theme& theme) const;
    QPointF nodePx(int condition, int type) const;
    /// A point on that edge.
    QPointF edgePx(int condition, const TimeCourse::Edge& edge) const;
    /// The node or edge under `px`, or nothing.
    ChosenEdge at(const QPointF& px) const;
};

} // namespace tissuary
