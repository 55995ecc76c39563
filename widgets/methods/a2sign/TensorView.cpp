#include "widgets/methods/a2sign/TensorView.h"

#include "widgets/theme/Controls.h"
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>
#include <cmath>

namespace tissuary {

void TensorView::refresh(Changes changes)
{
    if (changes.testAnyFlags(Change::Data | Change::Results)) {
        const QSize before = m_frame.image.size();
        const Control nesting =
            choice("nesting", {}, {{"groups", tr("Subjects in groups")}, {"subjects", tr("Groups in subjects")}});
        const Control scaling =
            choice("scaling", tr("Scale"),
                   {{"0", tr("by gene")}, {"1", tr("by column")}, {"2", tr("around each gene's median")}});
        m_frame = {markerTensorOf(document()),
                   nesting.shown.value == "subjects",
                   static_cast<TensorFrame::Scaling>(scaling.shown.value.toInt()),
                   {},
                   m_frame.window,
                   size()};
        setShownResult(entry() != nullptr ? entry()->result(&ResultLayout::tensor) : nullptr);
        setHeader(tr("Tensor"), m_frame.tensor ? tr("scroll to zoom, drag to pan") : QString());
        setAdvice(m_frame.tensor ? QString() : markerTensorAdvice());
        setControls(m_frame.tensor ? std::vector{nesting, scaling} : std::vector<Control>());
        if (m_frame.tensor)
            m_frame.colour();
        relayout();
        if ((!before.isEmpty() && m_frame.image.size() != before) ||
            !QRectF(m_frame.image.rect()).adjusted(0, 0, 1e-6, 1e-6).contains(m_frame.window))
            m_frame.window = m_frame.image.rect();
    }
    if (!m_frame.tensor || !changes.testAnyFlags(Change::Data | Change::Results | Change::Colours))
        return;
    const Colouring& colouring = entry()->colouring;
    const std::span<const Column> genes = m_frame.tensor->genes;
    const auto found = colouring.source == Colouring::Source::Gene
                           ? std::ranges::find(genes, entry()->dataset->features.nameOf(colouring.index), &Column::name)
                           : genes.end();
    m_frame.chosenGene = found != genes.end() ? static_cast<int>(found - genes.begin()) : -1;
    update();
}

void TensorView::relayout()
{
    m_frame.size = size();
    m_frame.layOut(Theme::current());
}

bool TensorView::event(QEvent* event)
{
    if (!m_frame.tensor)
        return View::event(event);
    if (const auto* mouse = dynamic_cast<QMouseEvent*>(event)) {
        handle(*mouse);
    } else if (const auto* wheel = dynamic_cast<QWheelEvent*>(event)) {
        zoom(*wheel);
    } else if (const auto* help = dynamic_cast<QHelpEvent*>(event);
               help != nullptr && event->type() == QEvent::ToolTip) {
        QToolTip::showText(help->globalPos(), plainToolTip(describeAt(help->pos())), this);
    } else if (event->type() == QEvent::Paint) {
        QPainter painter(this);
        m_frame.paint(painter, Theme::current());
    } else {
        return View::event(event);
    }
    return true;
}

void TensorView::handle(const QMouseEvent& event)
{
    const QPointF from = std::exchange(m_lastPx, event.position());
    if (event.type() == QEvent::MouseButtonDblClick) {
        m_draggedPx = HUGE_VAL;
        look(m_frame.image.rect());
    } else if (event.type() == QEvent::MouseButtonPress) {
        m_draggedPx = 0;
    } else if (event.buttons().testFlag(Qt::LeftButton)) {
        m_draggedPx += (m_lastPx - from).manhattanLength();
        look(m_frame.window.translated(m_frame.placeAt(from) - m_frame.placeAt(m_lastPx)));
    } else if (event.button() == Qt::LeftButton && m_draggedPx <= 4) {
        const auto [slot, gene] = at(m_lastPx);
        std::shared_ptr(m_frame.tensor)->choose(document(), slot, gene, selectMode(event.modifiers()));
    }
}

void TensorView::zoom(const QWheelEvent& event)
{
    const QPointF place = m_frame.placeAt(event.position());
    const QRectF& window = m_frame.window;
    const QRectF area = m_frame.areaPx();
    const double factor = std::pow(0.8, event.angleDelta().y() / 120.0);
    // Each axis stops where its names are easy to read.
    const QSizeF least = QSizeF(area.width() / 22, area.height() / 15).boundedTo(window.size());
    const QSizeF size = (window.size() * factor).expandedTo(least).boundedTo(m_frame.image.size());
    look({place - QPointF((place.x() - window.left()) * size.width() / window.width(),
                          (place.y() - window.top()) * size.height() / window.height()),
          size});
}

void TensorView::look(QRectF window)
{
    window.moveTo(std::max(0.0, std::min(window.left(), m_frame.image.width() - window.width())),
                  std::max(0.0, std::min(window.top(), m_frame.image.height() - window.height())));
    m_frame.window = window;
    update();
    emit cameraChanged();
}

std::pair<int, int> TensorView::at(const QPointF& px) const
{
    const QPointF place = m_frame.placeAt(px);
    const QRectF& window = m_frame.window;
    const bool inColumn =
        place.x() >= window.left() && place.x() < std::min<double>(window.right(), m_frame.image.width());
    const bool inRow =
        place.y() >= window.top() && place.y() < std::min<double>(window.bottom(), m_frame.image.height());
    return {inColumn ? m_frame.slotIn(static_cast<int>(place.x())) : -1, inRow ? static_cast<int>(place.y()) : -1};
}

QString TensorView::describeAt(const QPointF& px) const
{
    const MarkerTensor& tensor = *m_frame.tensor;
    const auto [slot, gene] = at(px);
    QStringList lines;
    if (gene >= 0)
        lines << tr("%1, a marker of %2").arg(tensor.genes[gene].name, tensor.groups[tensor.marked[gene]].name);
    if (slot >= 0)
        lines << tr("%1 of %2; cells: %3")
                     .arg(tensor.groups[slot / tensor.subjects.size()].name,
                          tensor.subjects[slot % tensor.subjects.size()].name, formatCount(tensor.cells[slot]));
    if (slot >= 0 && gene >= 0) {
        const double value = tensor.genes[gene].numbers[slot];
        lines << (std::isnan(value) ? tr("Missing: too few cells") : tr("%L1 in a million").arg(value, 0, 'f', 0));
    }
    return lines.join(u'\n');
}

Drawing TensorView::drawing()
{
    TensorFrame shown = m_frame;
    shown.layOut(Theme::paper());
    return {size(), [shown](QPainter& painter, double /*density*/) { shown.paint(painter, Theme::paper()); }};
}

std::optional<Table> TensorView::table() const
{
    return m_frame.tensor->result->piece("tensor").table;
}

QJsonObject TensorView::camera() const
{
    const QRectF& window = m_frame.window;
    return {{"left", window.x()}, {"top", window.y()}, {"columns", window.width()}, {"genes", window.height()}};
}

void TensorView::setCamera(const QJsonObject& camera)
{
    m_frame.window = {camera["left"].toDouble(), camera["top"].toDouble(), camera["columns"].toDouble(),
                      camera["genes"].toDouble()};
}

} // namespace tissuary
