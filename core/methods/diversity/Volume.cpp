#include "core/methods/diversity/Volume.h"

#include "core/data/Columns.h"

#include "core/data/Tr.h"
#include "core/expression/Depth.h"
#include "core/methods/common/Phenotypes.h"
#include "core/methods/common/Pieces.h"
#include "core/methods/replicates/Design.h"
#include "core/numerics/Solvers.h"
#include "core/numerics/Statistics.h"
#include <boost/math/distributions/students_t.hpp>
#include <boost/math/special_functions/digamma.hpp>

namespace tissuary::diversity {
namespace {

constexpr int fewestCells = 10;
constexpr int mostCells = 2000;
/// Further components hold mostly noise, which depth would change.
constexpr int mostDimensions = 10;

struct GroupVolume {
    QString name;
    double size = 0;
    double mean = 0;
    double margin = 0;
    double patients = 0;
};

/// Only the values and the names of the genes.
Dataset thinnedCopy(const Dataset& dataset, const std::vector<int>& cells, const std::vector<float>& kept,
                    std::uint64_t seed)
{
    CompressedRows rows{.featureCount = dataset.features.size(), .features = {}, .values = {}};
    Dataset copy;
    SparseRow row;
    Random random(seed);
    for (std::size_t at = 0; at < cells.size(); ++at) {
        dataset.matrix->readRow(cells[at], row);
        rows.features.insert(rows.features.end(), row.features.begin(), row.features.end());
        for (const float value : row.values)
            rows.values.push_back(kept.empty() ? value : thinned(value, kept[at], random));
        rows.offsets.push_back(std::ssize(rows.values));
        copy.ids << dataset.ids[cells[at]];
    }
    copy.name = dataset.source();
    copy.features = dataset.features;
    copy.scale = dataset.scale;
    copy.matrix = makeMatrix(std::move(rows));
    return copy;
}

/// The margin is the jackknife's, which leaves out one patient at a time. Without two, it leaves out random tenths.
void measure(GroupVolume& row, const RowMatrix& points, std::vector<Pool> pools, Random random)
{
    row.mean = logVolumeOf(points);
    const auto leavesEnough = [&points](const Pool& pool) {
        return points.rows() - std::ssize(pool.observations) > points.cols() + 1;
    };
    row.patients = pools.size() > 1 && std::ranges::all_of(pools, leavesEnough)
                       ? static_cast<double>(pools.size())
                       : std::min(1.0, static_cast<double>(pools.size()));
    if (row.patients < 2) {
        std::vector<int> cells = indices(rowCount(points));
        random.shuffle(cells);
        pools.assign(10, {});
        for (std::size_t at = 0; at < cells.size(); ++at)
            pools[at % pools.size()].observations.push_back(cells[at]);
    }
    Eigen::ArrayXd without(pools.size());
    for (int pool = 0; pool < without.size(); ++pool) {
        std::vector<int> others = indices(rowCount(points));
        for (const int cell : pools[pool].observations)
            others[cell] = -1;
        std::erase(others, -1);
        without[pool] = logVolumeOf(rowsOf(points, others));
    }
    const auto degrees = static_cast<double>(without.size() - 1);
    row.margin = boost::math::quantile(boost::math::students_t(degrees), 0.975) *
                 std::sqrt(degrees * (without - without.mean()).square().mean());
}

} // namespace

double logVolumeOf(const RowMatrix& points)
{
    const Eigen::ArrayXd squares = squaredSingularValues(centred(points).cast<double>()).array();
    double sum = squares.max(1e-10 * std::max(squares.maxCoeff(), 1e-10)).log().sum();
    for (int axis = 0; axis < points.cols(); ++axis)
        sum -= std::numbers::ln2 + boost::math::digamma((rowCount(points) - 1 - axis) / 2.0);
    return sum / columnCount(points);
}

void addVolumes(Result& result, const AnalysisInput& input, const Column& groups,
                const std::vector<std::vector<int>>& members, Workers& workers, const Checkpoint& checkpoint)
{
    std::vector<GroupVolume> rows;
    std::vector<std::vector<int>> chosen;
    QStringList small;
    for (int group = 0; group < std::ssize(members); ++group) {
        if (std::ssize(members[group]) < fewestCells) {
            small << groups.categories[group];
            continue;
        }
        rows.push_back({.name = groups.categories[group], .size = static_cast<double>(members[group].size())});
        chosen.push_back(Random(input.seed, group).sample(members[group], mostCells));
    }
    if (rows.empty())
        throw InputError(input.dataset->source(),
                         Tr::tr("No group of \"%1\" has %2 cells. Choose a column with larger groups.")
                             .arg(groups.name)
                             .arg(fewestCells));
    if (!small.isEmpty())
        result.warnings << Tr::tr("These groups have fewer than %1 cells, and so no volume: %2.")
                               .arg(fewestCells)
                               .arg(someOf(small));
    if (!input.dataset->hasCounts())
        result.warnings << Tr::tr(
            "These values are not raw counts, so the groups cannot be brought to one depth. A difference in volume may be one of depth.");

    std::vector<int> cells;
    for (const std::vector<int>& some : chosen)
        cells.insert(cells.end(), some.begin(), some.end());
    const int dimensions = std::clamp(
        static_cast<int>(std::ranges::min_element(chosen, {}, &std::vector<int>::size)->size()) / 4, 1, mostDimensions);
    const std::vector<float> kept =
        input.values["equal-depth"].toBool() ? keptForEqualDepth(*input.dataset, chosen) : std::vector<float>();
    const Phenotypes phenotypes(thinnedCopy(*input.dataset, cells, kept, input.seed),
                                indices(static_cast<int>(cells.size())), batchesOf(input, cells),
                                {.genes = input.values["genes"].toInt(), .components = dimensions, .seed = input.seed},
                                workers, checkpoint);
    const Replicates replicates(*input.dataset, input.values["replicate"].toString());
    Table patients{{Column::ofTexts("sample", {}), Column::ofTexts("group", {}), Column::ofNumbers("volume", {})}};
    int first = 0;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const RowMatrix points = phenotypes.scores().middleRows(first, std::ssize(chosen[row]));
        first += rowCount(points);
        std::vector<Pool> pools = replicates.poolsOf(chosen[row]);
        for (Pool& pool : pools) {
            for (int& cell : pool.observations)
                cell = static_cast<int>(std::ranges::lower_bound(chosen[row], cell) - chosen[row].begin());
            if (std::ssize(pool.observations) < 2 * points.cols() + 2)
                continue;
            patients.columns[0].texts << pool.replicate;
            patients.columns[1].texts << rows[row].name;
            patients.columns[2].numbers.push_back(logVolumeOf(rowsOf(points, pool.observations)));
        }
        measure(rows[row], points, pools, Random(input.seed, row));
    }
    if (std::ranges::count(rows, 1, &GroupVolume::patients) > 0)
        result.warnings << Tr::tr("Some groups are of one patient or sample. Their intervals say nothing of others.");
    const bool byPatient = std::ranges::all_of(rows, [](const GroupVolume& row) { return row.patients > 1; });
    result.pieces.push_back(
        {.name = result.layout.intervals = result.layout.table = "volume",
         .title = byPatient ? Tr::tr("Phenotypic volume, with the range over patients or samples")
                            : Tr::tr("Phenotypic volume, with the range over these cells"),
         .table = {
             {columnOf("group", rows, &GroupVolume::name), columnOf("mean", rows, &GroupVolume::mean),
              columnOf("lower", rows, [](const GroupVolume& row) { return row.mean - row.margin; }),
              columnOf("upper", rows, [](const GroupVolume& row) { return row.mean + row.margin; }),
              columnOf("cells", rows, &GroupVolume::size),
              columnOf("drawn", chosen, [](const std::vector<int>& some) { return static_cast<double>(some.size()); }),
              Column::ofNumbers("rank", std::vector<double>(rows.size(), columnCount(phenotypes.scores()))),
              columnOf("patients", rows, &GroupVolume::patients)}}});
    if (patients.rowCount() > 0)
        result.pieces.push_back(
            {.name = "volume_by_patient", .title = Tr::tr("Volume of each patient or sample"), .table = patients});
}

} // namespace tissuary::diversity
