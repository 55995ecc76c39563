#include "core/methods/margin/Edge.h"

#include "core/data/Columns.h"
#include "core/data/Groups.h"
#include "core/data/Tr.h"
#include "core/data/genes/TypeNames.h"
#include "core/data/tissue/SectionGeometry.h"
#include "core/histology/TissueMask.h"
#include "core/methods/common/Sections.h"
#include "core/numerics/Random.h"
#include "core/numerics/Statistics.h"
#include "core/numerics/Workers.h"

namespace tissuary::margin {
namespace {

Shape outlinedIn(const AnalysisInput& input, const Section& section)
{
    const std::vector<Region> regions = chosenRegions(input, section);
    const ResultPtr all = input.results.value("regions");
    const bool ofTumour = all && !input.values.contains("class") &&
                          std::ranges::any_of(all->pieces.front().table.column("class").texts, namesTumour);
    std::vector<Shape> shapes;
    for (const Region& region : regions) {
        if (!ofTumour || namesTumour(region.className))
            shapes.push_back(region.shape);
    }
    return Shape::ofAll(shapes);
}

std::vector<bool> flagsIn(const AnalysisInput& input, const Section& section)
{
    const Column groups = groupsOf(columnNamed(*input.dataset, input.values["from"].toString()));
    std::vector<bool> chosen{false};
    for (const QString& name : groups.categories)
        chosen.push_back(input.values.contains("region") ? name == input.values["region"].toString()
                                                         : namesTumour(name));
    if (std::ranges::count(chosen, true) == 0)
        throw InputError(input.dataset->source(),
                         Tr::tr("No group of \"%1\" is named as a tumour. Choose one (--region) of: %2.")
                             .arg(groups.name, someOf(groups.categories)));
    std::vector<bool> flags;
    flags.reserve(section.observations.size());
    for (const int observation : section.observations)
        flags.push_back(chosen[groups.codes[observation] + 1]);
    return flags;
}

/// Whether those with a flag are each other's neighbours far more often than by chance.
bool lieTogether(const std::vector<bool>& flags, const Section& section, Workers& workers)
{
    std::vector<int> own = indices(static_cast<int>(flags.size()));
    const bool rare = 2 * std::ranges::count(flags, true) < std::ssize(flags);
    std::erase_if(own, [&](int at) { return flags[at] != rare; });
    const double share = (static_cast<double>(own.size()) - 1) / (static_cast<double>(flags.size()) - 1);
    if (own.size() < 3)
        return false;
    const PlanePoints points = planePointsOf(section.fullResPx);
    const Neighbours near =
        nearestInPlane(points(Random(1).sample(own, 5000), Eigen::indexing::all), points, 7, workers);
    const auto links = near.points.rightCols(near.points.cols() - 1).reshaped().eval();
    const auto alike =
        static_cast<double>(std::ranges::count(links, rare, [&flags](int other) -> bool { return flags[other]; }));
    const auto all = static_cast<double>(links.size());
    // Most links are counted from both ends.
    return alike - (share * all) > 3.5 * std::sqrt(2 * all * share * (1 - share));
}

} // namespace

std::vector<Parameter> edgeParameters(bool revisable)
{
    std::vector<Parameter> parameters{{.name = "from",
                                       .label = Tr::tr("Edge from"),
                                       .help = Tr::tr("The hubs or labels among which the tumour is."),
                                       .type = Parameter::Type::Column,
                                       .unsetLabel = Tr::tr("The regions"),
                                       .usual = Parameter::Usual::Tumour},
                                      {.name = "region",
                                       .label = Tr::tr("Edge of"),
                                       .help = Tr::tr("The group whose edge is measured from."),
                                       .type = Parameter::Type::Level,
                                       .unsetLabel = Tr::tr("Those named as a tumour"),
                                       .levelOf = {"from"}}};
    std::ranges::copy(
        regionParameters(
            Tr::tr("GeoJSON with outlines, in place of a group. Those of the class Tumour are taken, or else all."),
            revisable),
        std::back_inserter(parameters));
    return parameters;
}

QString edgeName(const AnalysisInput& input)
{
    if (input.values.contains("from"))
        return input.values.value("region", Tr::tr("the tumour")).toString();
    return input.values.contains("regions") ? input.values.value("class", Tr::tr("the outline")).toString() : QString();
}

Edge::Edge(const AnalysisInput& input, const Section& section, const std::optional<Shape>& earlier, Workers& workers,
           Progress& progress)
    : m_um(edgeName(input).isEmpty() ? section.umPerFullResPx.value_or(1) : pixelSizeOf(section))
{
    if (!section.fullResPx.empty())
        m_tissue = m_ground.emplace(section, workers).tissue();
    else if (const Picture picture = pictureOf(section, progress); picture.slide)
        m_tissue = detectTissue(*picture.slide).mapped(picture.toFullRes);

    if (!input.values.contains("from")) {
        m_inside = outlinedIn(input, section);
    } else if (earlier) {
        m_inside = *earlier;
    } else if (const std::vector<bool> flags = flagsIn(input, section);
               m_ground && lieTogether(flags, section, workers)) {
        // One spot makes neither an island nor a hole, as each would get a margin of its own.
        std::vector<Ring> rings = m_ground->territoryOf(flags).rings();
        std::erase_if(rings, [spot = std::pow(m_ground->spacing(), 2)](const Ring& ring) {
            return Shape::ofRings({ring}).area() < 1.2 * spot;
        });
        m_inside = Shape::ofRings(rings).simplified(m_ground->spacing() / 50);
    }
    // A handful of points, or a blank picture, show no edge of the section.
    const bool unknown =
        !input.values.contains("from") && (m_ground ? section.fullResPx.size() < 50 : m_tissue.isEmpty());
    findLines(m_ground ? 0.8 * m_ground->spacing() : 30 / m_um, unknown);
}

void Edge::findLines(double probe, bool all)
{
    std::vector<QLineF> lines;
    std::vector<QPointF> probes;
    const double longest = std::max(probe, m_inside.perimeter() / 1e5);
    for (const Ring& ring : m_inside.rings()) {
        double turning = 0;
        for (std::size_t at = 0; at < ring.size(); ++at)
            turning +=
                (ring[at].x() - ring[(at + 1) % ring.size()].x()) * (ring[at].y() + ring[(at + 1) % ring.size()].y());
        for (std::size_t at = 0; at < ring.size(); ++at) {
            const QLineF side(ring[at], ring[(at + 1) % ring.size()]);
            // A hole is no edge of the section.
            if (all || turning < 0) {
                m_lines.push_back(side);
                continue;
            }
            const double parts = std::ceil(side.length() / longest);
            for (int part = 0; part < parts; ++part) {
                lines.emplace_back(side.pointAt(part / parts), side.pointAt((part + 1) / parts));
                probes.push_back(lines.back().center() + (QPointF(side.dy(), -side.dx()) * probe / side.length()));
            }
        }
    }
    for (const int line : m_tissue.pointsInside(probes))
        m_lines.push_back(lines[line]);
}

std::vector<float> Edge::distancesOf(const std::vector<QPointF>& points, Workers& workers) const
{
    std::vector<float> distances = distancesTo(m_lines, points, workers);
    for (float& distance : distances)
        distance *= static_cast<float>(m_um);
    for (const int point : m_inside.pointsInside(points))
        distances[point] *= -1;
    return distances;
}

} // namespace tissuary::margin
