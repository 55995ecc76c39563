#pragma once

#include "widgets/figure/FigureJob.h"
#include <QWidget>

namespace tissuary {

/// A picture of a page. A click chooses a panel, and a drag within one marks out an arrow.
class PagePreview : public QWidget {
    Q_OBJECT

public:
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

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    bool hasChosen() const { return m_page && m_chosen >= 0 && m_chosen < std::ssize(m_page->rectsPx); }
    void mark();

    PagePtr m_page;
    QImage m_picture;
    int m_chosen = 0;
    QLineF m_dragged;
};

} // namespace tissuary
