#include "widgets/composer/PagePreview.h"

#include <QMouseEvent>
#include <QPainter>

namespace tissuary {
namespace {

constexpr int marginPx = 14;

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
    const double scale = m_picture.deviceIndependentSize().width() / m_page->sizePx.width();
    return QTransform(scale, 0, 0, scale, marginPx, marginPx).mapRect(m_page->rectsPx[panel]);
}

void PagePreview::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_page)
        return;
    QPainter painter(this);
    painter.fillRect(rect(), Qt::white);
    painter.drawImage(marginPx, marginPx, m_picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Theme::light().accent, 1, Qt::DashLine));
    if (hasChosen())
        painter.drawRect(rectOf(m_chosen).adjusted(-2.5, -2.5, 2.5, 2.5));
    if (!m_dragged.isNull())
        painter.drawLine(m_dragged);
}

void PagePreview::mousePressEvent(QMouseEvent* event)
{
    m_dragged = {event->position(), event->position()};
    for (int panel = 0; m_page && panel < std::ssize(m_page->rectsPx); ++panel) {
        if (rectOf(panel).contains(event->position()))
            emit chosen(panel);
    }
}

void PagePreview::mouseMoveEvent(QMouseEvent* event)
{
    m_dragged.setP2(event->position());
    update();
}

void PagePreview::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    if (m_dragged.length() > 10)
        mark();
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
