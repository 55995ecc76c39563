#include "widgets/charts/IntervalView.h"

#include "core/data/Columns.h"
#include "widgets/document/Variables.h"
#include "widgets/view/Order.h"
#include "widgets/view/Ranges.h"
#include <QPainter>

namespace tissuary {

void IntervalView::refresh(Changes changes)
{
    if (!changes.testAnyFlags(Change::Results | Change::Variables))
        return;
    const ResultPtr result = ownResult();
    setShownResult(result);
    const Piece* piece = result ? result->find(result->layout.intervals) : nullptr;
    setHeader(piece != nullptr ? piece->title : tr("Estimates"), {});
    setAdvice(piece != nullptr ? QString() : tr("Run “Measure diversity” to compare how varied groups of cells are."));
    m_table = piece != nullptr ? piece->table : Table();
    // Estimates for each sample and group are shown one group at a time.
    Control which;
    if (const Column* groups = m_table.has({"sample"}) ? m_table.find("group") : nullptr) {
        std::vector<Control::Option> options;
        for (const QString& name : entry()->names(Named::CellState))
            options.push_back({name, name});
        which = choice("group", {}, options);
        std::vector<int> rows;
        for (int row = 0; row < groups->size(); ++row) {
            if (groups->text(row) == which.shown.value && std::isfinite(m_table.column("mean").numbers[row]))
                rows.push_back(row);
        }
        m_table = rowsOf(m_table, rows);
    }
    m_table = inTypedOrder(m_table, setting(orderKey("rows")));
    setControls({which});
    setHeader(title(), which.shown.label);
    m_names.clear();
    for (int row = 0; row < m_table.rowCount(); ++row)
        m_names << m_table.columns.front().text(row);
    m_groups = {};
    if (const std::optional<Colouring> by = piece != nullptr ? groupingOf(*result, *entry()) : std::nullopt)
        m_groups = {{}, *by, document().resolve(*by)};
    redraw();
}

std::vector<TypedSetting> IntervalView::typedSettings() const
{
    std::vector<TypedSetting> typed = ChartView::typedSettings();
    typed.push_back(orderSetting("rows", tr("the groups"), m_names));
    return typed;
}

void IntervalView::build(const Theme& theme)
{
    std::vector<float> reached(m_table.column("lower").numbers.begin(), m_table.column("lower").numbers.end());
    reached.insert(reached.end(), m_table.column("upper").numbers.begin(), m_table.column("upper").numbers.end());
    const auto [low, high] = rangeOf(reached);
    nameTicks(Qt::Vertical, m_names);
    setAxis(Qt::Horizontal, low - (0.06 * (high - low)), high + (0.06 * (high - low)), tr("mean, with its 95% range"));
    addPainting([this, theme](QPainter& painter) {
        const std::vector<LegendEntry>& entries = m_groups.colours.legend.entries;
        for (int row = 0; row < m_names.size(); ++row) {
            const auto group = std::ranges::find(entries, m_names[row], &LegendEntry::name);
            const QColor colour = group != entries.end() ? QColor(group->colour) : theme.accent;
            painter.setPen(QPen(colour, 2.5, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(toPx(m_table.column("lower").numbers[row], row),
                             toPx(m_table.column("upper").numbers[row], row));
            painter.setPen(QPen(theme.card, 1));
            painter.setBrush(colour);
            painter.drawEllipse(toPx(m_table.column("mean").numbers[row], row), 5, 5);
        }
    });
}

void IntervalView::clickAt(const QPointF& px, SelectMode mode)
{
    const std::vector<LegendEntry>& entries = m_groups.colours.legend.entries;
    selectGroup(m_groups,
                static_cast<int>(std::ranges::find(entries, m_names.value(qRound(toData(px).y())), &LegendEntry::name) -
                                 entries.begin()),
                mode);
}

} // namespace tissuary
