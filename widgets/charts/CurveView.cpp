#include "widgets/charts/CurveView.h"

#include "widgets/theme/Palettes.h"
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
        if (auto preview = job->progress.state().preview;
            preview && entry() != nullptr && job->subject == entry()->dataset->id)
            curve = std::move(preview);
    }
    const ResultPtr result = ownResult();
    const Piece* named = result ? result->find(setting("table")) : nullptr;
    const bool asked = named != nullptr && named->kind == Piece::Kind::Curve;
    const bool live = curve != nullptr && !asked;
    setShownResult(asked || entry() == nullptr ? result : entry()->result(&ResultLayout::curve));
    if (const Piece* kept = entry() != nullptr && !live ? entry()->piece(&ResultLayout::curve) : nullptr)
        curve = {entry()->result(&ResultLayout::curve), kept};
    if (asked)
        curve = {result, named};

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
    const std::vector<Column>& columns = m_curve->table.columns;
    std::vector<LegendEntry> key;
    for (int column = 1; column < std::ssize(columns); ++column) {
        const std::vector<double>& y = columns[column].numbers;
        const QString& name = columns[column].name;
        const LabelColours& labels = document().labelColours();
        const QRgb own =
            labels.given.contains(name) || labels.chosen.contains(name) ? labels.of(name) : groupColour(column - 1);
        key.push_back({columns[column].label(), columns.size() == 2 ? theme.accent.rgb() : own});
        QCPGraph* graph = plot().addGraph();
        graph->setData({x.begin(), x.end()}, {y.begin(), y.end()}, true);
        graph->setPen(QPen(QColor(key.back().colour), 2));
    }
    plot().rescaleAxes();
    plot().yAxis->scaleRange(1.1);

    const bool isLoss = columns[0].name == "epoch";
    const QCPRange across = plot().xAxis->range();
    const QCPRange up = plot().yAxis->range();
    setAxis(Qt::Horizontal, across.lower, across.upper, isLoss ? tr("Epoch") : columns[0].label());
    setAxis(Qt::Vertical, up.lower, up.upper, title());
    addKey(isLoss ? std::vector<LegendEntry>() : key);
}

std::optional<Table> CurveView::table() const
{
    return m_curve->table;
}

} // namespace tissuary
