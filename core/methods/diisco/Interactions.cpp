#include "core/methods/diisco/Interactions.h"

#include "core/data/Rows.h"
#include "core/data/Tr.h"
#include "core/methods/common/Pieces.h"
#include "core/methods/diisco/Changes.h"
#include "core/methods/diisco/Pairs.h"
#include "core/methods/diisco/Prior.h"
#include "core/methods/diisco/Report.h"

namespace tissuary {
namespace {

using namespace diisco;

/// Heads the rows of scores that count pairs, which always need a threshold.
constexpr QLatin1StringView ofPairs("receiver");

/// Fits the result's samples under its scores, with the input's threshold and edits.
void fit(Result& result, const AnalysisInput& input, Progress& progress)
{
    const std::optional<SampleSeries> saved = SampleSeries::of(result);
    if (!saved)
        throw InputError(Tr::tr("The samples of this result are damaged. Fit it again."));
    const SampleSeries& study = *saved;
    const std::vector<Column>& columns = result.piece("prior_scores").table.columns;
    Eigen::MatrixXd scores = Eigen::MatrixXd::Zero(study.types.size(), study.types.size());
    for (int source = 0; source < scores.cols(); ++source) {
        for (int target = 0; target < scores.rows(); ++target)
            scores(target, source) = columns.at(source + 1).numbers.at(target);
    }
    std::optional<double> threshold;
    if (input.values.contains("threshold") || columns.front().name == ofPairs)
        threshold = input.values.value("threshold", usualThreshold(scores)).toDouble();
    const Eigen::MatrixXd prior = priorOf(scores, threshold, input.values["edge"].toStringList(), study.types);
    setPiece(result, {.name = "prior", .title = Tr::tr("Prior"), .table = tableOfPrior(prior, study.types)});
    result.warnings = result.piece("reading").table.columns.front().texts;
    const Progress::Part rest(progress, 1);
    reportChanges(result, study, input);
    fitAndReport(result, study, prior, input, progress);
}

Result run(const AnalysisInput& input, Progress& progress)
{
    Result result;
    progress.beginStage(Tr::tr("Counting the cells"), 0.02);
    const Reading reading = readStudy(input, result.warnings);
    const QStringList& types = reading.study.types;
    const bool ofCells = input.dataset->hasGenes();
    result.title = Tr::tr("Interactions");
    result.pieces.push_back(
        {.name = "samples", .title = Tr::tr("Samples, by %1").arg(reading.timeTitle), .table = reading.study.table()});

    result.pieces.push_back({.name = "patients",
                             .title = result.title,
                             .kind = Piece::Kind::Model,
                             .table = {{columnOf("patient", reading.study.samples, &Sample::patient)}}});
    Table scores = tableOfPrior(Eigen::MatrixXd::Ones(types.size(), types.size()) -
                                    Eigen::MatrixXd::Identity(types.size(), types.size()),
                                types);
    if (ofCells) {
        progress.beginStage(Tr::tr("Finding ligands and receptors"), 0.3);
        const PairEvidence evidence = pairEvidenceOf(input, reading, progress);
        result.pieces.push_back({.name = "pairs", .title = Tr::tr("Ligand-receptor pairs"), .table = evidence.pairs});
        result.pieces.push_back({.name = "cells",
                                 .title = Tr::tr("Time course"),
                                 .kind = Piece::Kind::Columns,
                                 .table = {{Column::ofNumbers("time", reading.times),
                                            Column::ofCategories("type", reading.types, types)}}});
        const bool wanted = !input.values.contains("prior") && !input.values["open-prior"].toBool();
        if (wanted && evidence.scores.any()) {
            scores = tableOfPrior(evidence.scores, types);
            scores.columns.front().name = ofPairs;
        } else if (wanted) {
            result.warnings << Tr::tr(
                "No ligand-receptor pair is raised in these types, so the prior allows every edge.");
        }
    }
    if (input.values.contains("prior"))
        scores = tableOfPrior(priorInFile(input.values["prior"].toString(), types, result.warnings, progress), types);
    result.pieces.push_back({.name = "prior_scores", .title = Tr::tr("Scores behind the prior"), .table = scores});
    // What outlasts a change of the prior: the warnings so far, under the titles of the two axes.
    result.pieces.push_back({.name = "reading",
                             .title = reading.timeTitle,
                             .kind = Piece::Kind::Model,
                             .table = labelled(reading.secondTitle, result.warnings, {})});
    fit(result, input, progress);
    return result;
}

Result revise(const AnalysisInput& input, Progress& progress)
{
    Result result = *input.earlier;
    fit(result, input, progress);
    return result;
}

Parameter advanced(Parameter parameter)
{
    parameter.advanced = true;
    return parameter;
}

Parameter columnParameter(const QString& name, const QString& label, const QString& help,
                          Parameter::Type type = Parameter::Type::Measure)
{
    return {.name = name, .label = label, .help = help, .type = type};
}

Parameter hyperparameter(const QString& name, const QString& label, const QString& help)
{
    return {.name = name,
            .label = label,
            .help = Tr::tr("%1 Left unset, it is chosen from the data.").arg(help),
            .type = Parameter::Type::Number,
            .minimum = 0.001,
            .maximum = 1e6,
            .advanced = true};
}

Presentation presentation()
{
    return {
        .page = "time-courses.md",
        .citation = Tr::tr(
            "An edge is supported by a Bayes factor of at least 3. It follows DIISCO (Genome Research 34, 1384, 2024)."),
        .firstFor = {DataKind::Records},
        .tabs = {{.id = "changes",
                  .title = Tr::tr("Changes"),
                  .layout = down(
                      {view("multiples"), across({viewOf("table", "changes"), viewOf("table", "changes_between")})},
                      {6500, 3500}),
                  .piece = "changes_between"},
                 {.id = "change",
                  .title = Tr::tr("Changes"),
                  .layout = down({view("multiples"), viewOf("table", "changes")}, {6500, 3500}),
                  .piece = "changes"},
                 {.id = "curves", .title = Tr::tr("Changes"), .layout = view("multiples"), .piece = "unsupported"},
                 {.id = "interactions",
                  .title = Tr::tr("Time course"),
                  .layout = down({across({view("player"), view("edges")}, {6300, 3700}),
                                  across({view("course"), view("strength")})},
                                 {5400, 4600}),
                  .kind = DataKind::Records},
                 {.id = "cellInteractions",
                  .title = Tr::tr("Time course"),
                  .layout = down({across({view("player"), view("edges")}, {6300, 3700}),
                                  across({view("course"), view("strength"), view("place")}, {3700, 3500, 2800})},
                                 {5400, 4600})},
                 {.id = "edgeTables",
                  .title = Tr::tr("Edges"),
                  .layout = across({down({view("player"), view("edges", {{"show", "prior"}})}), view("table")})}},
        .columns = {{"lengthscale", Tr::tr("Length scale")},
                    {"noise", Tr::tr("Noise")},
                    {"least_p", Tr::tr("Least possible P")},
                    {"rising", Tr::tr("Patients rising")},
                    {"change", Tr::tr("Change in log odds")},
                    {"share_of_times", Tr::tr("Share of times")},
                    {"sign_probability", Tr::tr("Chance of sign")},
                    {"type", Tr::tr("Type")},
                    {"variance", Tr::tr("Variance")},
                    {"pairs/genes", Tr::tr("Genes"), Column::Refers::Gene}}};
}

} // namespace

Analysis interactionsAnalysis()
{
    using enum Parameter::Type;
    return {
        .command = "interactions",
        .title = Tr::tr("Follow a time course"),
        .method = "DIISCO",
        .verb = Tr::tr("Follow"),
        .summary = Tr::tr(
            "Fits a curve to each cell type over time, and estimates how the types go with each other. These are associations, not causes."),
        .parameters =
            {columnParameter("time", Tr::tr("Time"), Tr::tr("Numbers, texts such as day 7, or dates.")),
             {.name = "condition",
              .label = Tr::tr("Condition"),
              .help = Tr::tr("Each gets its own fit, and their patients are compared."),
              .type = Column,
              .unsetLabel = Tr::tr("None"),
              .usual = Parameter::Usual::AlwaysConditions},
             columnParameter("label", Tr::tr("Cell type"),
                             Tr::tr("For cells, or a table with a row for each sample and type."), Column),
             {.name = "prior",
              .label = Tr::tr("Prior"),
              .help = Tr::tr(
                  "Which types may act on which: a row for each target, a column for each source. Without a file, ligands and receptors decide if there are cells, and otherwise all may."),
              .type = File,
              .unsetLabel = Tr::tr("Automatic")},
             advanced(columnParameter("sample", Tr::tr("Sample"), Tr::tr("What tells apart the samples of one time."),
                                      Column)),
             advanced(columnParameter("patient", Tr::tr("Patient"),
                                      Tr::tr("Who was followed. Left unset, it is the column named so."), Column)),
             advanced(columnParameter("second-axis", Tr::tr("Second axis"),
                                      Tr::tr("A number to draw beside the curves, such as the tumour burden."))),
             advanced(columnParameter("total", Tr::tr("Number of cells"),
                                      Tr::tr("For a table, the column with each sample's total."))),
             advanced(columnParameter("value", Tr::tr("Count or proportion"),
                                      Tr::tr("For a table with a row for each sample and type."))),
             {.name = "types",
              .label = Tr::tr("Columns of types"),
              .help = Tr::tr("For a table with a column for each type; separated by semicolons."),
              .type = Text,
              .advanced = true,
              .unsetLabel = Tr::tr("All other numbers")},
             dateOrderParameter(),
             {.name = "signals",
              .label = Tr::tr("Signals"),
              .help = Tr::tr("The values are not abundances, and are used as they are."),
              .type = Flag,
              .defaultValue = false,
              .advanced = true},
             {.name = "pairs",
              .label = Tr::tr("Ligand-receptor pairs"),
              .help = Tr::tr("A table with the columns ligand and receptor."),
              .type = File,
              .advanced = true,
              .unsetLabel = Tr::tr("Well-known pairs")},
             {.name = "open-prior",
              .label = Tr::tr("Allow every edge"),
              .help = Tr::tr("Leaves ligands and receptors out of the prior."),
              .type = Flag,
              .defaultValue = false,
              .advanced = true},
             {.name = "threshold",
              .label = Tr::tr("Threshold"),
              .help = Tr::tr(
                  "The score, such as the number of pairs, that allows an edge. Left unset, it is the median of those above zero."),
              .type = Number,
              .maximum = 1e6,
              .advanced = true,
              .revisable = true},
             {.name = "edge",
              .label = Tr::tr("Edits of the prior"),
              .help = Tr::tr("SOURCE>TARGET=1 allows an edge, and =0 rules it out."),
              .type = List,
              .advanced = true,
              .revisable = true},
             {.name = "weights",
              .label = Tr::tr("Weigh by cells"),
              .help = Tr::tr("Lets samples with few cells count for less."),
              .type = Flag,
              .defaultValue = true,
              .advanced = true},
             {.name = "at-sample-times",
              .label = Tr::tr("At the samples' times"),
              .help = Tr::tr("Reports there, and not at 100 even times."),
              .type = Flag,
              .defaultValue = false,
              .advanced = true},
             {.name = "draws",
              .label = Tr::tr("Draws"),
              .help = Tr::tr("More give steadier intervals, and take longer."),
              .defaultValue = 1000,
              .minimum = 100,
              .maximum = 20000,
              .advanced = true},
             hyperparameter("lengthscale-f", Tr::tr("Curves: length"), Tr::tr("Over how much time a curve changes.")),
             hyperparameter("variance-f", Tr::tr("Curves: variance"), Tr::tr("How far it does.")),
             hyperparameter("sigma-f", Tr::tr("Curves: noise"), Tr::tr("How far samples lie from it.")),
             hyperparameter("lengthscale-w", Tr::tr("Edges: length"), Tr::tr("Over how much time an edge changes.")),
             hyperparameter("variance-w", Tr::tr("Edges: variance"), Tr::tr("How strong edges may be.")),
             hyperparameter("sigma-w", Tr::tr("Edges: jitter"),
                            Tr::tr("How far an edge differs from sample to sample.")),
             hyperparameter("sigma-y", Tr::tr("Edges: noise"),
                            Tr::tr("How far samples lie from what the edges predict."))},
        .outputs = {"samples", "prior_scores", "prior", "edges", "fit", "interactions", "hyperparameters"},
        .presentation = presentation(),
        .kinds = {DataKind::Spots, DataKind::CellsInTissue, DataKind::Cells, DataKind::Bulk, DataKind::Records},
        .run = run,
        .revise = revise};
}

} // namespace tissuary
