#include "core/methods/dragonnfruit/States.h"

#include "core/data/Columns.h"
#include "core/data/Tr.h"
#include "core/methods/common/Embeddings.h"
#include "core/methods/common/Lsi.h"
#include "core/methods/common/Pieces.h"
#include "core/numerics/Statistics.h"
#include "core/numerics/embedding/Clustering.h"
#include "core/numerics/embedding/Neighbours.h"
#include <QFileInfo>
#include <utility>

namespace tissuary::dragonnfruit {
namespace {

/// Cells x peaks.
SparseRows countsInPeaks(const GenomeData& study, const std::vector<Window>& peaks, int length, int cellCount,
                         const Checkpoint& checkpoint)
{
    std::vector<std::vector<std::pair<int, float>>> ofCells(cellCount);
    for (int peak = 0; peak < std::ssize(peaks); ++peak) {
        checkpoint(static_cast<double>(peak) / static_cast<double>(peaks.size()));
        study.forEachInsertion(peaks[peak], length, [&](int /*place*/, int cell) {
            std::vector<std::pair<int, float>>& own = ofCells[cell];
            ++(!own.empty() && own.back().first == peak ? own.back() : own.emplace_back(peak, 0)).second;
        });
    }
    SparseRows::Pattern pattern;
    pattern.columnCount = static_cast<int>(peaks.size());
    std::vector<float> values;
    for (std::vector<std::pair<int, float>>& own : ofCells) {
        for (const auto& [peak, count] : std::exchange(own, {})) {
            pattern.columns.push_back(peak);
            values.push_back(count);
        }
        pattern.offsets.push_back(std::ssize(values));
    }
    return {std::move(pattern), std::move(values)};
}

Phenotypes phenotypesOf(const AnalysisInput& input, const std::vector<int>& observations, Workers& workers,
                        const Checkpoint& checkpoint)
{
    return {*input.dataset, observations, {}, {.components = 40, .seed = input.seed}, workers, checkpoint};
}

} // namespace

States statesOf(const AnalysisInput& input, const Opened& opened, const Windows& windows, int length, Workers& workers,
                Progress& progress)
{
    if (opened.observations.empty())
        return {.points = RowMatrix::Zero(1, 1)};
    if (input.values.contains("embedding"))
        return {.points = givenEmbedding(*input.dataset, input.values["embedding"].toString(), opened.observations, 50,
                                         progress)};
    if (input.values["states"] == "lsi") {
        const Checkpoint checkpoint = progress.checkpoint();
        return {.points = latentSemantics(countsInPeaks(opened.study, windows.peaks, length, opened.sources.cellCount(),
                                                        partOf(checkpoint, 0, 0.3)),
                                          input.seed, workers, partOf(checkpoint, 0.3, 1))};
    }
    if (!input.values.contains("fragments"))
        throw InputError(
            input.dataset->source(),
            Tr::tr(
                "These are fragments, with no RNA. Open the cells' expression, and name the fragments as a setting (--fragments)."));
    const Phenotypes phenotypes = phenotypesOf(input, opened.observations, workers, progress.checkpoint());
    const std::vector<int> components = informativeComponents(phenotypes.scores(), phenotypes.totals());
    return {.points = phenotypes.scores()(Eigen::indexing::all, components), .components = components};
}

RowMatrix pointsWithout(const AnalysisInput& input, const std::vector<int>& observations,
                        const std::vector<int>& components, int feature, Workers& workers, const Checkpoint& checkpoint)
{
    const Phenotypes phenotypes = phenotypesOf(input, observations, workers, checkpoint);
    const auto silenced = std::ranges::find(phenotypes.features(), feature) - phenotypes.features().begin();
    if (silenced == std::ssize(phenotypes.features()) || std::ranges::max(components) >= phenotypes.scores().cols())
        throw InputError(
            Tr::tr(
                "%1 is not among the variable genes that make the cells' states, so silencing it changes nothing. Choose another.")
                .arg(input.dataset->features.nameOf(feature)));
    const SparseRows values = phenotypes.values().transformed(
        [silenced](int, int gene, float value) { return gene == silenced ? 0 : value; });
    const RowMatrix points = phenotypes.scores() + phenotypes.project(values, phenotypes.totals(), workers) -
                             phenotypes.project(phenotypes.values(), phenotypes.totals(), workers);
    return points(Eigen::indexing::all, components);
}

Landmarks landmarksOf(const RowMatrix& points, int count, Workers& workers)
{
    if (points.rows() == 1)
        return {.cells = {0}, .nearest = {0}};
    const std::vector<int> groups =
        kMeans(points, {.clusters = std::clamp(rowCount(points) / 5, 1, count), .starts = 1, .steps = 15}, workers);
    Landmarks landmarks{.cells = {}, .nearest = groups};
    for (const std::vector<int>& members : membersOf(groups, std::ranges::max(groups) + 1))
        landmarks.cells.push_back(
            members[largest(-centred(rowsOf(points, members)).rowwise().squaredNorm(), 1).front()]);
    return landmarks;
}

std::vector<std::vector<bool>> neighbourhoodsOf(const RowMatrix& points, const std::vector<int>& cells,
                                                Workers& workers, const Checkpoint& checkpoint)
{
    const Neighbours near =
        nearestAmong(rowsOf(points, cells), points, std::clamp(rowCount(points) / 20, 10, 500), workers, checkpoint);
    std::vector<std::vector<bool>> members(cells.size(), std::vector<bool>(points.rows()));
    for (int i = 0; i < near.points.rows(); ++i) {
        members[i][cells[i]] = true;
        for (const int other : near.points.row(i))
            members[i][other] = true;
    }
    return members;
}

float depthOf(const std::vector<bool>& members, const Eigen::VectorXf& depths)
{
    double sum = 0;
    for (int cell = 0; cell < depths.size(); ++cell)
        sum += members[cell] ? depths[cell] : 0;
    return static_cast<float>(sum);
}

} // namespace tissuary::dragonnfruit
