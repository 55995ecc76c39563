#pragma once

#include "widgets/methods/a2sign/TensorFrame.h"
#include "widgets/view/View.h"

namespace tissuary {

/// The tensor heat map. The wheel zooms, a drag pans, a double click shows all, and a click chooses a slot's cells and
/// a gene.
class TensorView : public View {
    Q_OBJECT

public:
    using View::View;

    /// Only while it is not empty.
    const TensorFrame& frame() const { return m_frame; }
    Drawing drawing() override;
    std::optional<Table> table() const override;
    QJsonObject camera() const override;
    void setCamera(const QJsonObject& camera) override;

protected:
    void refresh(Changes changes) override;
    void relayout() override;
    bool event(QEvent* event) override;

private:
    void handle(const QMouseEvent& event);
    void zoom(const QWheelEvent& event);
    void look(QRectF window);
    /// The slot and the gene at `px`. Either is -1 beside the map.
    std::pair<int, int> at(const QPointF& px) const;
    QString describeAt(const QPointF& px) const;

    TensorFrame m_frame;
    QPointF m_lastPx;
    double m_draggedPx = 0;
};

} // namespace tissuary
