#include "core/methods/branches/Components.h"

#include "core/data/Tr.h"
#include "core/io/GeneSetReader.h"
#include "core/methods/common/Phenotypes.h"
#include "core/numerics/Statistics.h"
#include <numeric>

namespace tissuary::branches {
namespace {

/// Each gene's values among other cells.
SparseRows shuffled(const SparseRows& values, std::uint64_t seed)
{
    Random random(seed);
    const int count = values.rowCount();
    std::vector<int> order = indices(count);
    random.shuffle(order);
    std::vector<int> shifts(values.columnCount());
    std::ranges::generate(shifts, [&] { return random.below(count); });
    const auto rowOf = [&](int row, int gene) { return (order[row] + shifts[gene]) % count; };
    SparseRows::Pattern pattern{
        .columnCount = values.columnCount(), .offsets = std::vector<std::int64_t>(count + 1), .columns = {}};
    values.forEachEntry([&](int row, int gene, float) { ++pattern.offsets[rowOf(row, gene) + 1]; });
    std::partial_sum(pattern.offsets.begin(), pattern.offsets.end(), pattern.offsets.begin());
    std::vector<std::int64_t> next = pattern.offsets;
    std::vector<float> moved(next.back());
    pattern.columns.resize(moved.size());
    values.forEachEntry([&](int row, int gene, float value) {
        const std::int64_t place = next[rowOf(row, gene)]++;
        pattern.columns[place] = gene;
        moved[place] = value;
    });
    return {std::move(pattern), std::move(moved)};
}

/// A one for each of `features` that marks dividing cells.
RowMatrix cycleGenes(const Dataset& dataset, const std::vector<int>& features)
{
    RowMatrix marks = RowMatrix::Zero(std::ssize(features), 1);
    for (const GeneSet& set : readGeneSets("gene-signatures").sets) {
        for (const QString& gene : set.name.contains(u"cell cycle", Qt::CaseInsensitive) ? set.genes : QStringList()) {
            if (const auto found = std::ranges::equal_range(features, dataset.features.find(gene).value_or(-1));
                !found.empty())
                marks(found.begin() - features.begin()) = 1;
        }
    }
    return marks;
}

/// Only where it is a component of its own. Where division goes with a stage, it is part of the trajectory.
bool takeOutCycle(RowMatrix& scores, const SparseRows& values, const RowMatrix& marks, Workers& workers)
{
    if (marks.sum() < 10)
        return false;
    const Eigen::VectorXf cycle = centred(values.times(marks, workers)).col(0).normalized();
    const RowMatrix units = scores.colwise().normalized();
    const Eigen::VectorXf correlations = units.transpose() * cycle;
    if (correlations.cwiseAbs().maxCoeff() < 0.75F)
        return false;
    const Eigen::VectorXf fitted = (units * correlations).normalized();
    scores -= fitted * (fitted.transpose() * scores).eval();

    return true;
}

} // namespace

RowMatrix componentsOf(const AnalysisInput& input, const std::vector<int>& cells, QStringList& warnings,
                       Workers& workers, const Checkpoint& checkpoint)
{
    const Phenotypes phenotypes(*input.dataset, cells, batchesOf(input, cells),
                                {.genes = input.values["genes"].toInt(), .scaled = true, .seed = input.seed}, workers,
                                partOf(checkpoint, 0, 0.7));
    const SparseRows values = phenotypes.logarithmsOf(phenotypes.values(), phenotypes.totals(), workers);
    const float noise =
        pca(shuffled(values, input.seed), {.components = 1, .seed = input.seed}, workers, partOf(checkpoint, 0.7, 1))
            .singularValues[0];
    const auto real = static_cast<int>((phenotypes.scores().colwise().norm().array() > 1.1F * noise).count());
    if (real == 0)
        throw InputError(input.dataset->source(),
                         Tr::tr("These cells differ by no more than noise, so there is no trajectory to follow."));
    RowMatrix scores = phenotypes.scores().leftCols(std::min(std::max(real, 5), columnCount(phenotypes.scores())));
    if (takeOutCycle(scores, values, cycleGenes(*input.dataset, phenotypes.features()), workers))
        warnings << Tr::tr("The cell cycle was taken out, since dividing cells would pass for a branch.");
    return scores;
}

} // namespace tissuary::branches
