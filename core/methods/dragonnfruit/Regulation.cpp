#include "core/methods/dragonnfruit/Regulation.h"

#include "core/data/Columns.h"
#include "core/data/Groups.h"
#include "core/data/Tr.h"
#include "core/methods/common/Pieces.h"
#include "core/methods/dragonnfruit/Activity.h"
#include "core/methods/dragonnfruit/Bias.h"
#include "core/methods/dragonnfruit/Clock.h"
#include "core/methods/dragonnfruit/Display.h"
#include "core/methods/dragonnfruit/Explain.h"
#include "core/methods/dragonnfruit/Judging.h"
#include "core/methods/dragonnfruit/Locus.h"
#include "core/numerics/Statistics.h"
#include "core/numerics/embedding/Graph.h"
#include "core/numerics/embedding/Umap.h"
#include "core/numerics/spatial/Diffusion.h"
#include <QElapsedTimer>
#include <QThread>

namespace tissuary {
namespace {

using namespace dragonnfruit;
using Kind = Piece::Kind;

constexpr QLatin1StringView baselinePrefix("baseline_");

Parameter proceedParameter()
{
    return {.name = "long",
            .label = Tr::tr("A long run"),
            .help = Tr::tr("The larger sizes first say how long they would take, unless this is set."),
            .type = Parameter::Type::Choice,
            .choices = {{"yes", Tr::tr("Train")}},
            .advanced = true,
            .unsetLabel = Tr::tr("Ask first")};
}

/// Times a few examples here, and asks before a size other than the small one is trained.
void confirmTime(const AnalysisInput& input, const Size& size)
{
    if (size.name == sizes().front().name || input.values.contains("long") || input.results.contains("resume"))
        return;
    const Net net(size, 1);
    Random random(1);
    const Parameters values = net.initialParameters(random);
    const RowMatrix setting = net.control(values, RowMatrix::Zero(1, 1)).back();
    Parameters gradient = Parameters::Zero(values.size());
    Net::Pass pass;
    pass.bases.resize(size.length());
    constexpr int timed = 3;
    QElapsedTimer timer;
    for (int example = -1; example < timed; ++example) {
        if (example == 0)
            timer.start();
        net.forward(values, setting.row(0), pass);
        net.learn(values, setting.row(0), pass, pass.scores, gradient);
    }
    const int networks = input.values["baseline"].toBool() && input.dataset->observationCount() >= 20 ? 2 : 1;
    const double hours = 1e-9 * static_cast<double>(timer.nsecsElapsed()) / timed * size.batch *
                         input.values.value("steps", size.steps).toInt() * networks /
                         std::min({input.threads, QThread::idealThreadCount(), size.batch / 4}) / 3600;
    const QString time = hours < 2 ? Tr::tr("%L1 minutes").arg(std::ceil(60 * hours))
                                   : (hours < 72 ? Tr::tr("%L1 hours").arg(std::round(hours))
                                                 : Tr::tr("%L1 days").arg(std::round(hours / 24)));
    throw Undecided(
        Tr::tr("Training this size would take about %1 on this computer. It can be stopped and resumed.").arg(time),
        proceedParameter());
}

Eigen::VectorXf pseudotimeOf(const AnalysisInput& input, const Opened& opened, const RowMatrix& points,
                             Workers& workers, const Checkpoint& checkpoint)
{
    if (opened.observations.empty())
        return Eigen::VectorXf::Zero(1);
    const Modes modes = firstDiffusionComponent(
        points, {.neighbours = std::min(30, rowCount(points) / 3), .seed = input.seed}, workers, checkpoint);
    Eigen::VectorXf order = scaledRanks(modes.vectors.size() > 0 ? modes.vectors.col(0) : points.col(0));
    if (!input.values.contains("time"))
        return order;
    const Column column =
        rowsOf(input.dataset->annotations.column(input.values["time"].toString()), opened.observations);
    const std::vector<int> codes = column.numbers.empty() ? groupsOf(column).codes.items() : std::vector<int>();
    Eigen::ArrayXf times(order.size());
    for (int cell = 0; cell < times.size(); ++cell)
        times[cell] = static_cast<float>(codes.empty() ? column.numbers[cell] : codes[cell]);
    return correlation(order, times.isNaN().select(0, times)) < 0 ? scaledRanks(-order) : order;
}

/// Each of some cells with its neighbours.
Pseudobulks dynamicGroups(const Trained& model, std::uint64_t seed, Workers& workers, const Checkpoint& checkpoint)
{
    const std::vector<int> cells = Random(seed).sample(indices(model.sources.cellCount()), 4000);
    Pseudobulks groups{.states = model.inputsOf(rowsOf(model.states.points, cells)),
                       .members = neighbourhoodsOf(model.states.points, cells, workers, checkpoint),
                       .depths = {}};
    for (const std::vector<bool>& members : groups.members)
        groups.depths.push_back(depthOf(members, model.depths));
    return groups;
}

Pseudobulks clusterGroups(const Trained& model, const std::vector<int>& clusters)
{
    const int count = std::ranges::max(clusters) + 1;
    Pseudobulks groups{.states = RowMatrix::Identity(count, count), .members = {}, .depths = {}};
    for (int cluster = 0; cluster < count; ++cluster) {
        std::vector<bool>& members = groups.members.emplace_back(clusters.size());
        std::transform(clusters.begin(), clusters.end(), members.begin(),
                       [cluster](int own) { return own == cluster; });
        groups.depths.push_back(depthOf(members, model.depths));
    }
    return groups;
}

/// Adds the map and the states. Returns the cells' clusters, of which pooled fragments have none.
std::vector<int> addCells(Result& result, const AnalysisInput& input, const Opened& opened, const RowMatrix& points,
                          Workers& workers, Progress& progress)
{
    if (opened.observations.empty())
        return {};
    const auto add = [&](const QString& name, const QString& title, const Table& table) {
        result.pieces.push_back({.name = name,
                                 .title = title,
                                 .kind = Kind::Embedding,
                                 .table = spreadRows(table, opened.observations, input.dataset->observationCount())});
    };
    const Checkpoint checkpoint = progress.checkpoint();
    const Graph graph =
        fuzzyGraph(nearestNeighbours(points, {.count = std::min(30, rowCount(points) / 3), .seed = input.seed}, workers,
                                     partOf(checkpoint, 0, 0.2)),
                   workers);
    const std::vector<int> clusters = leiden(graph, 0.5, input.seed, partOf(checkpoint, 0.2, 0.3));
    add("umap", Tr::tr("Map of the cells' states"),
        tableOf(umap(graph, principalScores(points, 2), {.minimumDistance = 0.6, .seed = input.seed}, workers,
                     partOf(checkpoint, 0.3, 1)),
                {"x", "y"}));
    add("states", Tr::tr("Cell states"), tableOf(points, numbered("z%1", columnCount(points))));
    result.layout.embedding = "umap";
    return clusters;
}

/// As many as the size has, but more for many peaks, and fewer where the few fragments would be learnt by heart.
int stepsOf(const AnalysisInput& input, const Trained& model, const Windows& windows)
{
    if (input.results.contains("resume") && !input.values.contains("steps")) {
        if (const std::vector<int> planned = wholeNumbersOf(input.results["resume"]->pieces.front(), "planned");
            planned.size() == 1 && planned.front() > 0)
            return planned.front();
    }
    const int ample = std::max(model.size.steps, std::min(static_cast<int>(windows.peaks.size()) / 4, 20000));
    return input.values.value("steps", std::clamp(static_cast<int>(model.depths.sum() / 100), 200, ample)).toInt();
}

void resume(const Piece& saved, const Trained& model, std::vector<Trainer>& trainers)
{
    const RowMatrix points = matrixOf(saved, "points");
    const bool sameCells = points.rows() == model.states.points.rows() && points.cols() == model.states.points.cols() &&
                           (points - model.states.points).norm() <= 1e-3F * points.norm();
    if (!sameCells || listIn(saved, "barcodes") != model.sources.barcodes || !trainers.front().resume(saved, {}) ||
        (trainers.size() > 1 && !trainers.back().resume(saved, baselinePrefix)))
        throw InputError(Tr::tr(
            "That model was trained on other cells or peaks, or with another size or seed. Resume with the same inputs and settings."));
}

/// Trains the model and, if there are clusters, the baseline, a step of each in turn. Returns their saved state.
std::vector<NamedArray> train(Result& result, const AnalysisInput& input, const GenomeData& study,
                              const Windows& windows, Trained& model, Baseline& baseline, Workers& workers,
                              Progress& progress)
{
    const int steps = stepsOf(input, model, windows);
    std::vector<Pseudobulks> groups{dynamicGroups(model, input.seed, workers, unwatched)};
    if (!baseline.clusters.empty())
        groups.push_back(clusterGroups(model, baseline.clusters));
    std::vector<Trainer> trainers;
    trainers.reserve(groups.size());
    for (const Pseudobulks& each : groups)
        trainers.emplace_back(model.size, study, windows, model.bias, each, steps, input.seed);
    if (input.results.contains("resume"))
        resume(input.results["resume"]->pieces.front(), model, trainers);
    const Trainer& first = trainers.front();
    const auto loss = [&first] { return lossPiece(Tr::tr("Loss in nats an insertion"), first.losses()); };
    const int begun = first.stepsDone();
    const int last = std::min(steps, begun + input.values.value("stop-after", steps).toInt());
    while (first.stepsDone() < last && !(first.stepsDone() > begun + 1 && input.shouldStop && input.shouldStop())) {
        progress.advance(static_cast<double>(first.stepsDone() - begun) / (last - begun));
        for (Trainer& trainer : trainers)
            trainer.step(workers);
        if (first.stepsDone() % 20 == 0)
            progress.preview(loss());
    }
    if (!std::ranges::all_of(trainers, [](const Trainer& trainer) { return trainer.weights().values.allFinite(); }))
        throw InputError(
            input.dataset->source(),
            Tr::tr("The fit diverged, so there is no result. Check the values for outliers, or try another seed."));
    if (first.stepsDone() < steps) {
        result.title = Tr::tr("Chromatin, stopped at %L1 of %L2 steps").arg(first.stepsDone()).arg(steps);
        result.warnings
            << Tr::tr("Training was stopped after %L1 of %L2 steps, so the model is unfinished. It can be resumed.")
                   .arg(first.stepsDone())
                   .arg(steps);
    }
    model.weights = first.weights();
    baseline.weights = trainers.back().weights();
    result.pieces.push_back(loss());
    std::vector<NamedArray> arrays = first.state({});
    arrays.push_back(arrayOf("planned", std::vector{steps}));
    if (trainers.size() > 1)
        std::ranges::copy(trainers.back().state(baselinePrefix), std::back_inserter(arrays));
    return arrays;
}

void addJudgement(Result& result, const Trained& model, const Baseline& baseline, const GenomeData& study,
                  const Windows& windows, Workers& workers, const Checkpoint& checkpoint)
{
    const Table held = heldOutOf(model, study, windows, result.warnings, workers, partOf(checkpoint, 0, 0.4));
    const double r = heldOutCorrelation(held);
    result.pieces.push_back({.name = "held_out",
                             .title = Tr::tr("Held-out windows (r = %L1 of the logarithms)").arg(r, 0, 'f', 2),
                             .table = held});
    if (!predictsHeldOut(result))
        result.warnings
            << Tr::tr("The model predicts held-out windows poorly (r = %L1), so it names no sites.").arg(r, 0, 'f', 2);
    if (baseline.clusters.empty() || windows.heldPeaks.size() < 2)
        return;
    const Judgement judgement = judge(model, baseline, study, windows, workers, partOf(checkpoint, 0.4, 1));
    result.pieces.push_back(
        {.name = "accuracy", .title = Tr::tr("Against the baselines, in held-out peaks"), .table = judgement.accuracy});
    setCellColumns(result, "baseline", {},
                   {{columnOf("gain", judgement.gains),
                     Column::ofCategories("baseline_cluster", baseline.clusters,
                                          numbered("%1", std::ranges::max(baseline.clusters) + 1))}});
}

void addActivity(Result& result, const Trained& model, const std::vector<Motif>& motifs, Workers& workers,
                 const Checkpoint& checkpoint)
{
    if (motifs.empty())
        return;
    const Activity activity = activityOf(model, motifs, workers, checkpoint);
    result.pieces.push_back({.name = "motifs", .title = Tr::tr("Activity of each motif"), .table = activity.motifs});
    result.pieces.push_back(
        {.name = "footprints", .title = Tr::tr("Footprints"), .kind = Kind::Curve, .table = activity.footprints});
    setCellColumns(result, "activity", Tr::tr("Activity of each motif"),
                   tableOf(model.overCells(activity.effects, workers), activity.names));
}

Table biasTable(const RowMatrix& bias)
{
    return tableOf(
        sideBySide(Eigen::VectorXf::LinSpaced(biasWidth, -(biasWidth - 1) / 2.0F, (biasWidth - 1) / 2.0F), bias),
        {"offset", "A", "C", "G", "T"});
}

std::vector<Parameter> questions()
{
    using enum Parameter::Type;
    std::vector<Parameter> all{
        {.name = "locus",
         .label = Tr::tr("Locus"),
         .help = Tr::tr("A place such as chr1:12345, or a gene of the gene file."),
         .type = Text,

         .unsetLabel = Tr::tr("A held-out peak whose sites hand over")},
        {.name = "variant",
         .label = Tr::tr("Variant"),
         .help = Tr::tr("Such as chr1:12345:A>G, counting from 1. Its effect is predicted in every cell."),
         .type = Text},
        {.name = "delete",
         .label = Tr::tr("Delete site"),
         .help = Tr::tr("The number of a site of the locus, whose bases are replaced at random."),
         .minimum = 1,
         .maximum = 8},
        {.name = "silence",
         .label = Tr::tr("Silence gene"),
         .help = Tr::tr("Its expression is set to zero in the cells' states, if those come from RNA."),
         .type = Text},
        {.name = "early",
         .label = Tr::tr("Early site"),
         .help = Tr::tr("The number of the site whose use fades, for the local clock."),
         .minimum = 1,
         .maximum = 8},
        {.name = "late",
         .label = Tr::tr("Late site"),
         .help = Tr::tr("The number of the site that takes over."),
         .minimum = 1,
         .maximum = 8},
        {.name = "pair",
         .label = Tr::tr("Spacing of"),
         .help = Tr::tr("Two motifs, separated by a semicolon."),
         .type = Text,
         .unsetLabel = Tr::tr("The two strongest")}};
    for (Parameter& parameter : all) {
        parameter.advanced = true;
        parameter.revisable = true;
    }
    std::ranges::find(all, QString("locus"), &Parameter::name)->unsets = {"variant", "delete", "early", "late"};
    return all;
}

Result run(const AnalysisInput& input, Progress& progress)
{
    Trained model;
    model.size = *std::ranges::find(sizes(), input.values["size"].toString(), &Size::name);
    const Size& size = model.size;
    confirmTime(input, size);
    Workers workers(input.threads, [&progress] { progress.throwIfCancelled(); });
    Result result;
    result.title = Tr::tr("Chromatin");
    progress.beginStage(Tr::tr("Reading the motifs"), 0);
    const std::vector<Motif> motifs = motifsOf(input, progress);
    checkQuestions(input, motifs, progress);
    const Opened opened = [&] {
        const Progress::Part part(progress, 0.05);
        return openStudy(input, result.warnings, progress);
    }();
    const GenomeData& study = opened.study;
    progress.beginStage(Tr::tr("Choosing the windows"), 0.06);
    const Windows windows = chooseWindows(input, study, size, result.warnings, progress);
    progress.beginStage(Tr::tr("Finding the cells' states"), 0.08);
    model.sources = opened.sources;
    model.depths = opened.depths;
    model.states = statesOf(input, opened, windows, size.window, workers, progress);
    progress.beginStage(Tr::tr("Mapping the cells"), 0.1);
    Baseline baseline{.clusters = addCells(result, input, opened, model.states.points, workers, progress),
                      .weights = {}};
    if (!input.values["baseline"].toBool())
        baseline.clusters.clear();
    model.pseudotime = pseudotimeOf(input, opened, model.states.points, workers, progress.checkpoint());
    model.landmarks = landmarksOf(model.states.points, model.affordable(100), workers);
    progress.beginStage(Tr::tr("Fitting the bias of Tn5"), 0.12);
    const std::vector<Window>& closed = windows.background.size() < 100 ? windows.peaks : windows.background;
    model.bias = fitBias(
        study, {closed.begin(), closed.begin() + std::min<std::ptrdiff_t>(std::ssize(closed), 1500000 / size.window)},
        size.window, progress.checkpoint());
    Random random(input.seed, 3);
    while (std::ssize(model.backgrounds) < model.affordable(16))
        model.backgrounds.push_back(shuffledPairs(
            study.bases(windows.peaks[random.below(static_cast<int>(windows.peaks.size()))], size.window, size.flank()),
            random));

    progress.beginStage(Tr::tr("Training"), 0.8);
    const std::vector<NamedArray> state = train(result, input, study, windows, model, baseline, workers, progress);
    progress.beginStage(Tr::tr("Judging on what was held out"), 0.9);
    addJudgement(result, model, baseline, study, windows, workers, progress.checkpoint());
    progress.beginStage(Tr::tr("Trying the motifs"), 0.95);
    addActivity(result, model, motifs, workers, progress.checkpoint());
    result.pieces.push_back({.name = "loci",
                             .title = Tr::tr("Loci to look at"),
                             .table = lociOf(model, study, windows, workers, progress.checkpoint())});
    result.pieces.push_back({.name = "shift", .title = Tr::tr("Tn5 shift that was added"), .table = opened.shifts});
    result.pieces.push_back({.name = "bias", .title = Tr::tr("Bias of Tn5"), .table = biasTable(model.bias)});
    std::ranges::copy(state, std::back_inserter(result.pieces.emplace_back(model.piece()).arrays));
    result.layout.table = "sites";
    result.layout.curve = "loss";
    const Progress::Part rest(progress, 1);
    try {
        explainLocus(result, input, &study, workers, progress);
    } catch (const InputError& fault) {
        // Some questions can be refused only by the trained model, which must not be lost for that.
        result.warnings << Tr::tr("The questions about the locus were not answered. %1").arg(fault.message());
        AnalysisInput plain = input;
        for (const Parameter& question : questions())
            plain.values.remove(question.name);
        explainLocus(result, plain, &study, workers, progress);
    }
    return result;
}

Result revise(const AnalysisInput& input, Progress& progress)
{
    Result result = *input.earlier;
    Workers workers(input.threads, [&progress] { progress.throwIfCancelled(); });
    explainLocus(result, input, nullptr, workers, progress);
    return result;
}

} // namespace

Analysis regulationAnalysis()
{
    using enum Parameter::Type;
    std::vector<Parameter> parameters{
        {.name = "genome",
         .label = Tr::tr("Genome"),
         .help = Tr::tr("The FASTA file that the reads were aligned to."),
         .type = File,
         .required = true},
        {.name = "peaks",
         .label = Tr::tr("Peaks"),
         .help = Tr::tr("A BED or narrowPeak file."),
         .type = File,
         .unsetLabel = Tr::tr("The busiest fifth of the genome")},
        {.name = "motifs",
         .label = Tr::tr("Motifs"),
         .help = Tr::tr("A JASPAR or MEME file, to name the sites by."),
         .type = File},
        {.name = "genes",
         .label = Tr::tr("Genes"),
         .help = Tr::tr("A GTF or BED file, to draw them and find them by name."),
         .type = File},
        {.name = "fragments",
         .label = Tr::tr("Fragments"),
         .help = Tr::tr("Only if the open data are the cells' RNA: their fragments, a file for each sample."),
         .type = Files},
        {.name = "states",
         .label = Tr::tr("Cell states from"),
         .help = Tr::tr("With states from RNA, genes can be silenced."),
         .type = Choice,
         .defaultValue = "lsi",
         .choices = {{"lsi", Tr::tr("The fragments (LSI)")}, {"rna", Tr::tr("RNA")}}},
        {.name = "embedding",
         .label = Tr::tr("Or from"),
         .help = Tr::tr("An embedding of these cells, or a table of barcodes and coordinates."),
         .type = Embedding},
        {.name = "time",
         .label = Tr::tr("Time"),
         .help = Tr::tr("A column, such as the day, that says which end of the pseudotime is early."),
         .type = Measure,
         .advanced = true,
         .unsetLabel = Tr::tr("None")},
        {.name = "hold-out",
         .label = Tr::tr("Hold out"),
         .help = Tr::tr("A BED file of regions that are not learnt from, and on which the model is judged."),
         .type = File,
         .advanced = true,
         .unsetLabel = Tr::tr("The last tenth of the peaks")},
        {.name = "size",
         .label = Tr::tr("Size"),
         .help =
             Tr::tr("The small one trains in minutes, and reads 52 bases to each side. The published one takes days."),
         .type = Choice,
         .defaultValue = "small",
         .choices = {{"small", Tr::tr("Small")}, {"medium", Tr::tr("Medium")}, {"published", Tr::tr("Published")}},
         .advanced = true},
        proceedParameter(),
        {.name = "steps",
         .label = Tr::tr("Steps"),
         .help = Tr::tr("Left unset, the small size has 2,000, more for many peaks and fewer for few fragments."),
         .minimum = 10,
         .maximum = 10000000,
         .advanced = true},
        {.name = "stop-after",
         .label = Tr::tr("Stop after"),
         .help = Tr::tr("Takes only this many of the steps now."),
         .minimum = 2,
         .maximum = 10000000,
         .advanced = true},
        {.name = "resume",
         .label = Tr::tr("Resume"),
         .help = Tr::tr("A result that was stopped, or its output folder."),
         .type = EarlierResult,
         .advanced = true,
         .pieces = {Trained::pieceName}},
        {.name = "baseline",
         .label = Tr::tr("Train a baseline"),
         .help = Tr::tr("The same network, told only each cell's cluster. It doubles the time."),
         .type = Flag,
         .defaultValue = true,
         .advanced = true},
        {.name = "shift",
         .label = Tr::tr("Tn5 shift"),
         .help = Tr::tr("What to add to the starts and the ends, such as 4,-5."),
         .type = Text,
         .advanced = true,
         .unsetLabel = Tr::tr("Detected")}};
    std::ranges::copy(questions(), std::back_inserter(parameters));
    return {
        .command = "regulation",
        .title = Tr::tr("Learn what opens chromatin"),
        .method = "DragoNNFruit",
        .verb = Tr::tr("Train"),
        .summary = Tr::tr(
            "Trains a model from sequence and cell state to ATAC insertions, and shows which bases open a locus in each cell."),
        .parameters = parameters,
        .outputs = {"loss", "held_out", "loci", "shift", "bias", "chromatin_model", "locus", "sites", "changes",
                    "motifs:motifs"},
        .presentation = presentation(),
        .kinds = {DataKind::Spots, DataKind::CellsInTissue, DataKind::Cells, DataKind::Bulk, DataKind::Fragments},
        .run = run,
        .revise = revise,
        .inputs = "FRAGMENTS...",
        .stoppable = true};
}

} // namespace tissuary
