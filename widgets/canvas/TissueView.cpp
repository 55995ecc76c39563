#include "widgets/canvas/TissueView.h"

#include "widgets/canvas/Territories.h"
#include "widgets/theme/Palettes.h"

#include <QtConcurrentRun>
#include <cmath>

namespace tissuary {
namespace {

/// Below this, a pie cannot be read, and a spot shows the colour of its leading part.
constexpr double smallestPiePx = 7;

/// Stands out against pink and purple.
constexpr QRgb ringColour = 0xff12d6c0;

} // namespace

TissueView::TissueView(Document& document) : CanvasView(document)
{
    connect(&m_outlining, &QFutureWatcherBase::finished, this, [this] {
        if (m_outlinedCodes.empty())
            return;
        m_territories = m_outlining.result();
        redraw();
    });
}

void TissueView::prepare(Changes changes)
{
    if (changes.testFlag(Change::Data))
        showSection();
    outlineTerritories();

    QStringList subtitle;
    if (entry() != nullptr && entry()->dataset->simulated)
        subtitle << tr("simulated");
    if (m_section.image)
        subtitle << tr("H&E");
    if (isColoured())
        subtitle << entry()->colours.legend.title;
    if (document().opening())
        subtitle << tr("reading the counts…");
    setHeader(m_section.name.isEmpty() ? tr("Tissue") : m_section.name, subtitle.join(tr(" · ")));
}

void TissueView::showSection()
{
    const std::shared_ptr<const Image> before = m_section.image;
    const bool hasSection = entry() != nullptr && !entry()->dataset->sections.empty();
    std::vector<Control::Option> options;
    for (int index = 0; hasSection && index < std::ssize(entry()->dataset->sections); ++index)
        options.push_back({QString::number(index), entry()->dataset->sections[index].name});
    const Control control = choice("section", tr("Section"), options);
    setControls({control});
    m_section =
        hasSection ? entry()->dataset->sections[control.shown.value.toInt()] : document().opening().value_or(Section());
    if (m_section.image != before)
        m_slide = m_section.image ? slideOf(m_section.image) : nullptr;
    m_outlinedCodes.clear();
    const auto allIn = [this](QRgb colour) {
        return std::make_shared<PointCloud>(
            PointCloud{m_section.fullResPx, std::vector(m_section.fullResPx.size(), colour)});
    };
    m_rings = allIn(ringColour);
    m_rims = allIn(qRgb(255, 255, 255));

    const double margin = 2 * std::max(m_section.pitchFullResPx, m_section.spotDiameterFullResPx);
    QRectF bounds = boundsOf(m_section.fullResPx).adjusted(-margin, -margin, margin, margin);
    if (m_slide && m_section.fullResPx.empty())
        bounds = QRectF({}, QSizeF(m_slide->sizePx()) / m_section.imageScale);
    setSpots({m_section.observations, m_section.fullResPx}, bounds);
    setAdvice(hasSection || document().opening()
                  ? QString()
                  : tr("These data have no positions on a tissue. To add some, choose File > Open with options."));
}

bool TissueView::isColoured() const
{
    return entry() != nullptr && (!entry()->colours.codes.empty() || !entry()->colours.values.empty());
}

bool TissueView::wantsTerritories() const
{
    constexpr std::size_t mostTerritories = 100;
    return document().appearance().territories && isColoured() && !entry()->colours.codes.empty() &&
           entry()->colouring.source != Colouring::Source::Pies &&
           entry()->colours.legend.entries.size() <= mostTerritories;
}

void TissueView::outlineTerritories()
{
    std::vector<int> codes;
    if (wantsTerritories()) {
        for (const int observation : m_section.observations)
            codes.push_back(entry()->colours.codes[observation]);
    }
    if (codes.empty() || codes != m_outlinedCodes)
        m_territories.clear();
    if (std::exchange(m_outlinedCodes, codes) == codes || codes.empty())
        return;
    m_outlining.setFuture(QtConcurrent::run(territories, m_section.fullResPx, codes,
                                            static_cast<int>(entry()->colours.legend.entries.size()),
                                            m_section.pitchFullResPx));
}

double TissueView::spotDiameterPx() const
{
    const double truePx = m_section.spotDiameterFullResPx * viewport().pxPerUnit;
    if (document().appearance().trueSize || !document().appearance().filled || !isColoured())
        return std::max(truePx, 1.5);
    // Far out, spots touch, so that their colour is not lost in the stain. They shrink to their true size on the way
    // in.
    const double pitchPx = m_section.pitchFullResPx * viewport().pxPerUnit;
    const double closeness = std::clamp((pitchPx - 16) / 24, 0.0, 1.0);
    return std::max({truePx, std::lerp(pitchPx, truePx, closeness), 1.5});
}

std::vector<Area> TissueView::territoryAreas() const
{
    const Appearance& appearance = document().appearance();
    const Colours& colours = entry()->colours;
    const int count = static_cast<int>(std::min(m_territories.size(), colours.legend.entries.size()));
    const std::vector<bool> chosen =
        entry()->selection.wholeCategories(colours.codes, static_cast<int>(colours.legend.entries.size()));
    std::vector<Area> areas;
    for (int code = 0; code < count; ++code) {
        const bool lit = entry()->selection.isEmpty() || chosen[code];
        Area area{m_territories[code], {}, colours.legend.entries[code].colour, lit ? 2.0 : 1.0};
        if (appearance.filled) {
            area.fill = lit ? area.line : QColor(Qt::white);
            area.fill.setAlphaF(static_cast<float>((lit ? 0.3 : 0.4) * appearance.spotOpacity));
        }
        area.line.setAlphaF(static_cast<float>(std::min(1.0, (lit ? 2 : 0.6) * appearance.spotOpacity)));
        areas.push_back(area);
    }
    return areas;
}

std::shared_ptr<const PointCloud> TissueView::straySelection() const
{
    const Colours& colours = entry()->colours;
    const Selection& selection = entry()->selection;
    const std::vector<bool> whole =
        selection.wholeCategories(colours.codes, static_cast<int>(colours.legend.entries.size()));
    auto stray = std::make_shared<PointCloud>();
    for (std::size_t spot = 0; spot < m_section.observations.size(); ++spot) {
        const int observation = m_section.observations[spot];
        if (selection.contains(observation) && (colours.codes[observation] < 0 || !whole[colours.codes[observation]])) {
            stray->positions.push_back(m_section.fullResPx[spot]);
            stray->colours.push_back(colours.rgb[observation]);
        }
    }
    return stray;
}

WedgeLayer TissueView::pies(const Piece& shares, const Theme& theme) const
{
    WedgeLayer layer{{}, 0.88 * spotDiameterPx() / viewport().pxPerUnit, document().appearance().spotOpacity};
    const QRectF visible =
        viewport().visibleRect().adjusted(-layer.diameter, -layer.diameter, layer.diameter, layer.diameter);
    for (std::size_t spot = 0; spot < m_section.observations.size(); ++spot) {
        if (!visible.contains(m_section.fullResPx[spot]))
            continue;
        const int observation = m_section.observations[spot];
        const bool lit = entry()->selection.highlights(observation);
        double from = 0;
        double to = 0;
        for (int part = 0; part < shares.table.columnCount(); ++part) {
            to += shares.table.columns[part].numbers[observation];
            // A sliver under a pixel wide joins the next wedge.
            if ((to - from) * spotDiameterPx() < 0.15)
                continue;
            const QRgb colour = entry()->colours.legend.entries[part].colour;
            layer.wedges.push_back({m_section.fullResPx[spot], from, to, lit ? colour : faded(colour, theme.card)});
            from = to;
        }
        if (from > 0)
            layer.wedges.back().to = to;
    }
    return layer;
}

Scene TissueView::describe(const Theme& theme) const
{
    const Appearance& appearance = document().appearance();
    Scene scene;
    scene.scaleBar = ScaleBar{m_section.umPerFullResPx};
    if (m_slide) {
        const double scale = 1 / m_section.imageScale;
        scene.slide = SlideLayer{m_slide, QTransform::fromScale(scale, scale), appearance.imageOpacity};
    }
    if (!appearance.spotsVisible)
        return scene;

    const Piece* shares = isColoured() && entry()->colouring.source == Colouring::Source::Pies
                              ? entry()->piece(&ResultLayout::shares)
                              : nullptr;
    if (shares != nullptr && appearance.filled && spotDiameterPx() >= smallestPiePx) {
        scene.pies = pies(*shares, theme);
        // A white rim sets pink and purple wedges off from the stain.
        scene.points = PointLayer{m_rims, scene.pies->diameter * 1.14, true, false, appearance.spotOpacity};
        return scene;
    }
    const bool selecting = entry() != nullptr && !entry()->selection.isEmpty();
    PointLayer points{cloud(theme.card), spotDiameterPx() / viewport().pxPerUnit, appearance.filled,
                      appearance.outlined, appearance.spotOpacity};
    // Uncoloured spots are rings, which leave the stain to be seen.
    points.filled = appearance.filled && (isColoured() || selecting || !m_slide);
    points.outlined = appearance.outlined || !points.filled;
    if (!isColoured() && !points.filled && !selecting && m_slide)
        points.cloud = m_rings;
    if (!m_territories.empty()) {
        scene.areas = territoryAreas();
        if (!selecting)
            return scene;
        points.cloud = straySelection();
        points.diameter = m_section.spotDiameterFullResPx;
    }
    scene.points = points;
    return scene;
}

} // namespace tissuary
