#pragma once

#include "widgets/document/Document.h"

#include <QPointF>

class QPainter;

namespace tissuary {

class CanvasView;

/// What one press of the mouse goes on to do. It changes the document only as it ends, so dropping it undoes it.
class Gesture {
public:
    Gesture() = default;
    Q_DISABLE_COPY_MOVE(Gesture)
    virtual ~Gesture() = default;

    virtual void move(const QPointF& px) = 0;
    virtual void release(const QPointF& px) = 0;
    virtual void paint(QPainter& /*painter*/) const {}
};

/// The gesture that `tool` starts with a press at `px`.
std::unique_ptr<Gesture> beginGesture(CanvasView& view, Tool tool, const QPointF& px, Qt::KeyboardModifiers modifiers);

} // namespace tissuary
