#include "widgets/composer/PagePreview.h"

#include <QMouseEvent>
#include <QPainter>
#include <cmath>

namespace tissuary {
namespace {

constexpr int marginPx = 14;
constexpr double gripPx = 5;

} // namespace

void PagePreview::setPage(const PagePtr& page, const QImage& picture)
{
    m_page = page;
    m_picture = picture;
    setFixedSize(picture.deviceIndependentSize().toSize() + QSize(2 * marginPx, 2 * marginPx));
    update();
}

void PagePreview::setChosen(int panel)
{
    m_chosen = panel;
    update();
}

QRectF PagePreview::rectOf(int panel) const
{

    return QTransform(scale(), 0, 0, scale(), marginPx, marginPx).mapRect(m_page->rectsPx[panel]);
}

int PagePreview::panelAt(const QPointF& px) const
{
    for (int panel = 0; m_page && panel < std::ssize(m_page->rectsPx); ++panel) {
        if (rectOf(panel).adjusted(0, -18 * scale(), gripPx, gripPx).contains(px))
            return panel;
    }
    return -1;
}

Qt::Edges PagePreview::edgesAt(const QPointF& px) const
{
    Qt::Edges edges;
    if (const int panel = panelAt(px); panel >= 0) {
        edges.setFlag(Qt::RightEdge, px.x() > rectOf(panel).right() - gripPx);
        edges.setFlag(Qt::BottomEdge, px.y() > rectOf(panel).bottom() - gripPx);
    }
    return edges;
}

std::pair<int, double> PagePreview::draggedSize() const
{
    const Figure& figure = m_page->figure;
    const QRectF rect = rectOf(m_chosen);
    const double pitch = m_picture.deviceIndependentSize().width() / figure.columns;
    const double heightPx = std::max(50.0, (rect.height() + m_dragged.dy()) / scale());
    return {std::clamp(qRound((rect.width() + m_dragged.dx()) / pitch), 1, figure.columns),
            std::min(1000.0, std::ceil(heightPx * figure.mmPerPx()))};
}

QRectF PagePreview::draggedRect() const
{
    if (!m_holdsPanel || !hasChosen() || m_dragged.length() < 4)
        return {};
    if (!m_edges) {
        const int place = panelAt(m_dragged.p2());
        return place >= 0 && place != m_chosen ? rectOf(place) : QRectF();
    }
    const auto [span, heightMm] = draggedSize();
    QRectF rect = rectOf(m_chosen);
    if (m_edges.testFlag(Qt::RightEdge))
        rect.setWidth(span * m_picture.deviceIndependentSize().width() / m_page->figure.columns);
    if (m_edges.testFlag(Qt::BottomEdge))
        rect.setHeight(heightMm / m_page->figure.mmPerPx() * scale());
    return rect;
}

void PagePreview::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_page)
        return;
    QPainter painter(this);
    painter.fillRect(rect(), Qt::white);
    painter.drawImage(marginPx, marginPx, m_picture);
    painter.setRenderHint(QPainter::Antialiasing);
    QColor accent = Theme::light().accent;
    painter.setPen(QPen(accent, 1, Qt::DashLine));
    if (hasChosen()) {
        const QRectF frame = rectOf(m_chosen).adjusted(-2.5, -2.5, 2.5, 2.5);
        painter.drawRect(frame);
        for (const QPointF& grip : {QPointF(frame.right(), frame.center().y()), frame.bottomRight(),
                                    QPointF(frame.center().x(), frame.bottom())})
            painter.fillRect(QRectF(grip - QPointF(4, 4), QSizeF(6.5, 6.5)), accent);
    }
    accent.setAlpha(50);
    if (const QRectF target = draggedRect(); !target.isEmpty())
        painter.fillRect(target, accent);
    else if (m_holdsPanel && !m_dragged.isNull())
        painter.drawLine(m_dragged);
}

void PagePreview::mousePressEvent(QMouseEvent* event)
{
    const int panel = panelAt(event->position());
    m_dragged = {event->position(), event->position()};
    m_edges = edgesAt(event->position());
    m_holdsPanel = panel >= 0;
    if (m_holdsPanel)
        emit chosen(panel);
}

void PagePreview::mouseMoveEvent(QMouseEvent* event)
{
    if (m_holdsPanel) {
        m_dragged.setP2(event->position());
        update();
        return;
    }
    const Qt::Edges edges = edgesAt(event->position());
    const int panel = panelAt(event->position());
    if (edges.testFlag(Qt::RightEdge))
        setCursor(edges.testFlag(Qt::BottomEdge) ? Qt::SizeFDiagCursor : Qt::SizeHorCursor);
    else if (edges)
        setCursor(Qt::SizeVerCursor);
    else
        setCursor(panel >= 0 && !rectOf(panel).contains(event->position()) ? Qt::OpenHandCursor : Qt::ArrowCursor);
}

void PagePreview::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    if (draggedRect().isEmpty()) {
        if (m_holdsPanel && m_dragged.length() > 10)
            mark();
    } else if (m_edges) {
        const auto [span, heightMm] = draggedSize();
        emit resized(m_chosen, m_edges.testFlag(Qt::RightEdge) ? std::optional(span) : std::nullopt,
                     m_edges.testFlag(Qt::BottomEdge) ? std::optional(heightMm) : std::nullopt);
    } else {
        emit moved(m_chosen, panelAt(m_dragged.p2()));
    }
    m_holdsPanel = false;
    m_dragged = {};
    update();
}

void PagePreview::mouseDoubleClickEvent(QMouseEvent* event)
{
    m_dragged = {event->position(), event->position()};
    mark();
}

void PagePreview::mark()
{
    const QRectF rect = hasChosen() ? rectOf(m_chosen) : QRectF();
    const QTransform toShares = QTransform(rect.width(), 0, 0, rect.height(), rect.x(), rect.y()).inverted();
    if (rect.contains(m_dragged.p1()) && rect.contains(m_dragged.p2()))
        emit marked(m_chosen, toShares.map(m_dragged.p1()), toShares.map(m_dragged.p2()));
}

} // namespace tissuary
