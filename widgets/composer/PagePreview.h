#pragma once

#include "widgets/figure/FigureJob.h"
#include <QWidget>

namespace tissuary {

/// A picture of a page. A click chooses a panel. A drag within one marks out an arrow, a drag onto another moves it
/// there, and a drag of its right or bottom edge resizes it.
class PagePreview : public QWidget {
    Q_OBJECT

public:
    PagePreview() { setMouseTracking(true); }

    /// `picture` has the screen's device pixel ratio. Both may be null.
    void setPage(const PagePtr& page, const QImage& picture);
    void setChosen(int panel);
    const PagePtr& page() const { return m_page; }
    /// In the widget's pixels.
    QRectF rectOf(int panel) const;

signals:
    void chosen(int panel);
    /// In shares of the panel. The points are one for a double click.
    void marked(int panel, QPointF from, QPointF to);
    void moved(int panel, int place);
    /// What was not dragged is unset.
    void resized(int panel, std::optional<int> span, std::optional<double> heightMm);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    bool hasChosen() const { return m_page && m_chosen >= 0 && m_chosen < std::ssize(m_page->rectsPx); }
    void mark();
    /// The panel with its title and edges, or -1.
    int panelAt(const QPointF& px) const;
    /// Those of that panel's edges that can be dragged from there.
    Qt::Edges edgesAt(const QPointF& px) const;
    /// The span and the height that the drag has reached.
    std::pair<int, double> draggedSize() const;
    /// Where the chosen panel would be after the drag. Empty if it would stay.
    QRectF draggedRect() const;
    double scale() const { return m_picture.deviceIndependentSize().width() / m_page->sizePx.width(); }

    PagePtr m_page;
    QImage m_picture;
    int m_chosen = 0;
    QLineF m_dragged;
    bool m_holdsPanel = false;
    Qt::Edges m_edges;
};

} // namespace tissuary
