#include "tests/core/methods/dragonnfruit/ChromatinMetrics.h"

#include "core/data/Columns.h"
#include "core/io/Open.h"
#include "core/methods/dragonnfruit/Bias.h"
#include "core/methods/dragonnfruit/Explain.h"
#include "core/numerics/Statistics.h"
#include "core/numerics/embedding/Neighbours.h"
#include "tests/support/Testing.h"
#include <array>

namespace tissuary::testing {
namespace {

using namespace dragonnfruit;

constexpr int activators = 4;
constexpr int ctcf = 5;
constexpr int decoy = 6;
constexpr int window = 256;
constexpr int margin = (Reprogramming::locusLength - window) / 2;

Eigen::VectorXf numbersOf(const Table& table, const QString& column)
{
    return matrixOf({{table.column(column)}});
}

Eigen::VectorXf activityAt(int motif, const Eigen::VectorXf& times)
{
    return times.unaryExpr([motif](float time) { return Reprogramming::activity(motif, time); });
}

/// The held-out peaks, at twenty cells that are spread over time.
struct HeldOut {
    HeldOut(const ExportedStudy& exported, const Result& result)
        : truth(exported.truth), model(Trained::of(result.piece(Trained::pieceName))),
          times(numbersOf(exported.cells->annotations, "true_time"))
    {
        const std::vector<int> order = largest(-times, static_cast<int>(times.size()));
        for (std::size_t part = 0; part < 20; ++part)
            cells.push_back(order[((2 * part) + 1) * order.size() / 40]);
        const auto count = static_cast<int>(((truth.genome().size() / Reprogramming::locusLength) - 1) * 4 / 5);
        Progress progress;
        study = readStretch(model.sources, {.contig = "S", .start = 0, .end = truth.startOf(count)}, progress);
        for (int peak = count - (count / 10); peak < count; ++peak) {
            peaks.push_back(peak);
            sequences.push_back(study.bases(windowOf(peak), window, model.size.flank()));
        }
    }

    Window windowOf(int peak) const { return {.contig = "S", .start = truth.startOf(peak) + margin}; }

    const Reprogramming& truth;
    Trained model;
    Eigen::VectorXf times;
    GenomeData study;
    std::vector<int> cells;
    std::vector<int> peaks;
    std::vector<Bases> sequences;
};

std::vector<Metric> accessibilityMetrics(const HeldOut& held, Workers& workers)
{
    const RowMatrix predicted = held.model.predictorFor(held.cells).over(held.sequences, workers).transpose();
    const std::vector<std::vector<bool>> members = neighbourhoodsOf(held.model.states.points, held.cells, workers);
    RowMatrix truth(predicted.rows(), predicted.cols());
    RowMatrix observed = truth;
    for (int cell = 0; cell < truth.rows(); ++cell) {
        for (int peak = 0; peak < truth.cols(); ++peak) {
            truth(cell, peak) = std::log(held.truth.logRates(held.peaks[peak], held.times[held.cells[cell]])
                                             .segment(margin, window)
                                             .exp()
                                             .sum());
            observed(cell, peak) =
                std::log((0.5F + held.study.insertions(held.windowOf(held.peaks[peak]), window, members[cell]).sum()) /
                         depthOf(members[cell], held.model.depths));
        }
    }
    const auto dynamic = [&truth](const RowMatrix& values) {
        return correlation(centred(values).reshaped(), centred(truth).reshaped());
    };
    return {atLeast("bias filter r",
                    correlation(RowMatrix(held.model.bias.middleRows(5, 11)).reshaped(), held.truth.bias().reshaped()),
                    0.95),
            atLeast("held-out r", correlation(predicted.reshaped(), truth.reshaped()), 0.85),
            atLeast("dynamic r", dynamic(predicted), 0.8),
            atMost("dynamic r of the observed pseudobulk", dynamic(observed), dynamic(predicted))};
}

std::vector<Metric> attributionMetrics(const HeldOut& held, Workers& workers)
{
    const Predictor predictor = held.model.predictorFor(held.cells);
    std::vector<double> planted;
    std::vector<double> others;
    std::array<std::vector<double>, activators> agreements;
    for (std::size_t peak = 0; peak < std::min<std::size_t>(40, held.peaks.size()); ++peak) {
        const RowMatrix attributions = attributionsOf(predictor, held.sequences[peak], 5, workers);
        std::vector<int> motifs(window, -1);
        for (const Reprogramming::Site& site : held.truth.sitesOf(held.peaks[peak])) {
            const qsizetype width = Reprogramming::motifWords()[site.motif].size();
            std::fill_n(motifs.begin() + site.start - margin, width, site.motif);
            if (site.motif < activators)
                agreements[site.motif].push_back(
                    correlation(attributions.middleCols(site.start - margin, width).rowwise().sum(),
                                activityAt(site.motif, held.times(held.cells))));
        }
        for (int base = 0; base < window; ++base) {
            if (motifs[base] < activators || motifs[base] == ctcf)
                (motifs[base] < 0 ? others : planted).push_back(attributions.col(base).cwiseAbs().mean());
        }
    }
    std::vector<Metric> metrics{
        atLeast("AUROC of attributions for the bases of opening sites", areaUnderRoc(planted, others), 0.9)};
    for (int motif = 0; motif < activators; ++motif)
        metrics.push_back(atLeast("median r of a site's use, " + Reprogramming::motifNames()[motif],
                                  median(agreements[motif]), 0.85));
    return metrics;
}

} // namespace

ExportedStudy::ExportedStudy(const ReprogrammingOptions& options) : truth(options)
{
    Progress progress;
    truth.write(folder.path(), progress);
    cells =
        openDataset({.path = folder.path("fragments.tsv"), .annotationPaths = {folder.path("truth.csv")}}, progress);
}

QVariantMap ExportedStudy::values(const QVariantMap& more) const
{
    QVariantMap values{{"genome", folder.path("genome.fa")},
                       {"peaks", folder.path("peaks.bed")},
                       {"motifs", folder.path("motifs.jaspar")},
                       {"genes", folder.path("genes.bed")},
                       {"hold-out", folder.path("held_out.bed")},
                       {"time", "day"},
                       {"locus", "NANOG"}};
    values.insert(more);
    return values;
}

std::vector<Metric> plantedMetrics(const ExportedStudy& study, const Result& result)
{
    Workers workers(2);
    const HeldOut held(study, result);
    std::vector<Metric> metrics = accessibilityMetrics(held, workers);
    const auto effectOf = [&result](int motif) {
        return numbersOf(result.piece("activity").table, Reprogramming::motifNames()[motif]);
    };
    for (int motif = 0; motif < activators; ++motif) {
        metrics.push_back(atLeast("r of activity, " + Reprogramming::motifNames()[motif],
                                  correlation(effectOf(motif), activityAt(motif, held.times)), 0.85));
        metrics.push_back(
            atLeast("largest effect, " + Reprogramming::motifNames()[motif], effectOf(motif).maxCoeff(), 0.25));
    }
    metrics.push_back(atMost("largest effect of the decoy", effectOf(decoy).cwiseAbs().maxCoeff(), 0.05));
    metrics.push_back(atMost("range of CTCF's effect over its mean",
                             (effectOf(ctcf).maxCoeff() - effectOf(ctcf).minCoeff()) / effectOf(ctcf).mean(), 0.5));
    metrics.push_back({.name = "effect of the repressor (truly -0.43)", .value = effectOf(activators).minCoeff()});
    std::ranges::copy(attributionMetrics(held, workers), std::back_inserter(metrics));

    std::vector<int> late = indices(static_cast<int>(held.times.size()));
    std::erase_if(late, [&held](int cell) { return held.times[cell] <= 0.35F; });
    const auto spearman = [&](const QString& column) {
        return correlation(ranksOf(numbersOf(result.piece("clock").table, column)(late)), ranksOf(held.times(late)));
    };
    metrics.push_back(atLeast("Spearman of the local clock", spearman("clock"), 0.85));
    metrics.push_back({.name = "Spearman of global pseudotime", .value = spearman("pseudotime")});
    const Table& tiles = result.piece("held_out").table;
    metrics.push_back({.name = "predicted over observed insertions",
                       .value = numbersOf(tiles, "predicted").sum() / numbersOf(tiles, "observed").sum()});
    if (const Piece* accuracy = result.find("accuracy")) {
        for (int row = 0; row < accuracy->table.rowCount(); ++row)
            metrics.push_back({.name = "nats an insertion: " + accuracy->table.column("model").text(row),
                               .value = accuracy->table.column("nats").numbers[row]});
    }
    return metrics;
}

std::vector<Metric> yeastMetrics(std::uint64_t seed)
{
    const Scratch scratch;
    const Table tiles = resultOf("regulation", realData("yeast_chrIV_bulk/fragments.tsv.gz"),
                                 {{"genome", dataPath("yeast_chrIV_bulk/genome.fa.gz")},
                                  {"peaks", dataPath("yeast_chrIV_bulk/peaks.narrowPeak")},
                                  {"hold-out", scratch.write("held.bed", "chrIV\t1200000\t1531933\n")}},
                                 seed, 2)
                            .piece("held_out")
                            .table;
    return {atLeast("r of the logarithms",
                    correlation(numbersOf(tiles, "observed").array().log1p(),
                                numbersOf(tiles, "predicted").array().log1p()),
                    0.5),
            atLeast("windows", tiles.rowCount(), 1297)};
}

std::vector<Metric> shiftMetrics()
{
    std::vector<Metric> metrics;
    for (const auto& [folder, genome, start, end] :
         {std::tuple(QString("yeast_chrIV_bulk"), QString("genome.fa.gz"), 4, -5),
          {"human_chr22_sc", "genome_partial.fa.gz", 0, 0},
          {"human_chrM_misshifted", "genome.fa", 0, -9}}) {
        Progress progress;
        QStringList warnings;
        const Table found = openStudy({.dataset = realData(folder + "/fragments.tsv.gz"),
                                       .values = {{"genome", dataPath(folder + u'/' + genome)}},
                                       .geneSets = {}},
                                      warnings, progress)
                                .shifts;
        metrics.push_back(atMost(
            folder + ", error of the shift",
            std::abs(found.column("start").numbers[0] - start) + std::abs(found.column("end").numbers[0] - end), 0));
        metrics.push_back(atLeast(folder + ", clarity", found.column("clarity").numbers[0], 5));
    }
    return metrics;
}

std::vector<Metric> pairedMetrics(const ReprogrammingOptions& options, int steps)
{
    const ExportedStudy study(options);
    const DatasetPtr rna = study.truth.expression();
    const Result result = resultOf("trajectories", rna,
                                   {{"atac", study.folder.path("fragments.tsv")},
                                    {"seeds", 1},
                                    {"steps", steps > 0 ? QVariant(steps) : QVariant()}},
                                   options.seed);
    std::vector<int> late = indices(options.cells);
    std::erase_if(late, [&study](int cell) { return study.truth.times()[cell] < 0.85F; });
    const std::vector<int> branches = rowsOf(rna->annotations.column("branch"), late).codes;
    Workers workers;
    const auto accuracyOf = [&](const QString& piece) {
        const Neighbours near = nearestNeighbours(rowsOf(firstColumns(result, piece, 2), late), {.count = 9}, workers);
        double right = 0;
        for (int cell = 0; cell < std::ssize(late); ++cell)
            right += std::ranges::count(near.points.row(cell), branches[cell],
                                        [&branches](int other) { return branches[other]; }) > 4
                         ? 1
                         : 0;
        return right / static_cast<double>(late.size());
    };
    return {atLeast("late cells whose neighbours tell their branch, shared map", accuracyOf("latent"), 0.9),
            atMost("the same in the map of RNA alone", accuracyOf("rna_only"), 0.65)};
}

} // namespace tissuary::testing
