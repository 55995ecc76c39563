#include "widgets/charts/PieceChart.h"

#include "core/data/Columns.h"
#include "core/data/pieces/Rows.h"
#include "core/methods/Analyses.h"
#include "widgets/document/Variables.h"
#include "widgets/view/Order.h"
#include <ranges>
#include <span>

namespace tissuary {

QStringList PieceChart::distinct(const Column& column)
{
    QStringList names;
    for (int row = 0; row < column.size(); ++row)
        names << column.text(row);
    names.removeDuplicates();
    return names;
}

void PieceChart::refresh(Changes changes)
{
    if (!changes.testAnyFlags(Change::Results | Change::Variables))
        return;
    const ResultPtr result = ownResult();
    setShownResult(result);
    std::vector<Control::Option> options;
    for (const Piece& piece : result ? std::span(result->pieces) : std::span<const Piece>()) {
        if (piece.kind == Piece::Kind::Table && piece.table.rowCount() > 0 && suits(piece.table))
            options.push_back({piece.name, piece.title});
    }
    // An analysis leaves out the table of its findings, or leaves it empty, if it has none.
    const Piece* asked = result ? result->find(setting("table")) : nullptr;
    const bool foundNothing =
        result && setting("table").startsWith(u"leading_") && (asked == nullptr || asked->table.rowCount() == 0);
    if (foundNothing)
        options.clear();
    const Control which = choice("table", {}, options);
    m_table = options.empty() ? Table() : result->piece(which.shown.value).table;
    setHeader(options.empty() ? tr("Chart") : which.shown.label, {});
    if (foundNothing)
        setAdvice(tr("Nothing is significant, at an adjusted P of 0.05."));
    else
        setAdvice(
            options.empty()
                ? tr("The result has nothing for this chart. Signatures have factors unless the clusters were kept as they are.")
                : QString());
    Control round;
    if (const Column* rounds = m_table.find("round")) {
        std::vector<Control::Option> numbers;
        for (const QString& number : distinct(*rounds))
            numbers.push_back({number, number});
        round = choice("round", tr("Round"), numbers);
        m_table = rowsOf(m_table, rowsWith(*rounds, round.shown.value));
    }
    if (m_table.rowCount() > 0 && orderedColumns() > 0)
        m_table = inTypedOrder(m_table, setting(orderKey(m_table.columns.front().name)));
    setControls({which, round});
    redraw();
}

std::vector<TypedSetting> PieceChart::typedSettings() const
{
    std::vector<TypedSetting> typed = ChartView::typedSettings();
    for (const Column& column : m_table.columns | std::views::take(orderedColumns()))
        typed.push_back(orderSetting(column.name, column.label(), distinct(column)));
    return typed;
}

QString PieceChart::describeRow(int row) const
{
    QStringList lines;
    for (const Column& column : m_table.columns) {
        if (row >= 0 && row < column.size() && !column.text(row).isEmpty())
            lines << tr("%1: %2").arg(column.label(), column.type == Column::Type::Number
                                                          ? QLocale().toString(column.numbers[row], 'g', 4)
                                                          : column.text(row));
    }
    return lines.join(u'\n');
}

void PieceChart::choose(const QString& name, SelectMode mode) const
{
    const QVariantMap parameters = ownResult()->run.parameters;
    if (const std::optional<int> feature = entry()->dataset->features.find(name)) {
        document().setColouring({Colouring::Source::Gene, *feature});
        return;
    }
    if (const Column* groups = m_table.find("group"); groups != nullptr && distinct(*groups).contains(name))
        document().setEdge({name, {}});
    for (const QString& column : presentationOf(*ownResult()).groupedBy) {
        const std::optional<Colouring> by = colouringNamed(parameters.value(column, column).toString(), *entry());
        const ChosenVariable groups{{}, by.value_or(Colouring()), by ? document().resolve(*by) : Colours()};
        const std::vector<LegendEntry>& entries = groups.colours.legend.entries;
        if (const auto found = std::ranges::find(entries, name, &LegendEntry::name); found != entries.end()) {
            selectGroup(groups, static_cast<int>(found - entries.begin()), mode);
            return;
        }
    }
    if (const auto sample = static_cast<int>(entry()->dataset->ids.indexOf(name)); sample >= 0)
        document().select(shownWhere([sample](int observation) { return observation == sample; }, name), mode);
}

} // namespace tissuary
