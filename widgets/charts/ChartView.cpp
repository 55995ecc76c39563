#include "widgets/charts/ChartView.h"

#include "widgets/theme/Controls.h"
#include "widgets/view/LegendPainter.h"
#include <QRubberBand>
#include <QToolTip>
#include <qcustomplot.h>

namespace tissuary {
namespace {

class Painting final : public QCPLayerable {
public:
    Painting(QCustomPlot* plot, std::function<void(QPainter&)> paint)
        : QCPLayerable(plot, "main"), m_paint(std::move(paint))
    {
    }

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override
    {
        painter->setRenderHint(QPainter::Antialiasing);
    }
    void draw(QCPPainter* painter) override { m_paint(*painter); }

private:
    std::function<void(QPainter&)> m_paint;
};

} // namespace

ChartView::ChartView(Document& document)
    : View(document), m_plot(new QCustomPlot(this)), m_band(new QRubberBand(QRubberBand::Rectangle, m_plot))
{
    m_plot->setAutoAddPlottableToLegend(false);
    m_plot->axisRect()->setMinimumMargins({8, 6, 22, 6});
    m_plot->setLocale(QLocale());
    m_plot->installEventFilter(this);
    m_band->hide();
}

QPointF ChartView::toPx(double x, double y) const
{
    return {m_plot->xAxis->coordToPixel(x), m_plot->yAxis->coordToPixel(y)};
}

QPointF ChartView::toData(const QPointF& px) const
{
    return {m_plot->xAxis->pixelToCoord(px.x()), m_plot->yAxis->pixelToCoord(px.y())};
}

QRectF ChartView::areaPx() const
{
    return m_plot->axisRect()->rect();
}

void ChartView::addPainting(std::function<void(QPainter&)> paint)
{
    m_paintings << new Painting(m_plot, std::move(paint));
}

void ChartView::addLine(const std::vector<double>& x, const std::vector<double>& y, const QPen& pen,
                        const std::vector<double>& lower, const std::vector<double>& upper)
{
    const auto draw = [&](const std::vector<double>& values, const QPen& with) {
        QCPGraph* graph = m_plot->addGraph();
        graph->setData({x.begin(), x.end()}, {values.begin(), values.end()}, true);
        graph->setPen(with);
        return graph;
    };
    if (!lower.empty()) {
        QColor pale = pen.color();
        pale.setAlpha(45);
        QCPGraph* top = draw(upper, Qt::NoPen);
        top->setBrush(pale);
        top->setChannelFillGraph(draw(lower, Qt::NoPen));
    }
    draw(y, pen);
}

double ChartView::paintScale(QPainter& painter, ColourMap map, const QString& low, const QString& high,
                             const Theme& theme) const
{
    painter.setFont(interfaceFont(11));
    painter.setPen(theme.muted);
    return paintShortBar(painter, QRectF(12, height() - keyHeightPx + 2, width() - 12, keyHeightPx), map, {low, high},
                         48);
}

void ChartView::nameTicks(Qt::Orientation orientation, const QStringList& names, const Theme& theme, bool genes)
{
    const bool across = orientation == Qt::Horizontal;
    // Upright names along the other axis take their share of the height.
    const double share = !across && m_plot->xAxis->tickLabelRotation() != 0 ? 0.6 : 0.72;
    const double roomPx = ((across ? width() : height()) * share) / std::max(1.0, static_cast<double>(names.size()));
    QFont font = interfaceFont(std::clamp(static_cast<int>(roomPx), 8, 12));
    font.setItalic(genes);
    const QFontMetrics metrics(font);
    // Where even the smallest letters would overlap, only some of the names are given.
    const int step = static_cast<int>(std::ceil(7.5 / roomPx));
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (int i = 0; i < names.size(); i += step)
        ticker->addTick(
            i, metrics.elidedText(names[i], Qt::ElideRight, std::min(220, across ? height() / 3 : 2 * width() / 5)));
    QCPAxis* axis = across ? m_plot->xAxis : m_plot->yAxis;
    axis->setTicker(ticker);
    axis->setTickLabelFont(font);
    axis->setTickLabelColor(theme.text);
    const bool fitsLevel = std::ranges::all_of(
        names, [&](const QString& name) { return metrics.horizontalAdvance(name) + 6 < 0.9 * roomPx; });
    axis->setTickLabelRotation(across && !fitsLevel ? -90 : 0);
    axis->setBasePen(Qt::NoPen);
    axis->setTickPen(Qt::NoPen);
    axis->setRangeReversed(!across);
    axis->setRange(-0.5, static_cast<double>(names.size()) - 0.5);
}

void ChartView::setAxis(Qt::Orientation orientation, double low, double high, const QString& label)
{
    const bool across = orientation == Qt::Horizontal;
    QCPAxis* axis = across ? m_plot->xAxis : m_plot->yAxis;
    const int lengthPx = across ? width() : height();
    axis->setRange(low, high);
    axis->setLabel(QFontMetrics(axis->labelFont()).elidedText(label, Qt::ElideRight, lengthPx - 50));
    axis->ticker()->setTickCount(std::clamp(lengthPx / (across ? 110 : 70), 2, 6));
}

void ChartView::reserveBelow(int heightPx)
{
    m_plot->xAxis->setPadding(heightPx + 6);
}

int ChartView::addKey(const std::vector<LegendEntry>& entries, const Theme& theme)
{
    // QCustomPlot's legend is a grid, which long names would push out of a narrow view.
    const Legend legend{{}, {}, {}, entries};
    const int needed = entries.empty() ? 0 : qRound(stripHeightPx(legend, width() - 20)) + 4;
    const int keyHeight = 2 * needed > height() ? 0 : needed;
    reserveBelow(keyHeight);
    addPainting([rect = QRectF(12, height() - keyHeight, width() - 20, keyHeight), legend, theme](QPainter& painter) {
        paintStrip(painter, rect, legend, theme);
    });
    return keyHeight;
}

QRectF ChartView::bandTo(const QPointF& px) const
{
    const QRectF dragged = QRectF(*m_pressPx, px).normalized();
    const QRectF across = dragDirections().testFlag(Qt::Horizontal) ? dragged : areaPx();
    const QRectF down = dragDirections().testFlag(Qt::Vertical) ? dragged : areaPx();
    return {across.left(), down.top(), across.width(), down.height()};
}

bool ChartView::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (const auto* mouse = dynamic_cast<QMouseEvent*>(event); mouse != nullptr && !isEmpty()) {
        handle(*mouse);
        return true;
    }
    if (event->type() == QEvent::Leave && !isEmpty())
        hoverAt(std::nullopt);
    if (const auto* help = dynamic_cast<QHelpEvent*>(event);
        help != nullptr && event->type() == QEvent::ToolTip && !isEmpty()) {
        QToolTip::showText(help->globalPos(), plainToolTip(describeAt(help->pos())), m_plot);
        return true;
    }
    return false;
}

void ChartView::handle(const QMouseEvent& event)
{
    const QPointF px = event.position();
    const bool released = event.type() == QEvent::MouseButtonRelease;
    if (!released && event.button() == Qt::LeftButton) {
        hoverAt(std::nullopt);
        m_pressPx = px;
        m_pulling = hasHandleAt(px);
        return;
    }
    if (!m_pressPx) {
        m_plot->setCursor(hasHandleAt(px) ? Qt::SizeHorCursor : Qt::ArrowCursor);
        hoverAt(areaPx().contains(px) ? std::optional(px) : std::nullopt);
        return;
    }
    const QPointF fromPx = *m_pressPx;
    const QRectF band = bandTo(px);
    const bool dragged = dragDirections() && (m_band->isVisible() || (px - fromPx).manhattanLength() > 4);
    m_band->setGeometry(band.toRect());
    m_band->setVisible(dragged && !m_pulling && !released);
    if (released)
        m_pressPx.reset();
    if (m_pulling)
        pull(fromPx, px, released);
    else if (released && dragged)
        selectIn(QRectF(toData(band.topLeft()), toData(band.bottomRight())).normalized(),
                 selectMode(event.modifiers()));
    else if (released)
        clickAt(px, selectMode(event.modifiers()));
}

void ChartView::rebuild(const Theme& theme)
{
    qDeleteAll(std::exchange(m_paintings, {}));
    m_plot->clearPlottables();
    m_plot->clearItems();
    m_plot->setBackground(theme.card);
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis, m_plot->yAxis2}) {
        axis->setBasePen(theme.border);
        axis->setTickPen(theme.border);
        axis->setTickLength(0, 3);
        axis->setSubTicks(false);
        axis->grid()->setVisible(false);
        axis->setTickLabelFont(interfaceFont(12));
        axis->setTickLabelColor(theme.muted);
        axis->setLabelFont(interfaceFont(12));
        axis->setLabelColor(theme.muted);
    }
    if (!isEmpty())
        build(theme);
}

void ChartView::redraw()
{
    // While hidden, what the view keeps may be out of date. It is drawn as it is shown.
    if (!isVisible())
        return;
    rebuild(Theme::current());
    m_plot->replot(QCustomPlot::rpQueuedRefresh);
}

void ChartView::relayout()
{
    m_plot->setGeometry(rect());
    redraw();
}

Drawing ChartView::drawing()
{
    rebuild(Theme::paper());
    QPicture picture;
    {
        QCPPainter painter(&picture);
        painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNonCosmetic);
        m_plot->toPainter(&painter, width(), height());
    }
    redraw();
    return {size(), [picture](QPainter& painter, double /*density*/) {
                // A picture is replayed at the resolution of the device that it was recorded for.
                painter.save();
                const double scale = static_cast<double>(picture.logicalDpiX()) / painter.device()->logicalDpiX();
                painter.scale(scale, scale);
                painter.drawPicture(0, 0, picture);
                painter.restore();
            }};
}

} // namespace tissuary
