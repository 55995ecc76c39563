#include "widgets/canvas/layers/CellLayer.h"

#include "core/data/Tr.h"
#include "core/data/tissue/Outlines.h"
#include "widgets/canvas/layers/NucleiLayer.h"
#include "widgets/document/Variables.h"

#include "widgets/canvas/Clouds.h"
#include <algorithm>

namespace tissuary {
namespace {

constexpr std::size_t mostShapes = 6000;
constexpr qsizetype mostDots = 40000;
/// It is in no colour map, and shows on DAPI and on H&E.
constexpr QRgb transcriptColour = 0xffff2a1a;

bool isIn(const QRectF& box, double x, double y)
{
    return y > box.top() && y < box.bottom() && x > box.left() && x < box.right();
}

/// At most one more than can be drawn.
std::vector<int> firstIn(const QRectF& sight, const std::vector<QPointF>& positions)
{
    std::vector<int> seen;
    for (int at = 0; at < std::ssize(positions) && seen.size() <= mostShapes; ++at) {
        if (isIn(sight, positions[at].x(), positions[at].y()))
            seen.push_back(at);
    }
    return seen;
}

QRgb colourOf(const SpotLayer::Content& content, int observation, bool onPicture)
{
    QRgb colour = plainColour;
    if (content.colours != nullptr)
        colour = onPicture ? overPicture(*content.colours, observation) : content.colours->rgb[observation];
    return content.entry->isLit(observation) ? colour : faded(colour, content.background);
}

} // namespace

void CellLayer::chooseGenes(const DataEntry* entry, int section, const Colouring& colouring, const Legend& legend)
{
    const std::shared_ptr<const Molecules> molecules =
        section >= 0 && entry->transcripts.contains(section) ? entry->transcripts.at(section) : nullptr;
    const bool overlaid = colouring.source == Colouring::Source::Overlay;
    const std::vector<Colouring> parts =
        molecules && overlaid ? partsOfOverlay(colouring, *entry) : std::vector{colouring};
    std::vector<Gene> genes;
    for (std::size_t part = 0; molecules && part < parts.size(); ++part) {
        const auto found = parts[part].source == Colouring::Source::Gene
                               ? molecules->find(entry->dataset->features.symbols()[parts[part].index])
                               : molecules->end();
        if (found != molecules->end() && !found->second.empty())
            genes.push_back({&found->second, overlaid && part < legend.entries.size() ? legend.entries[part].colour
                                                                                      : transcriptColour});
    }
    m_molecules = molecules;
    if (std::exchange(m_genes, genes) == genes)
        return;
    m_densities.clear();
    if (genes.empty())
        return;
    m_densities.request([molecules, genes, spread = 3 * entry->dataset->sections[section].pitchFullResPx] {
        std::vector<DensityMap> maps;
        for (const Gene& gene : genes) {
            std::vector<QPointF> points;
            for (std::size_t at = 1; at < gene.places->size(); at += 2)
                points.emplace_back((*gene.places)[at - 1], (*gene.places)[at]);
            maps.emplace_back(points, spread, gene.colour);
        }
        return maps;
    });
}

void CellLayer::addShapes(Scene& scene, const Section& section, const std::vector<int>& shown,
                          const std::vector<QPointF>& positions, const SpotLayer::Content& content,
                          const Appearance& appearance, const Viewport& viewport) const
{
    const double pitch = section.pitchFullResPx;
    if (!scene.points || scene.pies || !scene.areas.empty() || content.entry == nullptr ||
        !(section.outlines || section.squares))
        return;
    scene.points->squares = section.squares;
    scene.points->diameter = section.squares ? std::max(pitch, 1.5 / viewport.pxPerUnit) : scene.points->diameter;
    const QRectF sight = viewport.visibleRect().adjusted(-3 * pitch, -3 * pitch, 3 * pitch, 3 * pitch);
    if (pitch * viewport.pxPerUnit < 6 && positions.size() > mostShapes)
        return;
    const std::vector<int> seen = firstIn(sight, positions);
    if (seen.size() > mostShapes)
        return;
    const bool plain = !scene.points->filled && content.colours == nullptr;
    const int alpha =
        qRound(255 * appearance.spotOpacity * (m_genes.empty() || !appearance.transcriptsVisible ? 1 : 0.55));
    const bool bordered = appearance.outlined || (section.outlines && seen.size() < mostShapes / 3);
    const bool withNuclei = section.nuclei && appearance.nucleiVisible && pitch * viewport.pxPerUnit >= 25;
    auto rest = std::make_shared<PointCloud>();
    for (const int at : seen) {
        const QRgb colour = colourOf(content, shown[at], scene.slide.has_value());
        const auto place =
            static_cast<int>(std::ranges::lower_bound(section.observations, shown[at]) - section.observations.begin());
        const QPolygonF corners =
            section.outlines ? polygonOf(section.outlines->corners(place))
                             : QPolygonF(QRectF(positions[at] - (QPointF(pitch, pitch) / 2), QSizeF(pitch, pitch)));
        if (corners.isEmpty()) {
            rest->positions.push_back(positions[at]);
            rest->colours.push_back(colour);
        } else if (scene.points->filled) {
            scene.polygons.push_back({corners,
                                      qRgba(qRed(colour), qGreen(colour), qBlue(colour), alpha * qAlpha(colour) / 255),
                                      bordered ? QColor(colour).darker(170).rgb() : 0});
        } else {
            scene.polygons.push_back({corners, 0, plain ? scene.points->cloud->colours.front() : colour});
        }
        if (withNuclei)
            scene.polygons.push_back({polygonOf(section.nuclei->corners(place)), 0, 0xb0ffffff});
    }
    scene.points->cloud = rest;
}

void CellLayer::addTranscripts(Scene& scene, const Viewport& viewport) const
{
    const bool overPoints = scene.points && scene.polygons.empty();
    const QRectF sight = viewport.visibleRect();
    std::vector<Dots> all;
    qsizetype count = 0;
    for (const Gene& gene : overPoints ? std::vector<Gene>() : m_genes) {
        Dots& dots = all.emplace_back(QPolygonF(), gene.colour);
        const std::vector<float>& places = *gene.places;
        for (std::size_t at = 1; at < places.size() && count <= mostDots; at += 2) {
            if (isIn(sight, places[at - 1], places[at])) {
                dots.points << QPointF(places[at - 1], places[at]);
                ++count;
            }
        }
    }
    if (m_genes.empty())
        return;
    if (overPoints) {
        scene.addCaption(Tr::tr("counts per cell"));
    } else if (count <= mostDots) {
        scene.dots = std::move(all);
        scene.addCaption(Tr::tr("dots are transcripts"));
    } else if (m_densities.value() != nullptr) {
        std::ranges::transform(*m_densities.value(), std::back_inserter(scene.rasters), &DensityMap::raster);
        scene.addCaption(Tr::tr("density of transcripts"));
    }
}

} // namespace tissuary
