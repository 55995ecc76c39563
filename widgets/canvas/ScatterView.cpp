#include "widgets/canvas/ScatterView.h"

#include "widgets/canvas/rendering/ScenePainter.h"
#include "widgets/view/LegendPainter.h"
#include "widgets/view/Ranges.h"
#include <cmath>

namespace tissuary {

void ScatterView::prepare(Changes changes)
{
    if (!changes.testAnyFlags(Change::Variables) &&
        !(changes.testFlag(Change::Colours) && (m_x.follows || m_y.follows)))
        return;
    const bool ready = entry() != nullptr && entry()->dataset->observationCount() > 0;
    setAdvice(ready ? QString() : tr("Open data to plot one gene against another."));
    const auto choose = [&](const QString& key, std::size_t place, Colouring::Source otherwise) {
        if (setting("follows") == key)
            return chooseNumbers(key, key);
        const GeneList* list = entry()->geneList();
        const bool listed = list != nullptr && list->features.size() >= 2;
        return chooseNumbers(key, key,
                             listed ? Colouring{Colouring::Source::Gene, list->features[place]} : Colouring{otherwise});
    };
    m_x = ready ? choose("x", 0, Colouring::Source::Totals) : ChosenVariable();
    m_y = ready ? choose("y", 1, Colouring::Source::Detected) : ChosenVariable();
    const bool ofFit = m_y.colouring.source == Colouring::Source::Fitted;
    setHeader(ofFit ? tr("%1 against %2").arg(m_y.colours.legend.title, m_x.colours.legend.title) : tr("Scatter plot"),
              {});
    setControls({m_x.control, m_y.control});
    placeSpots();
}

void ScatterView::relayout()
{
    placeSpots();
    CanvasView::relayout();
}

std::vector<TypedSetting> ScatterView::typedSettings() const
{
    std::vector<TypedSetting> typed =
        axisSettings(Qt::Horizontal, "x", m_usual.x.title, std::pair(m_usual.x.low, m_usual.x.high));
    std::ranges::move(axisSettings(Qt::Vertical, "y", m_usual.y.title, std::pair(m_usual.y.low, m_usual.y.high)),
                      std::back_inserter(typed));
    return typed;
}

Axes::Axis ScatterView::asTyped(const QString& key, Axes::Axis axis) const
{
    const double from = numberSetting(key + "-from").value_or(axis.low);
    const double to = numberSetting(key + "-to").value_or(axis.high);
    if (from < to)
        std::tie(axis.low, axis.high) = std::pair(from, to);
    if (const QString title = setting(key + "-title"); !title.isEmpty())
        axis.title = title;
    return axis;
}

void ScatterView::placeSpots()
{
    // A line with any mutation of a gene is a mutant.
    const bool ofMutations =
        m_x.colouring.source == Colouring::Source::Fitted &&
        m_x.colours.legend.title.contains("mutat", Qt::CaseInsensitive) &&
        std::ranges::none_of(m_x.colours.values, [](float value) { return value < 0 || value > std::floor(value); });
    Colours across{.legend = m_x.colours.legend, .rgb = {}, .values = m_x.colours.values, .codes = {}};
    if (ofMutations)
        std::ranges::replace_if(across.values, [](float value) { return value > 1; }, 1.0F);
    const std::vector<float>& x = across.values;
    const std::vector<float>& y = m_y.colours.values;
    const auto axis = [](const Colours& colours, double spare) {
        const auto [low, high] = rangeOf(colours.values);
        return Axes::Axis{colours.legend.title, low - spare, high + spare};
    };
    // Two groups, such as mutated and not, are spread a little so that their points show.
    const bool twoGroups = m_x.colouring.source == Colouring::Source::Fitted && std::ranges::all_of(x, [](float value) {
                               return value == 0 || value == 1 || std::isnan(value);
                           });
    // The scene is as wide as it needs to be to fill the view.
    const QSizeF room = QRectF(rect()).marginsRemoved(marginsPx()).size();
    const double aspect = std::clamp(room.width() / std::max(1.0, room.height()), 0.2, 5.0);
    m_usual = {axis(across, twoGroups ? 0.35 : 0), axis(m_y.colours, 0)};
    const Axes within{asTyped("x", m_usual.x), asTyped("y", m_usual.y)};
    m_axes = within;
    m_axes.x.high = std::lerp(within.x.low, within.x.high, 1 / aspect);
    if (ofMutations)
        m_axes.x.names = QStringList{tr("Wild type"), tr("Mutant")};
    Layout layout;
    for (std::size_t i = 0; i < std::min(x.size(), y.size()); ++i) {
        if (x[i] >= within.x.low && x[i] <= within.x.high && y[i] >= within.y.low && y[i] <= within.y.high) {
            layout.observations.push_back(static_cast<int>(i));
            layout.positions.push_back(m_axes.inScene(
                x[i] + (twoGroups ? 0.4 * (std::fmod(0.618 * static_cast<double>(i), 1) - 0.5) : 0), y[i]));
        }
    }
    setSpots(std::move(layout), {0, 0, aspect, 1});
}

QMarginsF ScatterView::marginsPx() const
{
    const bool ownLegend = entry() != nullptr && !setting("colours").isEmpty() && !colours().codes.empty();
    return axesMarginsPx + 8 + (ownLegend ? insetLegendMargins(colours().legend, size(), true) : QMargins());
}

Scene ScatterView::describe(const Theme& theme) const
{
    if (isEmpty())
        return {};
    return {.points = PointLayer{cloud(theme.card), spotDiameterPx() / viewport().pxPerUnit}, .axes = m_axes};
}

} // namespace tissuary
