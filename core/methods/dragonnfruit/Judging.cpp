#include "core/methods/dragonnfruit/Judging.h"

#include "core/data/Columns.h"
#include "core/data/Tr.h"
#include "core/methods/common/Pieces.h"
#include "core/methods/dragonnfruit/Bias.h"
#include "core/methods/dragonnfruit/Explain.h"
#include "core/numerics/Statistics.h"
#include <array>
#include <span>

namespace tissuary::dragonnfruit {
namespace {

std::vector<Bases> sequencesOf(const GenomeData& study, std::span<const Window> windows, const Size& size)
{
    std::vector<Bases> sequences;
    sequences.reserve(windows.size());
    for (const Window& window : windows)
        sequences.push_back(study.bases(window, size.window, size.flank()));
    return sequences;
}

std::vector<Window> someOf(const std::vector<Window>& windows, int most)
{
    std::vector<Window> some;
    for (const int index : Random(1).sample(indices(static_cast<int>(windows.size())), most))
        some.push_back(windows[index]);
    return some;
}

/// Sequences x states: insertions expected for each one of depth in the first `length` bases, as the mean of both
/// strands.
RowMatrix ratesOf(const Predictor& predictor, const RowMatrix& bias, std::vector<Bases> sequences, int length,
                  Workers& workers, const Checkpoint& checkpoint)
{
    const auto strand = [&](bool reversed) {
        return predictor.over(
            sequences, workers, partOf(checkpoint, reversed ? 0.5 : 0, reversed ? 1 : 0.5), [&](const Net::Pass& pass) {
                const Eigen::RowVectorXf logits = pass.scores + biasOf(bias, pass.bases, predictor.size().window);
                return (logits.segment(reversed ? logits.size() - length : 0, length).array() + predictor.offset())
                    .exp()
                    .sum();
            });
    };
    const RowMatrix forward = strand(false);
    std::ranges::transform(sequences, sequences.begin(), reverseComplement);
    return (forward + strand(true)) / 2;
}

/// Cells x windows, as logarithms of shares that add up to one in each cell.
RowMatrix logShares(RowMatrix rates)
{
    normaliseRows(rates);
    return rates.array().max(1e-12F).log();
}

/// Pearson's r between two matrices of groups x windows, once each window's and each group's mean is taken out.
double dynamicCorrelation(const RowMatrix& first, const RowMatrix& second)
{
    const auto changes = [](const RowMatrix& values) -> Eigen::VectorXf {
        return centred(centred(values).transpose()).reshaped();
    };
    return correlation(changes(first), changes(second));
}

/// How much attribution passes from some bases to others, between the two states in which that is most.
float handoverIn(const RowMatrix& attributions)
{
    float most = 0;
    for (int first = 0; first < attributions.rows(); ++first) {
        for (int second = 0; second < first; ++second) {
            const Eigen::ArrayXf change = attributions.row(first) - attributions.row(second);
            most = std::max(most, std::min(change.max(0).square().sum(), change.min(0).square().sum()));
        }
    }
    return most;
}

} // namespace

Table heldOutOf(const Trained& model, const GenomeData& study, const Windows& windows, QStringList& warnings,
                Workers& workers, const Checkpoint& checkpoint)
{
    constexpr int windowsPerRound = 512;
    const Size& size = model.size;
    const Landmarks groups = landmarksOf(model.states.points, model.affordable(8), workers);
    RowMatrix depths = RowMatrix::Zero(std::ssize(groups.cells), 1);
    for (int cell = 0; cell < model.depths.size(); ++cell)
        depths(groups.nearest[cell]) += model.depths[cell];
    const Predictor predictor = model.predictorFor(groups.cells);
    std::vector<std::pair<Window, int>> tiles;
    int unknown = 0;
    for (const Interval& region : windows.heldOut) {
        for (Window window{.contig = region.contig, .start = region.start}; window.start < region.end;
             window.start += size.window) {
            if (const int length = std::min(size.window, region.end - window.start);
                areKnown(study.bases(window, length, 0)))
                tiles.emplace_back(window, length);
            else
                ++unknown;
        }
    }
    if (unknown > 0)
        warnings << Tr::tr("Held-out windows left out for having over a tenth of unknown bases (N): %L1.").arg(unknown);
    Table table{{Column::ofTexts("chrom", {}), Column::ofNumbers("start", {}), Column::ofNumbers("end", {}),
                 Column::ofNumbers("observed", {}), Column::ofNumbers("predicted", {})}};
    while (table.rowCount() < std::ssize(tiles)) {
        checkpoint(static_cast<double>(table.rowCount()) / static_cast<double>(tiles.size()));
        const int length = tiles[table.rowCount()].second;
        std::vector<Window> round;
        while (table.rowCount() < std::ssize(tiles) && tiles[table.rowCount()].second == length &&
               std::ssize(round) < windowsPerRound) {
            const Window& window = round.emplace_back(tiles[table.rowCount()].first);
            table.columns[0].texts << study.names[window.contig];
            table.columns[1].numbers.push_back(window.start);
            table.columns[2].numbers.push_back(window.start + length);
            table.columns[3].numbers.push_back(study.insertions(window, length).sum());
        }
        const RowMatrix predicted = product(
            ratesOf(predictor, model.bias, sequencesOf(study, round, size), length, workers, unwatched), depths);
        table.columns[4].numbers.edit().insert(table.columns[4].numbers.end(), predicted.data(),
                                               predicted.data() + predicted.size());
    }
    return table;
}

Judgement judge(const Trained& model, const Baseline& baseline, const GenomeData& study, const Windows& windows,
                Workers& workers, const Checkpoint& checkpoint)
{
    const Size& size = model.size;
    const std::vector<Window> peaks = someOf(windows.heldPeaks, model.affordable(200));
    const std::vector<Bases> sequences = sequencesOf(study, peaks, size);
    const int cells = model.sources.cellCount();
    RowMatrix counts = RowMatrix::Zero(cells, std::ssize(peaks));
    for (int peak = 0; peak < counts.cols(); ++peak)
        study.forEachInsertion(peaks[peak], size.window, [&](int /*place*/, int cell) { ++counts(cell, peak); });
    const int clusterCount = std::ranges::max(baseline.clusters) + 1;
    const Predictor ofClusters(size, baseline.weights, RowMatrix::Identity(clusterCount, clusterCount));
    const RowMatrix own = model.overCells(ratesOf(model.predictorFor(model.landmarks.cells), model.bias, sequences,
                                                  size.window, workers, partOf(checkpoint, 0, 0.9))
                                              .transpose(),
                                          workers);
    const std::array<RowMatrix, 3> predictions{
        logShares(own),
        logShares(rowsOf(
            ratesOf(ofClusters, model.bias, sequences, size.window, workers, partOf(checkpoint, 0.9, 1)).transpose(),
            baseline.clusters)),
        logShares(columnMeans(own).replicate(cells, 1))};

    // Groups of cells that do not overlap, so that no read is counted twice.
    const Landmarks groups = landmarksOf(model.states.points, 20, workers);
    RowMatrix members = RowMatrix::Zero(std::ssize(groups.cells), cells);
    for (int cell = 0; cell < cells; ++cell)
        members(groups.nearest[cell], cell) = 1;
    const RowMatrix observed = product(members, counts).array().log1p();
    RowMatrix scores(3, 3);
    for (int row = 0; row < scores.rows(); ++row) {
        const RowMatrix expected =
            product(members, predictions[row].array().exp().colwise() * counts.rowwise().sum().array()).array().log1p();
        const double nats =
            (counts.cwiseProduct(predictions[row]).cast<double>().sum() / std::max(1.0F, counts.sum())) +
            std::log(columnCount(counts));
        scores.row(row) << static_cast<float>(correlation(observed.reshaped(), expected.reshaped())),
            row < 2 ? static_cast<float>(dynamicCorrelation(observed, expected)) : NAN, static_cast<float>(nats);
    }
    const RowMatrix sums =
        sideBySide(counts.cwiseProduct(predictions[0] - predictions[1]).rowwise().sum(), counts.rowwise().sum());
    RowMatrix gains(std::ssize(model.landmarks.cells), 1);
    for (int landmark = 0;
         const std::vector<bool>& near : neighbourhoodsOf(model.states.points, model.landmarks.cells, workers))
        gains(landmark++) = depthOf(near, sums.col(0)) / std::max(1.0F, depthOf(near, sums.col(1)));
    return {.accuracy = labelled("model",
                                 {Tr::tr("Cell by cell"), Tr::tr("One for each of %1 clusters").arg(clusterCount),
                                  Tr::tr("The same for all cells")},
                                 tableOf(scores, {"count_r", "dynamic_r", "nats"})),
            .gains = model.overCells(gains, workers)};
}

double heldOutCorrelation(const Table& held)
{
    const RowMatrix logarithms = matrixOf({{held.column("observed"), held.column("predicted")}}).array().log1p();
    return held.rowCount() > 2 ? correlation(logarithms.col(0), logarithms.col(1)) : NAN;
}

bool predictsHeldOut(const Result& result)
{
    constexpr double leastCorrelation = 0.3;
    const Piece* held = result.find("held_out");
    return held == nullptr || !(heldOutCorrelation(held->table) < leastCorrelation);
}

Table lociOf(Trained& model, const GenomeData& study, const Windows& windows, Workers& workers,
             const Checkpoint& checkpoint)
{
    std::vector<Window> peaks = someOf(windows.heldPeaks, model.affordable(500));
    std::vector<bool> held(peaks.size(), true);
    std::ranges::copy(someOf(windows.peaks, model.affordable(1000)), std::back_inserter(peaks));
    held.resize(peaks.size());
    const Landmarks groups = landmarksOf(model.states.points, model.affordable(6), workers);
    const RowMatrix values =
        model.predictorFor(groups.cells).over(sequencesOf(study, peaks, model.size), workers, checkpoint);
    QStringList names;
    RowMatrix columns(values.rows(), 2);
    for (int peak = 0; peak < values.rows(); ++peak) {
        names << QString("%1:%2").arg(study.names[peaks[peak].contig],
                                      QString::number(peaks[peak].start + (model.size.window / 2) + 1));
        columns.row(peak) << study.insertions(peaks[peak], model.size.window).sum(),
            values.row(peak).maxCoeff() - values.row(peak).minCoeff();
    }
    const std::vector<int> order = largest(columns.col(values.cols() > 1 ? 1 : 0), rowCount(columns));
    // Of the held-out peaks, those that are high both as observed and as predicted.
    const Eigen::Index heldCount = std::max<Eigen::Index>(1, std::ranges::count(held, true));
    const std::vector<int> tried =
        largest(ranksOf(columns.col(0).head(heldCount)).cwiseMin(ranksOf(values.topRows(heldCount).rowwise().mean())),
                std::min(model.affordable(60), static_cast<int>((heldCount + 1) / 2)));
    const Predictor predictor = model.predictorFor(groups.cells);
    Eigen::VectorXf handovers(std::ssize(tried));
    std::ranges::transform(tried, handovers.begin(), [&](int peak) {
        return handoverIn(
            attributionsOf(predictor, study.bases(peaks[peak], model.size.window, model.size.flank()), 2, workers));
    });
    model.usualLocus = peaks[tried[largest(handovers, 1).front()]];
    Table table = labelled("locus", names, tableOf(columns, {"observed", "range"}));
    table.columns.push_back(Column::ofFlags("held_out", held));
    return rowsOf(table, order);
}

} // namespace tissuary::dragonnfruit
