#include "core/methods/celligner/Align.h"

#include "core/data/Columns.h"
#include "core/data/Tr.h"
#include "core/io/OmicsReader.h"
#include "core/methods/celligner/Ask.h"
#include "core/methods/celligner/Labels.h"
#include "core/methods/celligner/Likeness.h"
#include "core/methods/celligner/Mnn.h"
#include "core/methods/celligner/Report.h"
#include "core/methods/celligner/Training.h"
#include "core/methods/common/Pieces.h"
#include "core/numerics/Statistics.h"

namespace tissuary {
namespace {

using namespace celligner;

constexpr int componentCount = 70;

/// The leading components of each further matrix, centred in each data set. A sample that it lacks is average.
RowMatrix extrasOf(const AnalysisInput& input, const Cohorts& cohorts, Workers& workers, Progress& progress)
{
    RowMatrix extras(cohorts.starts.back(), 0);
    for (const QString& path : input.values["extra"].toStringList()) {
        const Omics omics = readOmics(path, input.dataset->ids, progress);
        RowMatrix values(extras.rows(), omics.features.size());
        for (int feature = 0; feature < values.cols(); ++feature) {
            std::ranges::transform(cohorts.observations, values.col(feature).begin(),
                                   [&](int observation) { return omics.values[feature][observation]; });
            for (int cohort = 0; cohort < cohorts.count(); ++cohort) {
                auto own = values.col(feature).segment(cohorts.starts[cohort], cohorts.sizeOf(cohort)).array();
                const float mean =
                    own.isNaN().select(0, own).sum() / std::max(1.0F, static_cast<float>(own.isFinite().count()));
                own = own.isNaN().select(0, own - mean);
            }
        }
        const RowMatrix scores = pca(values, {.components = 10, .seed = input.seed}, workers).scores;
        extras = sideBySide(
            extras,
            scores * (0.5F / std::max(std::sqrt(scores.squaredNorm() / static_cast<float>(scores.size())), 1e-6F)));
    }
    return extras;
}

void addMnnFit(Result& result, const MnnFit& fit, const Cohorts& cohorts)
{
    constexpr int listed = 15;
    Table axes{{Column::ofTexts("axis", {}), Column::ofNumbers("eigenvalue", {}), Column::ofTexts("genes", {})}};
    Table loadings = labelled("gene", cohorts.genes, {});
    for (int axis = 0; axis < fit.removed.values.size(); ++axis) {
        Eigen::VectorXf vector = fit.removed.vectors.col(axis).cast<float>();
        vector *= std::copysign(1.0F, vector.array().cube().sum());
        QStringList genes;
        for (const int gene : largest(vector.cwiseAbs(), listed))
            genes << cohorts.genes[gene];
        axes.columns[0].texts << Tr::tr("Removed axis %1").arg(axis + 1);
        axes.columns[1].numbers.push_back(fit.removed.values[axis]);
        axes.columns[2].texts << genes.join(u';');
        loadings.columns.push_back(columnOf(QString("axis%1").arg(axis + 1), vector));
    }
    Table pairs{{Column::ofTexts("sample", {}), Column::ofNumbers("pairs", {}), Column::ofNumbers("anchors", {})}};
    for (const Correction& correction : fit.corrections) {
        const int cohort = pairs.rowCount() == 0 ? 0 : pairs.rowCount() + 1;
        pairs.columns[0].texts << cohorts.names[cohort];
        pairs.columns[1].numbers.push_back(correction.pairs);
        pairs.columns[2].numbers.push_back(correction.anchors);
        if (20 * correction.anchors < cohorts.sizeOf(cohort))
            result.warnings
                << Tr::tr(
                       "Only %1 samples of \"%2\" are in a mutual pair, so the two sides seem to share few lineages.")
                       .arg(QString::number(correction.anchors), cohorts.names[cohort]);
    }
    result.pieces.push_back({.name = "removed_axes", .title = Tr::tr("Removed axes and their genes"), .table = axes});
    result.pieces.push_back({.name = "loadings", .title = Tr::tr("Loadings on the removed axes"), .table = loadings});
    result.pieces.push_back({.name = "mutual_pairs", .title = Tr::tr("Mutual pairs"), .table = pairs});
}

/// The rows after `referenceSize`, in the order of their observations. Those before stay.
std::vector<int> inDatasetOrder(const Cohorts& cohorts, int referenceSize)
{
    std::vector<int> rows = indices(referenceSize + cohorts.starts.back());
    std::ranges::sort(rows.begin() + referenceSize, rows.end(), {},
                      [&](int row) { return cohorts.observations[row - referenceSize]; });
    return rows;
}

/// Puts the samples in the data set's order, and reports them. Returns their calls.
std::vector<int> finish(Result& result, Alignment& alignment, const Cohorts& cohorts, const AnalysisInput& input,
                        Workers& workers, Progress& progress)
{
    const std::vector<int> order = inDatasetOrder(cohorts, alignment.referenceSize);
    for (RowMatrix* points : {&alignment.latent, &alignment.centred, &alignment.profiles, &alignment.uncorrected,
                              &alignment.likeness, &alignment.weights}) {
        if (points->size() > 0)
            *points = rowsOf(*points, order);
    }
    alignment.cohorts = rowsOf(alignment.cohorts, order);
    for (Column& column : alignment.labels)
        column = rowsOf(column, order);
    alignment.observations = cohorts.observations;
    std::ranges::sort(alignment.observations);
    for (const int observation : alignment.observations)
        alignment.ids << input.dataset->ids[observation];
    alignment.known = knownOf(input, alignment);
    progress.beginStage(Tr::tr("Calling, judging and mapping"), 0.95);
    return report(result, alignment, input, workers, progress.checkpoint());
}

/// Reports the model's samples, completes and stores it, and asks it.
/// `afresh` has what only a new alignment knows.
void finishModel(Result& result, Fitted model, Alignment afresh, const Cohorts& cohorts, const AnalysisInput& input,
                 Workers& workers, Progress& progress)
{
    Alignment alignment{.referenceSize = model.referenceSize,
                        .observations = {},
                        .ids = model.ids,
                        .cohorts = Column::ofCategories("sample", model.cohorts, model.cohortNames),
                        .labels = {},
                        .known = {},
                        .latent = model.latent(),
                        .centred = afresh.centred.size() > 0 ? afresh.centred : model.inputs,
                        .profiles = model.inputs,
                        .uncorrected = std::move(afresh.uncorrected),
                        .map = model.map,
                        .likeness = std::move(afresh.likeness),
                        .weights = std::move(afresh.weights)};
    if (!alignment.latent.allFinite())
        throw InputError(
            input.dataset->source(),
            Tr::tr("The fit diverged, so there is no result. Check the values for outliers, or try another seed."));
    for (int column = 0; column < model.labelColumns.size(); ++column)
        alignment.labels.push_back(
            Column::ofCategories(model.labelColumns[column], model.labels[column], model.levels[column]));
    model.calls = finish(result, alignment, cohorts, input, workers, progress);
    const std::vector<int> order = inDatasetOrder(cohorts, model.referenceSize);
    model.ids = alignment.ids;
    model.inputs = alignment.profiles;
    model.cohorts = alignment.cohorts.codes;
    std::ranges::transform(alignment.labels, model.labels.begin(), &Column::codes);
    model.map = alignment.map;
    const int levels = model.shape.levels.front();
    const int groups = model.shape.cohorts * levels;
    model.groupSizes.resize(groups);
    model.groupMeans.conservativeResizeLike(RowMatrix::Zero(groups, model.shape.genes));
    for (int row = model.referenceSize; row < model.ids.size(); ++row) {
        const int group = (model.cohorts[row] * levels) + model.calls[row];
        model.groupMeans.row(group) += (cohorts.logs.row(order[row] - model.referenceSize) +
                                        model.means.row(model.cohorts[row]) - model.groupMeans.row(group)) /
                                       ++model.groupSizes[group];
    }
    result.pieces.push_back(model.piece());
    progress.beginStage(Tr::tr("Asking the model"), 1);
    ask(result, input, progress.checkpoint());
}

TrainingOptions trainingOf(const AnalysisInput& input, Result& result, Progress& progress)
{
    result.layout.curve = "loss";
    return {.steps = input.values.contains("steps") ? std::optional(input.values["steps"].toInt()) : std::nullopt,
            .removedAxes = input.values["axes"].toInt(),
            .seed = input.seed,
            .lossSoFar = [&result, &progress](const std::vector<double>& losses) {
                setPiece(result, lossPiece(Tr::tr("Loss"), losses));
                progress.preview(result.piece("loss"));
            }};
}

void addToModel(Result& result, const AnalysisInput& input, Workers& workers, Progress& progress)
{
    const Dataset& dataset = *input.dataset;
    const Fitted saved = Fitted::of(input.results["model"]->pieces.front());
    progress.beginStage(Tr::tr("Reading the values"), 0.1);
    Cohorts cohorts = cohortsOf(input, 1, result.warnings);
    if (cohorts.ofCounts != saved.shape.counts)
        throw InputError(
            dataset.source(),
            saved.shape.counts
                ? Tr::tr("The model was fitted to raw counts, and these values are not. Give the raw counts.")
                : Tr::tr(
                      "The model was fitted to normalised values, and these are raw counts. Give values such as log2(TPM + 1)."));
    if (dataset.scale == ValueScale::Scaled && saved.means.minCoeff() >= 0 && saved.means.maxCoeff() > 0.5F)
        throw InputError(
            dataset.source(),
            Tr::tr(
                "These values are scaled, since some are negative, and the model's were not. Give values such as log2(TPM + 1)."));
    for (QString& name : cohorts.names) {
        while (saved.cohortNames.contains(name))
            name = Tr::tr("%1, added").arg(name);
    }
    adoptGenes(cohorts, dataset, saved.genes, result.warnings);
    readLogs(cohorts, dataset, progress.checkpoint());
    cohorts.centre();
    progress.beginStage(Tr::tr("Fitting the model"), 0.7);
    finishModel(result,
                extend(saved, dataset, cohorts, trainingOf(input, result, progress), workers, progress.checkpoint()),
                {}, cohorts, input, workers, progress);
    result.title = Tr::tr("Added to %1").arg(saved.cohortNames.front());
}

void alignAfresh(Result& result, const AnalysisInput& input, bool byNeighbours, Workers& workers, Progress& progress)
{
    constexpr int mostValues = 300'000'000;
    const Dataset& dataset = *input.dataset;
    progress.beginStage(Tr::tr("Reading the values"), 0.03);
    Cohorts cohorts = cohortsOf(input, 2, result.warnings);
    const int fitting = mostValues / cohorts.starts.back();
    chooseGenes(cohorts, dataset, std::min(fitting, input.values.value("genes", byNeighbours ? fitting : 3000).toInt()),
                result.warnings, progress.checkpoint());
    progress.beginStage(Tr::tr("Reading the values"), 0.06);
    readLogs(cohorts, dataset, progress.checkpoint());
    const std::vector<Column> labels = labelsOf(input, cohorts, workers, result.warnings);
    const auto components = [&](double end) {
        progress.beginStage(Tr::tr("Finding the main differences"), end);
        return pca(cohorts.logs, {.components = componentCount, .seed = input.seed}, workers, progress.checkpoint());
    };
    RowMatrix uncorrected = components(0.15).scores;
    cohorts.centre();
    const PcaResult centred = components(0.25);
    result.title = Tr::tr("Aligned with %1").arg(cohorts.names.front());
    Alignment alignment{.observations = cohorts.observations,
                        .ids = {},
                        .cohorts = Column::ofCategories("sample", cohorts.codes(), cohorts.names),
                        .labels = labels,
                        .known = {},
                        .latent = {},
                        .centred = centred.scores,
                        .profiles = centred.scores,
                        .uncorrected = std::move(uncorrected),
                        .map = {},
                        .likeness = cosinesWithTypes(cohorts.logs, labels) / 2};
    alignment.weights = weightsOfSingleLineages(cohorts, labels.front(), knownOf(input, alignment), result.warnings);
    if (!byNeighbours) {
        progress.beginStage(Tr::tr("Reading the further matrices"), 0.27);
        const RowMatrix extras = extrasOf(input, cohorts, workers, progress);
        progress.beginStage(Tr::tr("Fitting the model"), 0.7);
        RowMatrix space;
        Fitted model = train(dataset, cohorts, centred, extras, labels, space, trainingOf(input, result, progress),
                             workers, progress.checkpoint());
        // The network's own distances follow what culture does, and rank models of the wrong kind first.
        alignment.likeness += cosinesWithTypes(space, labels) / 2;
        finishModel(result, std::move(model), std::move(alignment), cohorts, input, workers, progress);
        return;
    }
    progress.beginStage(Tr::tr("Matching neighbours"), 0.65);
    const MnnFit fit =
        alignByNeighbours(cohorts, input.values["axes"].toInt(), input.seed, workers, progress.checkpoint());
    alignment.latent = components(0.75).scores;
    alignment.likeness += cosinesWithTypes(alignment.latent, labels) / 2;
    finish(result, alignment, cohorts, input, workers, progress);
    addMnnFit(result, fit, cohorts);
}

void refuseQuestions(const QVariantMap& values, const QStringList& names)
{
    for (const QString& name : names) {
        if (values.contains(name))
            throw InputError(
                Tr::tr("The setting \"%1\" needs the network of Celligner 2. Choose that method (--method vae).")
                    .arg(name));
    }
}

Result run(const AnalysisInput& input, Progress& progress)
{
    const bool byNeighbours = input.values["method"] == "mnn";
    if (byNeighbours)
        refuseQuestions(input.values, {"model", "extra", "a", "b", "ids", "as", "explain"});
    Workers workers(input.threads, [&progress] { progress.throwIfCancelled(); });
    Result result;
    if (input.results.contains("model"))
        addToModel(result, input, workers, progress);
    else
        alignAfresh(result, input, byNeighbours, workers, progress);
    return result;
}

Result revise(const AnalysisInput& input, Progress& progress)
{
    Result result = *input.earlier;
    if (result.find(Fitted::pieceName) == nullptr)
        throw InputError(Tr::tr("Only the network of Celligner 2 can be asked. Align again with that method."));
    progress.beginStage(Tr::tr("Asking the model"), 1);
    ask(result, input, progress.checkpoint());
    return result;
}

std::vector<Parameter> questions()
{
    using enum Parameter::Type;
    std::vector<Parameter> all{{.name = "by",
                                .label = Tr::tr("Ask about groups of"),
                                .help = Tr::tr("The column, or the selection, that holds the samples to ask about."),
                                .type = Column,
                                .unsetLabel = Tr::tr("None")},
                               {.name = "a",
                                .label = Tr::tr("Ask about"),
                                .help = Tr::tr("A group of that column."),
                                .type = Level,
                                .unsetLabel = Tr::tr("The models with the commonest call"),
                                .levelOf = {"by"}},
                               {.name = "ids",
                                .label = Tr::tr("Or about these"),
                                .help = Tr::tr("The ids of samples, separated by semicolons."),
                                .type = Text},
                               {.name = "b",
                                .label = Tr::tr("Against"),
                                .help = Tr::tr("Another group, for the genes that differ."),
                                .type = Level,
                                .unsetLabel = Tr::tr("Themselves in the other data set"),
                                .levelOf = {"by"}},
                               {.name = "as",
                                .label = Tr::tr("As if in"),
                                .help = Tr::tr("The name of the data set in which the samples are imagined."),
                                .type = Text,
                                .unsetLabel = Tr::tr("The labelled one, or for its own samples the next")},
                               {.name = "explain",
                                .label = Tr::tr("Explain the label"),
                                .help = Tr::tr("The label whose genes are sought."),
                                .type = Text,
                                .unsetLabel = Tr::tr("Their commonest call")}};
    for (Parameter& parameter : all) {
        parameter.advanced = true;
        parameter.revisable = true;
    }
    return all;
}

Presentation presentation()
{
    return {
        .page = "models.md",
        .citation = Tr::tr("It follows Celligner (Warren et al., Nature Communications 12, 22, 2021)."),
        .groupedBy = {"label", "lineage"},
        .tabs = {{.id = "alignment",
                  .title = Tr::tr("Alignment"),
                  .layout = down({across({view("alignment", {{"at", "before"}}), view("alignment")}), view("table")},
                                 {5800, 4200})},
                 {.id = "judged",
                  .title = Tr::tr("Best models"),
                  .layout = across(
                      {viewOf("grid", "confusion"), down({viewOf("table", "metrics"), viewOf("table", "best_models")})},
                      {4200, 5800}),
                  .piece = "metrics"},
                 {.id = "asked",
                  .title = Tr::tr("As tumours"),
                  .layout = down({across({viewOf("points", "counterfactual"), view("volcano")}),
                                  across({view("alignment"), viewOf("table", "genes")})}),
                  .piece = "counterfactual"}},
        .stepsTitle = Tr::tr("Ask the ali&gnment"),
        .steps = {{.id = "askSelection",
                   .title = Tr::tr("The &selection as tumours"),
                   .does = NextStep::Does::AskSelection,
                   .piece = "counterfactual",
                   .values = {{"ids", {}}, {"b", {}}, {"as", {}}, {"explain", {}}},
                   .parameters = {"by", "a"},
                   .tab = "asked"},
                  {.id = "askAlignment", .title = Tr::tr("&Groups of the alignment…"), .piece = "counterfactual"}},
        .plots = {{"shift", "change", {}, true}},
        .columns = {{"aligned", Tr::tr("Aligned")},
                    {"anchors", Tr::tr("Anchors")},
                    {"called", Tr::tr("Called")},
                    {"centred", Tr::tr("Centred only")},
                    {"change", Tr::tr("Change"), Column::Refers::Variable},
                    {"confidence", Tr::tr("Confidence")},
                    {"counterfactual", Tr::tr("Counterfactual")},
                    {"logit_gain", Tr::tr("Gain in logit")},
                    {"mean_shift", Tr::tr("With the mean shift")},
                    {"metric", Tr::tr("Metric")},
                    {"nearest", Tr::tr("Nearest"), Column::Refers::Observation},
                    {"probability", Tr::tr("Probability")},
                    {"reconstructed", Tr::tr("Reconstructed")},
                    {"relevance", Tr::tr("LRP")},
                    {"resemblance", Tr::tr("Resemblance")},
                    {"shift", Tr::tr("Mean shift of other types")},
                    {"sum_of_scores", Tr::tr("Sum of scores")},
                    {"uncorrected", Tr::tr("Uncorrected")},
                    {"votes", Tr::tr("Votes")},
                    {"*/confidence", Tr::tr("Confidence of the call")},
                    {"*/data_set", Tr::tr("Data set")},
                    {"*/labelled", Tr::tr("In the labelled data set")}}};
}

} // namespace

Analysis alignAnalysis()
{
    using enum Parameter::Type;
    std::vector<Parameter> parameters{
        {.name = "method",
         .label = Tr::tr("Method"),
         .help = Tr::tr(
             "The network (vae) mixes better, and can be asked about genes. Mutual neighbours (mnn) use no labels, and keep all genes."),
         .type = Choice,
         .defaultValue = "vae",
         .choices = {{"vae", Tr::tr("Network (Celligner 2)")}, {"mnn", Tr::tr("Mutual neighbours (Celligner 1)")}}},
        {.name = "split-by",
         .label = Tr::tr("Data sets"),
         .help = Tr::tr("The column that tells tumours from models, or one study from another."),
         .type = Column,
         .unsetLabel = Tr::tr("The files that were opened")},
        {.name = "labelled",
         .label = Tr::tr("Labelled data set"),
         .help = Tr::tr("The one whose labels are carried over to the others, such as the tumours."),
         .type = Level,
         .unsetLabel = Tr::tr("The first"),
         .levelOf = {"split-by"}},
        {.name = "label",
         .label = Tr::tr("Labels"),
         .help = Tr::tr("Such as the lineage. The other data sets' labels only judge the result."),
         .type = Column},
        {.name = "model",
         .label = Tr::tr("Add to"),
         .help = Tr::tr("An earlier result of the network, or its output folder. Its samples stay where they are."),
         .type = EarlierResult,
         .pieces = {Fitted::pieceName}},
        {.name = "also",
         .label = Tr::tr("Further labels"),
         .help = Tr::tr("Columns such as the subtype, separated by semicolons, which are carried over too."),
         .type = Text,
         .advanced = true},
        {.name = "known",
         .label = Tr::tr("Judge by"),
         .help = Tr::tr("The column with the models' own labels."),
         .type = Column,
         .advanced = true,
         .unsetLabel = Tr::tr("The same as the labels")},
        {.name = "extra",
         .label = Tr::tr("Further matrices"),
         .help = Tr::tr("Such as mutations or copy numbers, which the network reads beside the expression."),
         .type = Files,
         .advanced = true},
        {.name = "genes",
         .label = Tr::tr("Genes"),
         .help = Tr::tr(
             "How many of the most variable to use. Left unset, the network takes 3,000 and mutual neighbours all."),
         .minimum = 20,
         .maximum = 100000,
         .advanced = true},
        {.name = "axes",
         .label = Tr::tr("Removed axes"),
         .help = Tr::tr("How many of the axes that vary more in the tumours, as immune cells do, are removed."),
         .defaultValue = 4,
         .maximum = 50,
         .advanced = true},
        {.name = "steps",
         .label = Tr::tr("Steps"),
         .help = Tr::tr("Of the network's training. Left unset, there are 600, and more for many samples."),
         .minimum = 40,
         .maximum = 1000000,
         .advanced = true}};
    std::ranges::copy(questions(), std::back_inserter(parameters));
    return {
        .command = "align",
        .title = Tr::tr("Align models with tumours"),
        .method = "Celligner",
        .verb = Tr::tr("Align"),
        .summary = Tr::tr(
            "Brings cell lines or other samples together with tumours, or one study with another, and calls each by its nearest."),
        .parameters = parameters,
        .outputs = {"labels", "calls", "confidence", "nearest", "umap", "latent"},
        .presentation = presentation(),
        .run = run,
        .revise = revise,
        .inputs = "LABELLED QUERY..."};
}

} // namespace tissuary
