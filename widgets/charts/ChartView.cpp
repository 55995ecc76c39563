#include "widgets/charts/ChartView.h"

#include "widgets/charts/parts/ChartFrame.h"
#include "widgets/document/Variables.h"
#include "widgets/theme/Controls.h"
#include "widgets/view/Order.h"
#include <QRubberBand>
#include <QScrollBar>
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
    : View(document), m_plot(new QCustomPlot(this)), m_band(new QRubberBand(QRubberBand::Rectangle, m_plot)),
      m_scroll(new QScrollBar(Qt::Vertical, this)), m_frame(std::make_unique<ChartFrame>())
{
    m_plot->setAutoAddPlottableToLegend(false);

    m_plot->setLocale(QLocale());
    m_plot->installEventFilter(this);
    m_band->hide();
    m_scroll->hide();
    m_scroll->setSingleStep(20);
    m_scroll->setAccessibleName(tr("Scroll the chart"));
    connect(m_scroll, &QScrollBar::valueChanged, this, [this](int px) { m_plot->move(0, -px); });
}

ChartView::~ChartView() = default;

std::vector<TypedSetting> ChartView::typedSettings() const
{
    std::vector<TypedSetting> typed;
    for (const Axis& axis : m_axes) {
        const AxisOptions& options = axis.options;
        const std::pair ends(options.fromAxis(axis.low), options.fromAxis(axis.high));
        std::ranges::move(axisSettings(axis.orientation, options.key, axis.title,
                                       options.ranged ? std::optional(ends) : std::nullopt),
                          std::back_inserter(typed));
    }
    for (const Control& control : controls()) {
        if ((control.key == u"by" || control.key == u"within") && control.shown.value != u"none")
            typed.push_back(orderSetting(control.shown.value, control.shown.label,
                                         chooseGroups(control.key, {}).colours.legend.labels()));
    }
    return typed;
}

ChosenVariable ChartView::chooseSecondGroups(const QString& label, const ChosenVariable& first, int mostGroups) const
{
    ChosenVariable second = chooseGroups("within", label);
    const std::optional<Colouring> named = colouringOf(setting("within"), *entry());
    if (!named || *named == first.colouring || std::ssize(second.colours.legend.entries) > mostGroups) {
        second.control.shown = second.control.options.back();
        second.colours.codes.assign(second.colours.codes.size(), 0);
        second.colours.legend.entries = {LegendEntry()};
    }
    return second;
}

TypedSetting ChartView::orderSetting(const QString& of, const QString& title, const QStringList& names)
{
    return {orderKey(of), tr("Order of %1").arg(title), names.join(u'\n'), TypedSetting::Type::Lines};
}

QJsonObject ChartView::camera() const
{
    return m_isolated.isEmpty() ? QJsonObject() : QJsonObject{{"isolated", m_isolated}};
}

void ChartView::setCamera(const QJsonObject& camera)
{
    if (const QString label = camera["isolated"].toString(); std::exchange(m_isolated, label) != label)
        redraw();
}

void ChartView::isolate(const QString& label)
{
    m_isolated = label == m_isolated ? QString() : label;
    redraw();
    emit cameraChanged();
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

QRectF ChartView::keyPx(const QString& text) const
{
    return m_frame->key.rectOf(text).translated(m_frame->keyCorner(*m_plot));
}

QRectF ChartView::clipPx() const
{
    QRectF clip = m_plot->rect();
    for (const Axis& axis : m_axes) {
        if (axis.narrowed && axis.orientation == Qt::Horizontal)
            clip = {areaPx().left(), clip.top(), areaPx().width(), clip.height()};
        else if (axis.narrowed)
            clip = {clip.left(), areaPx().top(), clip.width(), areaPx().height()};
    }
    return clip;
}

void ChartView::addPainting(std::function<void(QPainter&)> paint)
{
    addSurround([this, paint = std::move(paint)](QPainter& painter) {
        painter.setClipRect(clipPx());
        paint(painter);
    });
}

void ChartView::addSurround(std::function<void(QPainter&)> paint)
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

void ChartView::nameTicks(Qt::Orientation orientation, const QStringList& names, bool genes)
{
    const bool across = orientation == Qt::Horizontal;
    (across ? m_frame->columns : m_frame->rows) = AxisNames(names, genes);
    QCPAxis* axis = across ? m_plot->xAxis : m_plot->yAxis;
    axis->setTicker(QSharedPointer<QCPAxisTickerText>::create());
    axis->setBasePen(Qt::NoPen);
    axis->setRangeReversed(!across);
    axis->setRange(-0.5, static_cast<double>(names.size()) - 0.5);
}

void ChartView::setAxis(Qt::Orientation orientation, double low, double high, const QString& title, AxisOptions options)
{
    const bool across = orientation == Qt::Horizontal;
    if (options.key.isEmpty())
        options.key = across ? u'x' : u'y';
    if (!options.toAxis)
        options.toAxis = options.fromAxis = std::identity();
    const auto typedEnd = [&](const QString& end, double usual) {
        const double typed = options.toAxis(numberSetting(options.key + end).value_or(NAN));
        return options.ranged && std::isfinite(typed) ? typed : usual;
    };
    const double from = typedEnd("-from", low);
    const double to = typedEnd("-to", high);
    const bool narrowed = from < to && (from != low || to != high);
    (across ? m_plot->xAxis : m_plot->yAxis)->setRange(narrowed ? from : low, narrowed ? to : high);
    const QString typedTitle = setting(options.key + "-title");
    (across ? m_frame->xTitle : m_frame->yTitle) = typedTitle.isEmpty() ? title : typedTitle;
    m_axes.push_back({orientation, low, high, title, std::move(options), narrowed});
}

void ChartView::reserve(const QMargins& margins)
{
    m_frame->reserved += margins;
}

void ChartView::requireHeight(double px)
{
    m_frame->leastAreaPx = std::max(m_frame->leastAreaPx, px);
}

ChartKey& ChartView::key()
{
    return m_frame->key;
}

void ChartView::addKey(const std::vector<LegendEntry>& entries)
{
    for (const LegendEntry& entry : entries)
        key().addColour(entry, entries.size() > 1);
}

const LegendEntry* ChartView::keyEntryAt(const QPointF& px) const
{
    return m_frame->key.entryAt(px - m_frame->keyCorner(*m_plot));
}

QColor ChartView::shade(QRgb colour) const
{
    const LegendEntry* isolated = m_isolated.isEmpty() ? nullptr : m_frame->key.entryNamed(m_isolated);
    QColor shaded(colour);
    if (isolated != nullptr && QColor(isolated->colour) != shaded)
        shaded.setAlpha(30);
    return shaded;
}

void ChartView::fadeLines()
{
    for (int index = 0; index < m_plot->graphCount(); ++index) {
        QCPGraph* graph = m_plot->graph(index);
        QPen pen = graph->pen();
        pen.setColor(shade(pen.color().rgb()));
        graph->setPen(pen);
        if (shade(graph->brush().color().rgb()).alpha() < 255)
            graph->setBrush(Qt::NoBrush);
    }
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
    if (event->type() == QEvent::Wheel && m_scroll->isVisible())
        return QCoreApplication::sendEvent(m_scroll, event);
    if (event->type() == QEvent::Leave && !isEmpty())
        hoverAt(std::nullopt);
    if (const auto* help = dynamic_cast<QHelpEvent*>(event);
        help != nullptr && event->type() == QEvent::ToolTip && !isEmpty()) {
        const QString tip = keyEntryAt(help->pos()) != nullptr ? tr("Click to see it alone, and again to see all.")
                                                               : describeAt(help->pos());
        QToolTip::showText(help->globalPos(), plainToolTip(tip), m_plot);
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
        m_pulling = keyEntryAt(px) == nullptr && hasHandleAt(px);
        return;
    }
    if (!m_pressPx) {
        const Qt::CursorShape overData = hasHandleAt(px) ? Qt::SizeHorCursor : Qt::ArrowCursor;
        m_plot->setCursor(keyEntryAt(px) != nullptr ? Qt::PointingHandCursor : overData);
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
    else if (released && keyEntryAt(px) != nullptr)
        isolate(keyEntryAt(px)->label());
    else if (released)
        clickAt(px, selectMode(event.modifiers()));
}

void ChartView::rebuild(const Theme& theme)
{
    qDeleteAll(std::exchange(m_paintings, {}));
    m_plot->clearPlottables();
    m_plot->clearItems();
    m_plot->setBackground(theme.card);
    *m_frame = {};
    m_axes.clear();
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis, m_plot->yAxis2}) {
        axis->setTicker(QSharedPointer<QCPAxisTicker>::create());
        axis->setRangeReversed(false);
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
    fadeLines();
    fitFrame();
    addSurround([this, theme](QPainter& painter) {
        m_frame->paint(painter, *m_plot, theme,
                       m_frame->key.entryNamed(m_isolated) != nullptr ? m_isolated : QString());
    });
}

void ChartView::fitFrame()
{
    const bool onPaper = document().paper().has_value();
    // A taller chart may wrap its titles in another way, so it is fitted again.
    int heightPx = height();
    for (int turn = 0; turn < 3; ++turn) {
        m_plot->resize(width(), heightPx);
        m_plot->setViewport(m_plot->rect());
        const double neededPx = m_frame->fit(*m_plot, onPaper ? 8 : 10);
        const int lackingPx = qCeil((onPaper ? m_frame->leastAreaPx : neededPx) - areaPx().height());
        if (lackingPx <= 0)
            break;
        heightPx += lackingPx;
    }
    const int scrollPx = m_scroll->sizeHint().width();
    m_scroll->setGeometry(width() - scrollPx, 0, scrollPx, height());
    m_scroll->setRange(0, m_plot->height() - height());
    m_scroll->setPageStep(height());
    m_scroll->setVisible(m_scroll->maximum() > 0 && !isEmpty());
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

    redraw();
}

Drawing ChartView::drawing()
{
    rebuild(Theme::paper());
    QPicture picture;
    {
        QCPPainter painter(&picture);
        painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNonCosmetic);
        m_plot->toPainter(&painter, m_plot->width(), m_plot->height());
    }
    const QSize drawn = m_plot->size();
    redraw();
    return {drawn, [picture](QPainter& painter, double /*density*/) {
                // A picture is replayed at the resolution of the device that it was recorded for.
                painter.save();
                const double scale = static_cast<double>(picture.logicalDpiX()) / painter.device()->logicalDpiX();
                painter.scale(scale, scale);
                painter.drawPicture(0, 0, picture);
                painter.restore();
            }};
}

} // namespace tissuary
