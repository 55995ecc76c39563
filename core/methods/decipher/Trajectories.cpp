#include "core/methods/decipher/Trajectories.h"

#include "core/data/Columns.h"
#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/methods/common/Phenotypes.h"
#include "core/methods/common/Pieces.h"
#include "core/methods/common/Requirements.h"
#include "core/methods/decipher/Fit.h"
#include "core/methods/decipher/Follow.h"
#include "core/methods/decipher/Paired.h"
#include "core/methods/decipher/PathRequests.h"
#include "core/numerics/Statistics.h"
#include "core/numerics/embedding/Harmony.h"
#include <QPointF>
#include <set>

namespace tissuary {
namespace {

using namespace decipher;
using Kind = Piece::Kind;

constexpr int inputCount = 50;

void warnIfConfounded(const AnalysisInput& input, const std::vector<int>& cells, const std::vector<int>& batches,
                      QStringList& warnings)
{
    if (batches.empty() || !input.values.contains("condition"))
        return;
    const Column conditions = groupsAmong(*input.dataset, input.values["condition"].toString(), cells);
    double alone = 0;
    for (const std::vector<int>& members : membersOf(batches, std::ranges::max(batches) + 1)) {
        std::vector<int> counts(conditions.categories.size() + 1);
        for (const int cell : members)
            ++counts[conditions.codes[cell] + 1];
        alone += std::ranges::max(counts) >= 0.95 * static_cast<double>(members.size())
                     ? static_cast<double>(members.size())
                     : 0;
    }
    if (conditions.categories.size() > 1 && alone > 0.9 * static_cast<double>(cells.size()))
        warnings
            << Tr::tr(
                   "The batches of \"%1\" each hold one \"%2\", so correcting for them also takes the difference between conditions off the map. Fit again without it.")
                   .arg(input.values["batch"].toString(), conditions.name);
}

/// Fits with each seed, side by side. The first is the one that is kept and shown.
std::vector<Fit> fitAll(const Cells& cells, const AnalysisInput& input, int count, RowMatrix& firstUmap,
                        Workers& workers, Progress& progress)
{
    constexpr int stepsPerRound = 25;
    progress.beginStage(Tr::tr("Laying out a start"), 0.35);
    const auto seedOf = [&input](int number) { return Random(input.seed, number).bits(); };
    const Checkpoint stage = progress.checkpoint();
    std::vector<Starts> starts(count);
    workers.forEach(count, [&](int number) {
        starts[number] = startsOf(cells.inputs, seedOf(number), workers,
                                  partOf(stage, 1.0 * number / count, (number + 1.0) / count));
    });
    firstUmap = starts.front().sharp;
    FitOptions options{.beta = input.values["beta"].toFloat(), .rate = input.values["rate"].toFloat()};
    if (input.values.contains("steps"))
        options.steps = input.values["steps"].toInt();
    std::vector<Fit> fits;
    fits.reserve(count);
    for (int number = 0; number < count; ++number) {
        options.seed = seedOf(number);
        fits.emplace_back(cells, input.values["start"] == "sharp" ? starts[number].sharp : starts[number].continuous,
                          options);
    }
    progress.beginStage(Tr::tr("Fitting the model"), 1);
    const std::vector<int> shown = Random(1).sample(indices(rowCount(cells.inputs)), 3000);
    std::vector<int> open = indices(count);
    for (int round = 1; !open.empty(); ++round) {
        // Those that are furthest behind go next, so that no thread is left idle by an odd number of fits.
        std::ranges::stable_sort(open, {}, [&fits](int number) { return fits[number].fractionDone(); });
        workers.forEach(std::min(input.threads, static_cast<int>(open.size())), [&](int place) {
            Fit& fit = fits[open[place]];
            for (int step = 0; step < stepsPerRound && !fit.finished(); ++step)
                fit.step();
        });
        std::erase_if(open, [&fits](int number) { return fits[number].finished(); });
        progress.advance(fits.front().fractionDone());
        progress.preview(lossPiece(Tr::tr("Loss per cell"), fits.front().losses()));
        if (round % 12 == 0)
            progress.preview(mapPreview(Tr::tr("Decipher map"), fits.front().latent(shown)));
    }
    if (std::ranges::any_of(fits, &Fit::diverged))
        throw InputError(
            input.dataset->source(),
            Tr::tr("The fit diverged, so there is no result. Lower the learning rate, or try another seed."));
    return fits;
}

void addStability(Result& result, const std::vector<Fit>& fits, int cellCount)
{
    const std::vector<int> some = Random(1).sample(indices(cellCount), 3000);
    const RowMatrix kept = fits.front().latent(some);
    RowMatrix rows(std::ssize(fits), 4);
    for (int number = 0; number < rows.rows(); ++number) {
        const RowMatrix latent = fits[number].latent(some);
        rows.row(number) << static_cast<float>(number + 1), fits[number].losses().back(),
            distanceAgreement(kept.leftCols(mapSize), latent.leftCols(mapSize)),
            distanceAgreement(kept.rightCols(latentSize), latent.rightCols(latentSize));
    }
    result.pieces.push_back({.name = "stability",
                             .title = Tr::tr("Stability over seeds"),
                             .table = tableOf(rows, {"fit", "loss", "agreement_v", "agreement_z"})});
    if (rows.rows() < 2)
        return;
    const float agreement = rows.col(2).tail(rows.rows() - 1).mean();
    result.title = Tr::tr("Trajectories (stability %L1)").arg(agreement, 0, 'f', 2);
    if (agreement < 0.7F)
        result.warnings
            << Tr::tr(
                   "Other seeds give other maps: their distances agree at only %L1. Trust which cells are neighbours, but not where groups lie.")
                   .arg(agreement, 0, 'f', 2);
}

Piece modelPiece(const Dataset& dataset, const Phenotypes& phenotypes, const Cells& cells, const Fit& fit,
                 qsizetype warnings)
{
    QStringList genes;
    RowMatrix features(1, phenotypes.features().size());
    for (const int feature : phenotypes.features()) {
        features(0, genes.size()) = static_cast<float>(feature);
        genes << dataset.features.nameOf(feature);
    }
    RowMatrix sizes(1, 2);
    sizes << static_cast<float>(cells.inputs.cols()), static_cast<float>(std::ranges::max(cells.batches) + 1);
    const RowMatrix usual =
        cells.counts->sumOfRows(indices(rowCount(cells.inputs))) * (1e4F / phenotypes.totals().sum());
    // Only genes are decoded later.
    const Model ofGenes(columnCount(cells.inputs), static_cast<int>(genes.size()), std::ranges::max(cells.batches) + 1);
    // `warnings` counts those of the fit, which outlast a change of paths.
    return {.name = "model",
            .title = Tr::tr("Fitted model"),
            .kind = Kind::Model,
            .table = labelled("gene", genes, {}),
            .arrays = {arrayOf("parameters", fit.values().head(ofGenes.layout().size())), arrayOf("sizes", sizes),
                       arrayOf("features", features), arrayOf("usual", usual),
                       arrayOf("turn", RowMatrix::Identity(mapSize, mapSize)),
                       arrayOf("warnings", RowMatrix::Constant(1, 1, static_cast<float>(warnings)))}};
}

/// Scaled so that the leading ones have about unit size.
RowMatrix inputsOf(const RowMatrix& scores)
{
    return scores /
           std::max(std::sqrt(scores.leftCols(std::min(10, columnCount(scores))).array().square().mean()), 1e-6F);
}

Result run(const AnalysisInput& input, Progress& progress)
{
    const Dataset& dataset = *input.dataset;
    requireCounts(dataset, Tr::tr("Decipher"));
    Result result;
    result.title = Tr::tr("Trajectories");
    result.layout.embedding = "latent";
    result.layout.curve = "loss";
    std::vector<int> filled = filledCells(dataset, result.warnings);
    Workers workers(input.threads, [&progress] { progress.throwIfCancelled(); });
    std::optional<Accessibility> atac;
    if (input.values.contains("atac")) {
        progress.beginStage(Tr::tr("Reading the chromatin"), 0.05);
        atac = accessibilityOf(input, filled, result.warnings, workers, progress);
    }
    checkPathRequests(input, filled);
    progress.beginStage(Tr::tr("Finding the main differences"), 0.15);
    const Phenotypes phenotypes(dataset, filled, batchesOf(input, filled),
                                {.genes = input.values["genes"].toInt(), .components = inputCount, .seed = input.seed},
                                workers, progress.checkpoint());
    warnIfConfounded(input, filled, phenotypes.batches(), result.warnings);
    const RowMatrix leading = phenotypes.scores().leftCols(std::min(10, columnCount(phenotypes.scores())));
    Cells cells{
        .counts = &phenotypes.values(), .inputs = inputsOf(phenotypes.scores()), .batches = phenotypes.batches()};
    cells.batches.resize(filled.size());
    RowMatrix map;
    RowMatrix ofRna;
    if (atac) {
        const Progress::Part part(progress, 0.4);
        ofRna = fitAll(cells, input, 1, map, workers, progress)
                    .front()
                    .latent(indices(rowCount(cells.inputs)))
                    .leftCols(mapSize);
        if (!phenotypes.batches().empty())
            atac->scores = harmonised(atac->scores, phenotypes.batches(), {.seed = input.seed}, workers);
        cells.inputs = inputsOf(jointScores(phenotypes.scores(), atac->scores));
        cells.peaks = &atac->peaks;
    }
    const std::vector<Fit> fits = [&] {
        const Progress::Part part(progress, 0.85);
        return fitAll(cells, input, input.values["seeds"].toInt(), map, workers, progress);
    }();
    const auto add = [&](const QString& name, const QString& title, const RowMatrix& values, const QStringList& axes) {
        result.pieces.push_back({.name = name,
                                 .title = title,
                                 .kind = Kind::Embedding,
                                 .table = spreadRows(tableOf(values, axes), filled, dataset.observationCount())});
    };
    add("latent", {}, fits.front().latent(indices(rowCount(map))), axisNames());
    if (atac)
        add("rna_only", Tr::tr("Decipher map of the RNA alone"), ofRna, {"v1", "v2"});
    add("umap", Tr::tr("UMAP beside Decipher"), map, {"x", "y"});
    add("pca", Tr::tr("Principal components beside Decipher"), leading, numbered("pc%1", columnCount(leading)));
    addStability(result, fits, rowCount(map));
    result.pieces.push_back(lossPiece(Tr::tr("Loss per cell"), fits.front().losses()));
    result.pieces.push_back(modelPiece(dataset, phenotypes, cells, fits.front(), result.warnings.size()));
    const Progress::Part rest(progress, 1);
    follow(result, input, progress);
    return result;
}

Result revise(const AnalysisInput& input, Progress& progress)
{
    Result result = *input.earlier;
    if (decoded(result, RowMatrix::Zero(1, mapSize)).size() == 0)
        throw InputError(Tr::tr("The fitted model is damaged. Fit it again."));
    follow(result, input, progress);
    return result;
}

std::vector<Expectation> decode(const Result& result, const QPointF& point)
{
    const Piece* model = result.find("model");
    if (model == nullptr || !model->table.has({"gene"}))
        return {};
    RowMatrix place(1, mapSize);
    place << static_cast<float>(point.x()), static_cast<float>(point.y());
    const RowMatrix rates = decoded(result, place);
    const RowMatrix usual = matrixOf(*model, "usual");
    std::vector<Expectation> genes(rates.size());
    for (int gene = 0; gene < rates.size(); ++gene)
        genes[gene] = {
            .gene = model->table.column("gene").text(gene), .perTenThousand = rates(gene), .usual = usual(gene)};
    return genes;
}

Presentation presentation()
{
    return {
        .page = "trajectories.md",
        .citation = Tr::tr(
            "Where two paths are compared, disruption is tested against permutations of the cells. It follows Decipher (Nazaret, Fan, Lavallée et al.)."),
        .groupedBy = {"condition"},
        .tabs = {{.id = "trajectories",
                  .title = Tr::tr("Trajectories"),
                  .layout =
                      across({down({view("embedding", {{"map", "trajectories/latent"}}), view("table")}, {6000, 4000}),
                              down({view("paths"), view("peaks")}, {4600, 5400})},
                             {5400, 4600})}},
        .stepsTitle = Tr::tr("&Paths"),
        .steps = {{.id = "path",
                   .title = Tr::tr("&Click or draw a path, or click a root"),
                   .does = NextStep::Does::DrawPath},
                  {.id = "addPath",
                   .title = Tr::tr("&Between genes or groups…"),
                   .does = NextStep::Does::AddPath,
                   .parameters = {"path"}},
                  {.id = "removePaths",
                   .title = Tr::tr("&Remove all paths"),
                   .does = NextStep::Does::Revise,
                   .values = {{"path", {}}}},
                  {.id = "adjustPaths", .title = Tr::tr("&Axes, conditions and coordination…")}},
        .columns = {{"agreement_v", Tr::tr("Agreement in v")},
                    {"agreement_z", Tr::tr("Agreement in z")},
                    {"column", Tr::tr("Label"), Column::Refers::Variable},
                    {"combined", Tr::tr("Combined")},
                    {"coordination", Tr::tr("Coordination")},
                    {"decoded", Tr::tr("Decoded")},
                    {"disrupted", Tr::tr("Disrupted")},
                    {"divergence", Tr::tr("Divergence")},
                    {"latent/*", Tr::tr("Latent axis %1")},
                    {"ordering", Tr::tr("Ordering")},
                    {"ordering_ratio", Tr::tr("Ordering ratio")},
                    {"path", Tr::tr("Path")},
                    {"path_a", Tr::tr("Path A")},
                    {"path_b", Tr::tr("Path B")},
                    {"shape", Tr::tr("Shape")},
                    {"space", Tr::tr("Space")},
                    {"stretch", Tr::tr("Stretch")},
                    {"times/*", Tr::tr("Pseudotime, %1")}}};
}

} // namespace

Analysis trajectoriesAnalysis()
{
    using enum Parameter::Type;
    return {
        .command = "trajectories",
        .title = Tr::tr("Map trajectories"),
        .method = "Decipher",
        .verb = Tr::tr("Map", "verb"),
        .summary = Tr::tr(
            "Lays cells out on a map that can be decoded, follows paths through it, and finds the genes that differ between them."),
        .parameters =
            {{.name = "condition",
              .label = Tr::tr("Condition"),
              .help = Tr::tr("Such as healthy and diseased. Each gets its own path. The model never sees it."),
              .type = Column,
              .unsetLabel = Tr::tr("None"),
              .revisable = true},
             {.name = "across",
              .label = Tr::tr("Left to right"),
              .help = Tr::tr("A column, such as the stage or the day, that the first axis is turned to follow."),
              .type = Measure,
              .unsetLabel = Tr::tr("As fitted"),
              .revisable = true},
             batchParameter(),
             {.name = "atac",
              .label = Tr::tr("Paired ATAC"),
              .help =
                  Tr::tr("The same cells' fragments, or a matrix with their peaks. The map is then shared by both."),
              .type = File},
             {.name = "start",
              .label = Tr::tr("Start"),
              .help = Tr::tr("A sharp start keeps cell types apart. A continuous one suits a single gradual process."),
              .type = Choice,
              .defaultValue = "sharp",
              .choices = {{"sharp", Tr::tr("Sharp")}, {"continuous", Tr::tr("Continuous")}}},
             {.name = "up",
              .label = Tr::tr("Bottom to top"),
              .help = Tr::tr("A column that the second axis is turned to follow."),
              .type = Measure,
              .advanced = true,
              .unsetLabel = Tr::tr("The condition, if there are two"),
              .revisable = true},
             {.name = "path",
              .label = Tr::tr("Paths"),
              .help = Tr::tr(
                  "COLUMN=START:END between two groups, or gene=START:END between two marker genes. In the window, paths can also be clicked or drawn."),
              .type = List,
              .advanced = true,
              .revisable = true},
             {.name = "coordination",
              .label = Tr::tr("Coordination of"),
              .help =
                  Tr::tr("Gene lists, such as transcription factors, whose correlations are compared between paths."),
              .type = GeneSets,
              .advanced = true,
              .revisable = true},
             {.name = "seeds",
              .label = Tr::tr("Fits"),
              .help = Tr::tr("The first is kept. The others, with other seeds, tell how stable its map is."),
              .defaultValue = 3,
              .minimum = 1,
              .maximum = 20,
              .advanced = true},
             variableGenesParameter(),
             {.name = "beta",
              .label = Tr::tr("Weight of the prior"),
              .help = Tr::tr("Raising it packs the map tighter and blurs small branches."),
              .type = Number,
              .defaultValue = 0.1,
              .maximum = 10,
              .advanced = true},
             {.name = "steps",
              .label = Tr::tr("Steps"),
              .help = Tr::tr("Each takes 64 cells. Left unset, there are at least 1,000, and more for many cells."),
              .minimum = 100,
              .maximum = 1000000,
              .advanced = true},
             {.name = "rate",
              .label = Tr::tr("Learning rate"),
              .help = Tr::tr("Raising it learns faster, and may make the fit diverge."),
              .type = Number,
              .defaultValue = 0.005,
              .minimum = 0.001,
              .maximum = 10,
              .advanced = true}},
        .outputs = {"latent", "umap", "pca", "stability", "loss", "axis_genes", "axis_columns", "paths", "time",
                    "patterns", "disruption", "path:times"},
        .presentation = presentation(),
        .run = run,
        .revise = revise,
        .decode = decode};
}

} // namespace tissuary
