#include "widgets/charts/ChartView.h"

#include <qcustomplot.h>

namespace tissuary {

ChartView::ChartView(Document& document) : View(document), m_plot(new QCustomPlot(this))
{
    m_plot->setAutoAddPlottableToLegend(false);
    m_plot->axisRect()->setMinimumMargins({8, 6, 22, 6});
    m_plot->setLocale(QLocale());
}

void ChartView::rebuild(const Theme& theme)
{
    m_plot->clearPlottables();
    m_plot->clearItems();
    m_plot->setBackground(theme.card);
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis}) {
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
    rebuild(Theme::current());
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void ChartView::relayout()
{
    m_plot->setGeometry(rect());
    redraw();
}

Drawing ChartView::drawing()
{
    rebuild(Theme::light());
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
