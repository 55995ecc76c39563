#include "core/io/tissue/Stacked.h"

#include "core/data/Columns.h"
#include "core/data/Groups.h"
#include "core/data/Subset.h"
#include "core/data/Tr.h"
#include "core/data/tissue/SectionGeometry.h"
#include "core/numerics/Statistics.h"
#include "core/numerics/spatial/Plane.h"
#include <Eigen/SparseCore>
#include <numeric>

namespace tissuary {
namespace {

/// The near neighbours of some points of a section.
class Pairs {
public:
    Pairs(const Dataset& dataset, const Section& section) : m_dataset(dataset), m_section(section)
    {
        constexpr int mostPoints = 1000;
        const auto count = static_cast<int>(section.fullResPx.size());
        PlanePoints all(count, 2);
        for (int point = 0; point < count; ++point)
            all.row(point) << section.fullResPx[point].x(), section.fullResPx[point].y();
        m_points = Random(1).sample(indices(count), mostPoints);
        Workers alone;
        m_near = nearestInPlane(all(m_points, Eigen::indexing::all), all, neighbourCount + 1, alone);
    }

    /// Cells and spots of one section keep each other at a distance, whatever their type, and those of two do not.
    /// Where no distance is kept at all, sections still differ from types: only their own neighbours agree.
    bool areStacked(const Column& groups)
    {

        std::array<double, 2> all{};
        std::array<double, 2> close{};
        forEachPair([&](int point, int other, double distance) {
            const int same = groups.codes[point] == groups.codes[other] ? 1 : 0;
            ++all[same];
            close[same] += distance < 0.3 ? 1 : 0;
        });
        const double expected = (close[0] + close[1]) * all[1] / (all[0] + all[1]);
        if (4 * all[0] < all[1] || expected < 20)
            return false;
        return close[1] < 0.1 * expected ||
               (close[0] + close[1] > 0.07 * (all[0] + all[1]) && onlyOwnNeighboursAgree(groups));
    }

private:
    static constexpr int neighbourCount = 12;

    /// With their distance, as a share of that to the furthest neighbour.
    template <typename Visit>
    void forEachPair(const Visit& visit) const
    {
        for (Eigen::Index row = 0; row < m_near.points.rows(); ++row) {
            for (Eigen::Index rank = 0; rank < m_near.points.cols(); ++rank) {
                if (m_near.points(row, rank) != m_points[row])
                    visit(m_points[row], m_near.points(row, rank),
                          m_near.distances(row, rank) / std::max(1e-9F, m_near.distances(row, neighbourCount)));
            }
        }
    }

    /// The cosine of the two profiles, after a square root.
    double likeness(int first, int second)
    {
        for (const int point : {first, second}) {
            if (m_profiles.contains(point))
                continue;
            SparseRow row;
            m_dataset.matrix->readRow(m_section.observations[point], row);
            Eigen::SparseVector<float>& profile = m_profiles[point];
            profile.resize(m_dataset.features.size());
            for (std::size_t at = 0; at < row.values.size(); ++at)
                profile.insertBack(row.features[at]) =
                    std::copysign(std::sqrt(std::abs(row.values[at])), row.values[at]);
            profile /= std::max(profile.norm(), 1e-9F);
        }
        return m_profiles[first].dot(m_profiles[second]);
    }

    bool onlyOwnNeighboursAgree(const Column& groups)
    {
        // By whether the two are neighbours, and then whether they are of one group.
        std::array<std::array<std::vector<double>, 2>, 2> found;
        Random random(1);
        forEachPair([&](int point, int other, double) {
            const int far = m_points[random.below(static_cast<int>(m_points.size()))];
            found[1][groups.codes[point] == groups.codes[other] ? 1 : 0].push_back(likeness(point, other));
            if (far != point)
                found[0][groups.codes[point] == groups.codes[far] ? 1 : 0].push_back(likeness(point, far));
        });
        const double own = areaUnderRoc(found[1][1], found[0][1]) - 0.5;
        // Distant points of one cell type resemble each other, and those of one section hardly do.
        const double ofGroup = areaUnderRoc(found[0][1], found[0][0]) - 0.5;
        return own > 0.1 && areaUnderRoc(found[1][0], found[0][0]) - 0.5 < own / 2 && ofGroup < own / 2;
    }

    const Dataset& m_dataset;
    const Section& m_section;
    std::vector<int> m_points;
    Neighbours m_near;
    std::unordered_map<int, Eigen::SparseVector<float>> m_profiles;
};

} // namespace

void partStackedSections(Dataset& dataset)
{
    constexpr std::size_t leastOfSection = 50;
    if (dataset.sections.size() != 1 || dataset.sections.front().image ||
        dataset.sections.front().observations.size() < 2 * leastOfSection || dataset.annotations.columns.empty())
        return;
    const Section whole = dataset.sections.front();
    Pairs pairs(dataset, whole);
    std::optional<Column> best;
    for (const Column& column : dataset.annotations.columns) {
        if (column.type == Column::Type::Text || !formsGroups(column))
            continue;
        Column groups = groupsOf(rowsOf(column, whole.observations));
        const auto count = static_cast<std::size_t>(groups.categories.size());
        if (count > 1 && count * leastOfSection <= whole.observations.size() &&
            std::ranges::count(groups.codes, -1) == 0 &&
            (!best || best->categories.size() < groups.categories.size()) && pairs.areStacked(groups))
            best = std::move(groups);
    }
    if (!best)
        return;
    dataset.sections.clear();
    for (const std::vector<int>& members : membersOf(best->codes, static_cast<int>(best->categories.size()))) {
        Section& section = dataset.sections.emplace_back(partOfSection(whole, members));
        section.name = best->text(members.front());
        section.transcriptsPath.clear();
        section.pitchFullResPx = std::max(medianPitch(section.fullResPx), whole.pitchFullResPx);
        section.spotDiameterFullResPx = 0.8 * section.pitchFullResPx;
    }
    if (Column& column = *std::ranges::find(dataset.annotations.columns, best->name, &Column::name);
        dataset.samples() == nullptr) {
        column = groupsOf(column);
        dataset.sampleColumn = column.name;
    }
    dataset.notes << Tr::tr("Spots lie on top of each other, so the column \"%1\" was taken to name their sections.")
                         .arg(best->name);
}

} // namespace tissuary
