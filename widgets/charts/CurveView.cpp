#include "widgets/charts/CurveView.h"

#include <qcustomplot.h>

namespace tissuary {

CurveView::CurveView(Document& document) : ChartView(document)
{
    connect(&document.jobs(), &Jobs::changed, this, [this] { refresh(Change::Results); });
}

void CurveView::refresh(Changes changes)
{
    if (!changes.testFlag(Change::Results))
        return;
    std::shared_ptr<const Piece> curve;
    for (const JobPtr& job : document().jobs().running()) {
        if (auto preview = job->progress.state().preview; preview && preview->kind == Piece::Kind::Curve)
            curve = std::move(preview);
    }
    const bool live = curve != nullptr;
    if (const Piece* kept = entry() != nullptr && !live ? entry()->piece(&ResultLayout::curve) : nullptr)
        curve = {entry()->result(), kept};

    setHeader(curve ? curve->title : tr("Loss"), live ? tr("fitting…") : QString());
    setAdvice(curve ? QString() : tr("The loss appears here as a model is fitted."));
    if (std::exchange(m_curve, curve) != curve || changes == Change::All)
        redraw();
}

void CurveView::build(const Theme& theme)
{
    if (!m_curve)
        return;
    const std::vector<double>& x = m_curve->table.columns[0].numbers;
    const std::vector<double>& y = m_curve->table.columns[1].numbers;
    QCPGraph* graph = plot().addGraph();
    graph->setData({x.begin(), x.end()}, {y.begin(), y.end()}, true);
    graph->setPen(QPen(theme.accent, 2));
    plot().rescaleAxes();
    plot().yAxis->scaleRange(1.1);
    plot().yAxis->ticker()->setTickCount(height() > 220 ? 5 : 3);
    plot().xAxis->setLabel(tr("Epoch"));
}

} // namespace tissuary
