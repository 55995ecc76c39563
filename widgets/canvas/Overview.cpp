#include "widgets/canvas/Overview.h"

#include "widgets/canvas/rendering/Tiles.h"
#include <QMouseEvent>
#include <QPainter>

namespace tissuary {

Overview::Overview(CanvasView& view, const Document& document)
    : QWidget(&view), m_view(view), m_document(document), m_thumbnail(view, [this] { update(); })
{
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::PointingHandCursor);
    setAccessibleName(tr("Overview"));
    hide();
    connect(&view, &CanvasView::redrawn, this, &Overview::follow);
}

void Overview::follow()
{
    const std::optional<SlideLayer>& layer = m_view.scene().slide;
    const int side = std::min(150, std::min(m_view.width(), m_view.height()) / 3);
    setVisible(layer && !m_view.isFitted() && m_document.appearance().overview && side >= 70);
    if (isHidden())
        return;
    if (layer->subject != m_layer.subject)
        m_thumbnail.clear();
    if (std::exchange(m_layer, *layer).slide != layer->slide) {
        m_thumbnail.request([slide = layer->slide] {
            const Image whole = slide->read(QRect({}, slide->sizePx()), wholeShrink(*slide));
            return QImage(whole.rgb.data(), whole.width, whole.height, qsizetype{3} * whole.width,
                          QImage::Format_RGB888)
                .convertToFormat(QImage::Format_RGB32)
                .scaled(300, 300, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        });
    }
    const QRectF bounds = layer->slideToScene.mapRect(QRectF({}, layer->slide->sizePx()));
    m_viewport = {bounds.center(), 1, QSizeF(side, side), m_view.viewport().degrees};
    m_viewport.pxPerUnit = m_viewport.fittingScale(bounds);
    m_viewport.sizePx = m_viewport.sceneToPx().mapRect(bounds).size().toSize().expandedTo({24, 24});
    setGeometry(QRect({m_view.width() - gapPx - qRound(m_viewport.sizePx.width()), gapPx}, m_viewport.sizePx.toSize()));
    update();
}

void Overview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.fillRect(rect(), Theme::current().card);
    if (const QImage* thumbnail = m_thumbnail.value()) {
        painter.setTransform(m_layer.slideToScene * m_viewport.sceneToPx());
        painter.drawImage(QRectF({}, m_layer.slide->sizePx()), *thumbnail);
        painter.resetTransform();
    }
    const Viewport& seen = m_view.viewport();
    QRectF frame({}, (seen.sizePx * m_viewport.pxPerUnit / seen.pxPerUnit).expandedTo({4, 4}));
    frame.moveCenter(toPx(seen.centre));
    for (const QPen& pen : {QPen(Qt::white, 3.5), QPen(Theme::light().accent, 1.5)}) {
        painter.setPen(pen);
        painter.drawRect(frame);
    }
    painter.setPen(Theme::current().muted);
    painter.drawRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5));
}

void Overview::mousePressEvent(QMouseEvent* event)
{
    Viewport viewport = m_view.viewport();
    viewport.centre = m_viewport.toScene(event->position());
    m_view.setViewport(viewport);
}

void Overview::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons() != Qt::NoButton)
        mousePressEvent(event);
}

} // namespace tissuary
