#include "tests/core/methods/starfysh/Planted.h"

#include "core/data/Columns.h"
#include "core/data/Description.h"
#include "core/methods/starfysh/Deconvolve.h"
#include "core/numerics/Statistics.h"
#include "tests/support/Testing.h"

#include <algorithm>
#include <bit>

namespace tissuary::testing {
namespace {

constexpr int raisedGenes = 10;

RowMatrix plantProfiles(const PlantOptions& options, Random& random)
{
    RowMatrix profiles = (0.5F * randomNormal(1, options.genes, random)).array().exp().replicate(options.states, 1);
    for (Eigen::Index state = 0; state < options.states; ++state) {
        profiles.middleCols(state * raisedGenes, raisedGenes) *= 0.1F;
        profiles.row(state).segment(state * raisedGenes, raisedGenes) *= 60;
    }
    normaliseRows(profiles);
    return profiles;
}

std::shared_ptr<const Matrix> drawCounts(const RowMatrix& shares, const RowMatrix& profiles,
                                         const PlantOptions& options, Random& random)
{
    CompressedRows rows;
    rows.featureCount = options.genes;
    for (int spot = 0; spot < shares.rows(); ++spot) {
        const RowMatrix means = product(shares.row(spot), profiles) * (options.depth * (0.5 + random.uniform()));
        for (int gene = 0; gene < options.genes; ++gene) {
            const float drawn = poisson(means(0, gene), random);
            if (const float count = options.edit ? options.edit(spot, gene, drawn) : drawn; count != 0) {
                rows.features.push_back(gene);
                rows.values.push_back(count);
            }
        }
        rows.offsets.push_back(std::ssize(rows.values));
    }
    return makeMatrix(std::move(rows));
}

} // namespace

/// Counts the arrivals of a process with unit rate.
float poisson(float mean, Random& random)
{
    int count = 0;
    double time = -std::log1p(-random.uniform());
    for (; time < mean; ++count)
        time -= std::log1p(-random.uniform());
    return static_cast<float>(count);
}

Planted plant(const PlantOptions& options)
{
    Random random(1);
    Planted planted;
    const int spots = options.side * options.side;
    planted.shares = randomNormal(spots, options.states, random).array().exp();
    Section section;
    for (int spot = 0; spot < spots; ++spot) {
        const auto [row, column] = std::div(spot, options.side);
        planted.bands.push_back(column * options.states / options.side);
        planted.shares(spot, planted.bands.back()) += 12;
        planted.dataset.ids << QString("spot%1").arg(spot);
        section.observations.push_back(spot);
        section.fullResPx.emplace_back(100.0 * column, 100.0 * row);
    }
    normaliseRows(planted.shares);

    QStringList genes;
    for (int gene = 0; gene < options.genes; ++gene)
        genes << QString("G%1").arg(gene);
    planted.markers.source = "markers.csv";
    for (qsizetype state = 0; state < options.states; ++state)
        planted.markers.sets.push_back(
            {.name = QString("Type %1").arg(state), .genes = genes.mid(state * raisedGenes, 5)});
    planted.dataset.name = "planted";
    planted.dataset.sourcePath = "planted.csv";
    planted.dataset.features = Features(genes);
    planted.dataset.sections = {section};
    planted.profiles = plantProfiles(options, random);
    planted.dataset.matrix = drawCounts(planted.shares, planted.profiles, options, random);
    describe(planted.dataset);
    return planted;
}

Dataset plantedCells(const PlantOptions& options, int cellsOfState)
{
    const Planted tissue = plant(options);
    Dataset cells;
    cells.name = "cells";
    cells.sourcePath = "cells.h5ad";
    cells.features = tissue.dataset.features;
    RowMatrix amounts = RowMatrix::Zero(cellsOfState * options.states, options.states);
    QStringList types;
    for (int cell = 0; cell < amounts.rows(); ++cell) {
        const int state = cell / cellsOfState;
        amounts(cell, state) = static_cast<float>(state + 1);
        cells.ids << QString("cell%1").arg(cell);
        types << tissue.markers.sets[state].name;
    }
    Random random(2);
    cells.matrix = drawCounts(amounts, tissue.profiles, options, random);
    describe(cells);
    cells.annotations = {{categorised("cell_type", types)}};
    return cells;
}

AnalysisInput deconvolveInput(const Dataset& dataset, const GeneSets& markers, const QVariantMap& values)
{
    AnalysisInput input;
    input.dataset = std::make_shared<const Dataset>(dataset);
    input.values = deconvolveAnalysis().checked(values);
    if (!markers.sets.empty())
        input.geneSets["markers"] = markers;
    return input;
}

Result runDeconvolve(const AnalysisInput& input)
{
    Progress progress;
    return deconvolveAnalysis().run(input, progress);
}

Result fit(const Planted& planted, const QVariantMap& values)
{
    return runDeconvolve(deconvolveInput(planted.dataset, planted.markers, values));
}

QString errorOf(const Planted& planted, const QVariantMap& values)
{
    return inputErrorOf([&] { fit(planted, values); });
}

RowMatrix sharesOf(const Result& result)
{
    const RowMatrix all = matrixOf(result.piece("proportions").table);
    return all.leftCols(all.cols() - 1);
}

Column stateColumn(const Result& result, const QString& name)
{
    const Column& all = result.piece("states").table.column(name);
    return rowsOf(all, indices(all.size() - 1));
}

Eigen::VectorXf unexplainedIn(const Result& result)
{
    return matrixOf({{result.piece("proportions").table.column("Unexplained")}});
}

bool isSound(const Result& result)
{
    const auto finite = [](double value) { return std::isfinite(value); };
    const RowMatrix shares = matrixOf(result.piece("proportions").table);
    const RowMatrix lower = matrixOf(result.piece("lower").table);
    const RowMatrix upper = matrixOf(result.piece("upper").table);
    bool sound = shares.rowwise().sum().isOnes(1e-5F) && lower.minCoeff() >= 0 && (shares - lower).minCoeff() >= 0 &&
                 (upper - shares).minCoeff() >= 0 && upper.maxCoeff() <= 1.00001F;
    for (const Piece& piece : result.pieces) {
        for (const Column& column : piece.table.columns)
            sound = sound && (column.name == "fidelity" || column.name == "nuclei" || piece.name == "cell_counts" ||
                              std::ranges::all_of(column.numbers, finite));
        for (const NamedArray& array : piece.arrays)
            sound = sound && std::ranges::all_of(array.values, finite);
    }
    return sound;
}

double meanCorrelation(const RowMatrix& truth, const RowMatrix& estimate)
{
    double sum = 0;
    for (int j = 0; j < truth.cols(); ++j)
        sum += correlation(truth.col(j), estimate.col(j));
    return sum / columnCount(truth);
}

double matchedCorrelation(const RowMatrix& truth, const RowMatrix& estimate)
{
    // best[used] is the highest sum when the first columns of the truth take the set `used` of estimates.
    const auto count = static_cast<unsigned>(truth.cols());
    std::vector<double> best(std::size_t{1} << count, -1e9);
    best[0] = 0;
    for (unsigned used = 1; used < best.size(); ++used) {
        for (unsigned j = 0; j < count; ++j) {
            if (const unsigned bit = 1U << j; (used & bit) != 0) {
                const double r = correlation(truth.col(std::popcount(used) - 1), estimate.col(j));
                best[used] = std::max(best[used], best[used ^ bit] + r);
            }
        }
    }
    return best.back() / count;
}

double rootMeanSquareError(const RowMatrix& truth, const RowMatrix& estimate)
{
    return std::sqrt((truth - estimate).array().square().mean());
}

} // namespace tissuary::testing
