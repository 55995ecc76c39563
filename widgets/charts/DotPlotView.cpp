#include "widgets/charts/DotPlotView.h"

#include "widgets/theme/Controls.h"
#include <QPainter>
#include <cmath>

namespace tissuary {
namespace {

constexpr double largestRadiusPx = 9;

} // namespace

DotPlotView::DotPlotView(Document& document) : GeneListChart(document), m_dots(*this, [this] { redraw(); }) {}

DotPlotView::Dots DotPlotView::summarise(const Input& input)
{
    Dots dots;
    expressionOfEach(*input.dataset, input.features, [&](const std::vector<float>& values) {
        std::vector<Dot> all(static_cast<std::size_t>(input.panelCount) * input.groupCount);
        for (std::size_t i = 0; i < values.size(); ++i) {
            if (input.groups[i] < 0 || std::isnan(values[i]))
                continue;
            Dot& dot = all[(input.panels[i] * input.groupCount) + input.groups[i]];
            ++dot.count;
            dot.share += values[i] > 0 ? 1 : 0;
            dot.mean += values[i];
        }
        double lowest = 0;
        double highest = 0;
        for (Dot& dot : all) {
            dot.share /= std::max(1, dot.count);
            dot.mean /= std::max(1, dot.count);
            lowest = std::min(lowest, dot.mean);
            highest = std::max(highest, dot.mean);
        }
        for (Dot& dot : all)
            dot.height = highest > lowest ? (dot.mean - lowest) / (highest - lowest) : 0;
        const auto own = all.begin() + (std::ptrdiff_t{input.panel} * input.groupCount);
        dots.emplace_back(own, own + input.groupCount);
    });
    return dots;
}

void DotPlotView::request(const Input& input)
{
    m_dots.clear();
    m_dots.request([input] { return summarise(input); });
}

void DotPlotView::build(const Theme& theme)
{
    nameTicks(Qt::Horizontal, genes(), true);
    nameTicks(Qt::Vertical, groups().colours.legend.labels());
    key().addScale(colourMap(), tr("mean: 0"), tr("gene's highest"));
    for (const double share : {0.25, 0.5, 1.0}) {
        const double sidePx = 2 * largestRadiusPx * std::sqrt(share);
        key().addSymbol(share < 1 ? formatShare(share) : tr("%1 expressing").arg(formatShare(share)), {sidePx, sidePx},
                        [this, share, theme](QPainter& painter, const QRectF& rect) {
                            painter.setPen(Qt::NoPen);
                            painter.setBrush(theme.muted);
                            painter.drawEllipse(rect.center(), radiusPx(share), radiusPx(share));
                        });
    }
    addPainting([this, theme](QPainter& painter) {
        if (m_dots.value() != nullptr)
            paintDots(painter, theme);
    });
}

ColourMap DotPlotView::colourMap() const
{
    const ColourMap chosen = document().appearance().scale.map;
    return chosen == ColourMap::Automatic ? ColourMap::Viridis : chosen;
}

double DotPlotView::radiusPx(double share) const
{
    const QPointF cell = toPx(1, 1) - toPx(0, 0);
    return std::clamp((std::min(cell.x(), cell.y()) / 2) - 0.3, 1.5, largestRadiusPx) * std::sqrt(share);
}

void DotPlotView::paintDots(QPainter& painter, const Theme& theme) const
{
    const Dots& dots = *m_dots.value();
    const ColourMap map = colourMap();
    const std::vector<bool> whole = entry()->selection.wholeCategories(input().groups, input().groupCount);
    const double right = static_cast<double>(dots.size()) - 0.5;
    for (int group = 0; group < input().groupCount; ++group) {
        if (whole[group])
            painter.fillRect(QRectF(toPx(-0.5, group - 0.5), toPx(right, group + 0.5)), theme.selected);
    }
    if (const int gene = colouringGene(); gene >= 0)
        painter.fillRect(QRectF(toPx(gene - 0.5, -0.5), toPx(gene + 0.5, input().groupCount - 0.5)), theme.selected);

    painter.setPen(QPen(theme.faint, 0.5));
    for (int gene = 0; gene < std::ssize(dots); ++gene) {
        for (int group = 0; group < input().groupCount; ++group) {
            const Dot& dot = dots[gene][group];
            painter.setBrush(QColor(mapColour(map, dot.height)));
            if (const double radius = radiusPx(dot.share); radius > 0)
                painter.drawEllipse(toPx(gene, group), radius, radius);
            if (dot.count == 0 &&
                std::ranges::any_of(dots, [group](const auto& other) { return other[group].count > 0; }))
                painter.drawText(QRectF(toPx(gene - 0.5, group - 0.5), toPx(gene + 0.5, group + 0.5)), Qt::AlignCenter,
                                 tr("n.m.", "not measured"));
        }
    }
}

void DotPlotView::clickAt(const QPointF& px, SelectMode mode)
{
    const QPoint at = toData(px).toPoint();
    colourBy(at.x());
    if (px.y() <= areaPx().bottom())
        selectGroup(groups(), at.y(), mode);
}

QString DotPlotView::describeAt(const QPointF& px) const
{
    const QPoint at = toData(px).toPoint();
    if (m_dots.value() == nullptr ||
        !QRect(0, 0, static_cast<int>(input().features.size()), input().groupCount).contains(at))
        return {};
    const Dot& dot = (*m_dots.value())[at.x()][at.y()];
    return tr("%1 in %2").arg(genes()[at.x()], groups().colours.legend.entries[at.y()].label()) + u'\n' +
           tr("%1 of %2 express it; mean %3")
               .arg(formatShare(dot.share), formatCount(dot.count), QLocale().toString(dot.mean, 'g', 3));
}

std::optional<Table> DotPlotView::table() const
{
    Table table{{Column::ofTexts("gene", {}), Column::ofTexts("group", {}), Column::ofNumbers("n", {}),
                 Column::ofNumbers("share_expressing", {}), Column::ofNumbers("mean", {})}};
    const QStringList symbols = genes();
    for (int gene = 0; m_dots.value() != nullptr && gene < symbols.size(); ++gene) {
        table.columns[1].texts << groups().colours.legend.labels();
        for (const Dot& dot : (*m_dots.value())[gene]) {
            table.columns[0].texts << symbols[gene];
            table.columns[2].numbers.push_back(dot.count);
            table.columns[3].numbers.push_back(dot.share);
            table.columns[4].numbers.push_back(dot.mean);
        }
    }
    return table;
}

} // namespace tissuary
