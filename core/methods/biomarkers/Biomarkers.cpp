#include "core/methods/biomarkers/Biomarkers.h"

#include "core/data/Columns.h"
#include "core/data/Tr.h"
#include "core/expression/LogScale.h"
#include "core/expression/Values.h"
#include "core/io/OmicsReader.h"
#include "core/methods/biomarkers/Prediction.h"
#include "core/methods/common/Footprint.h"
#include "core/methods/common/Pieces.h"
#include "core/methods/common/Requirements.h"
#include "core/numerics/Statistics.h"
#include <QFileInfo>
#include <QSet>

namespace tissuary {
namespace {

using namespace biomarkers;

constexpr int fewestLines = 10;
constexpr int shownFeatures = 50;

/// The genes' effects, the most selective first.
Table dependenciesOf(const Omics& effects)
{
    const auto isChance = [](float value) { return !(value < 0 || value > 1); };
    const bool chances = std::ranges::all_of(
        effects.values, [&](const std::vector<float>& values) { return std::ranges::all_of(values, isChance); });
    RowMatrix columns(effects.features.size(), 4);
    std::vector<bool> strong;
    for (int gene = 0; gene < columns.rows(); ++gene) {
        const Moments moments = momentsOf(effects.values[gene]);
        const auto dependent = std::ranges::count_if(
            effects.values[gene], [chances](float value) { return chances ? value > 0.5F : value < -0.5F; });
        const double selectivity =
            moments.count < fewestLines ? NAN : (chances ? 1 : -1) * moments.skewness * moments.excessKurtosis;
        columns.row(gene) << static_cast<float>(selectivity), static_cast<float>(dependent),
            static_cast<float>(moments.count), static_cast<float>(moments.mean);
        strong.push_back(dependent > 0 && selectivity > 0.86);
    }
    Table table = labelled("gene", effects.features, tableOf(columns, {"selectivity", "dependent", "lines", "mean"}));
    table.columns.push_back(Column::ofFlags("strongly_selective", strong));
    // One line alone may be a failed screen, so genes on which several depend come first.
    const Eigen::ArrayXf order = columns.col(0).array().isNaN().select(-1e6F, columns.col(0).array()) +
                                 (1e5F * (columns.col(1).array() >= 5).cast<float>());
    return rowsOf(table, largest(order, rowCount(columns)));
}

struct Candidates {
    QStringList names;
    QStringList genes; ///< Or whatever else each one measures.
    RowMatrix values;  ///< Features x lines.
    int ofDataset = 0; ///< The first that many are its genes.
};

/// The column that is named, or else one that is called so. Null if there is none.
const Column* lineagesOf(const AnalysisInput& input)
{
    const std::vector<Column>& columns = input.dataset->annotations.columns;
    const auto found = std::ranges::find_if(columns, [&input](const Column& column) {
        return input.values.contains("lineage")
                   ? column.name == input.values["lineage"]
                   : column.name.contains(u"lineage", Qt::CaseInsensitive) && !column.categories.isEmpty();
    });
    return found != columns.end() ? &*found : nullptr;
}

Candidates candidatesOf(const AnalysisInput& input, const std::vector<int>& lines, QStringList& warnings,
                        Progress& progress)
{
    const Dataset& dataset = *input.dataset;
    Candidates all{.names = {},
                   .genes = dataset.features.symbols(),
                   .values = RowMatrix::Zero(dataset.features.size(), std::ssize(lines)),
                   .ofDataset = dataset.features.size()};
    for (const QString& gene : all.genes)
        all.names << gene + u' ' + dataset.name;
    readValues(*dataset.matrix, lines, indices(all.ofDataset)).forEachEntry([&all](int line, int gene, float value) {
        all.values(gene, line) = value;
    });
    if (constexpr float mostCopies = 30; all.values.size() > 0 && all.values.maxCoeff() > mostCopies) {
        const LogScale scale(dataset, lines);
        for (int line = 0; line < all.values.cols(); ++line)
            all.values.col(line) =
                all.values.col(line).unaryExpr([&, factor = scale.factorOf(dataset.matrix->totals()[lines[line]])](
                                                   float value) { return scale.of(value, factor); });
    }
    const auto add = [&](const QStringList& genes, const QString& source,
                         const std::function<float(int, int)>& valueOf) {
        const int first = rowCount(all.values);
        all.values.conservativeResize(first + genes.size(), Eigen::NoChange);
        for (int feature = 0; feature < genes.size(); ++feature) {
            all.genes << genes[feature];
            all.names << genes[feature] + u' ' + source;
            for (int line = 0; line < all.values.cols(); ++line)
                all.values(first + feature, line) = valueOf(feature, line);
        }
    };
    for (const QString& path : input.values["features"].toStringList()) {
        if (QFileInfo(path) == QFileInfo(input.values["effects"].toString()))
            throw InputError(path, Tr::tr("The effects cannot predict themselves. Leave them out of the features."));
        const Omics omics = readOmics(path, dataset.ids, progress);
        add(omics.features, omics.name, [&](int feature, int line) { return omics.values[feature][lines[line]]; });
        if (const auto lacking = all.values.bottomRows(omics.features.size()).array().isNaN().colwise().all().count();
            lacking > 0)
            warnings << Tr::tr("Lines that %1 lacks, and that count as average there: %2.")
                            .arg(omics.name, QString::number(lacking));
    }
    if (const Column* column = lineagesOf(input)) {
        const Column lineages = groupsAmong(dataset, column->name, lines);
        add(lineages.categories, lineages.name,
            [&lineages](int code, int line) { return lineages.codes[line] == code ? 1 : 0; });
    }
    return all;
}

/// Those with an effect, each once.
std::vector<int> linesOf(const Dataset& dataset, const std::vector<float>& effects, QStringList& warnings)
{
    std::vector<int> lines;
    QSet<QString> seen;
    for (int line = 0; line < dataset.observationCount(); ++line) {
        if (!std::isnan(effects[line]) && !seen.contains(dataset.ids[line]))
            lines.push_back(line);
        seen.insert(dataset.ids[line]);
    }
    if (const qsizetype repeats = dataset.ids.size() - seen.size(); repeats > 0)
        warnings
            << Tr::tr("Rows that repeat a model, and are left out so that no fold sees its own test: %1.").arg(repeats);
    if (const qsizetype lacking = seen.size() - std::ssize(lines); lacking > 0)
        warnings << Tr::tr("Lines left out for having no effect for this gene: %1.").arg(lacking);
    return lines;
}

/// Returns the leading features: the most important, and those that follow the effect best by themselves.
std::vector<int> addFeatures(Result& result, const Candidates& candidates, const Prediction& prediction)
{
    std::vector<int> order = largest(prediction.correlations.cwiseAbs(), rowCount(candidates.values));
    std::ranges::stable_sort(order, std::greater(),
                             [&prediction](int feature) { return prediction.importances[feature]; });
    std::vector<int> top(order.begin(), order.begin() + std::min<std::ptrdiff_t>(shownFeatures, std::ssize(order)));
    for (const int feature : largest(prediction.correlations.cwiseAbs(), 20)) {
        if (std::ranges::count(top, feature) == 0)
            top.push_back(feature);
    }
    std::vector<std::vector<int>> groups =
        membersOf(correlatedClusters(rowsOf(candidates.values, top)), static_cast<int>(top.size()));
    std::erase_if(groups, [](const std::vector<int>& members) { return members.empty(); });
    const Eigen::VectorXf importances = prediction.importances(top);
    std::ranges::stable_sort(groups, std::greater(),
                             [&importances](std::span<const int> members) { return importances(members).sum(); });

    Table features = rowsOf(
        labelled("feature", candidates.names,
                 {{columnOf("importance", prediction.importances), columnOf("correlation", prediction.correlations)}}),
        order);
    Column numbers = Column::ofNumbers("cluster", std::vector<double>(order.size(), NAN));
    Table clusters{
        {Column::ofNumbers("cluster", {}), Column::ofNumbers("importance", {}), Column::ofTexts("members", {})}};
    for (const std::vector<int>& members : groups) {
        const double number = clusters.rowCount() + 1;
        QStringList names;
        for (const int place : members) {
            numbers.numbers.edit()[std::ranges::find(order, top[place]) - order.begin()] = number;
            names << candidates.names[top[place]];
        }
        clusters.columns[0].numbers.push_back(number);
        clusters.columns[1].numbers.push_back(importances(members).sum());
        clusters.columns[2].texts << names.join(u';');
    }
    features.columns.push_back(numbers);
    result.pieces.push_back({.name = "features", .title = Tr::tr("Features"), .table = features});
    result.pieces.push_back(
        {.name = "feature_clusters", .title = Tr::tr("Clusters of correlated features"), .table = clusters});
    return top;
}

/// The effect of each line, with the leading features and those of the gene itself or that are named.
Table plotted(const AnalysisInput& input, const Candidates& candidates, std::vector<int> features, const QString& gene)
{
    QStringList wanted = input.values["plot"].toString().split(u';', Qt::SkipEmptyParts) << gene;
    std::ranges::transform(wanted, wanted.begin(), [](const QString& name) { return name.trimmed(); });
    for (int feature = 0; feature < candidates.genes.size(); ++feature) {
        if (wanted.contains(candidates.genes[feature], Qt::CaseInsensitive) &&
            std::ranges::count(features, feature) == 0)
            features.push_back(feature);
    }
    Table table;
    for (const int feature : features)
        table.columns.push_back(columnOf(freeName(table, candidates.names[feature]), candidates.values.row(feature)));
    return table;
}

Result run(const AnalysisInput& input, Progress& progress)
{
    const Dataset& dataset = *input.dataset;
    const QString path = input.values["effects"].toString();
    Result result;
    progress.beginStage(Tr::tr("Reading the effects"), 0.15);
    const Omics effects = readOmics(path, dataset.ids, progress);
    const Table dependencies = dependenciesOf(effects);
    const QString typed =
        input.values.value("gene", dependencies.rowCount() > 0 ? dependencies.column("gene").text(0) : QString())
            .toString();
    const std::optional<int> found = Features(effects.features).find(typed.section(QStringLiteral(" ("), 0, 0));
    if (!found)
        throw InputError(path, Tr::tr("It has no effects for \"%1\". Name one of its genes, such as: %2.")
                                   .arg(typed, someOf(dependencies.column("gene").texts)));
    const QString gene = effects.features[*found];
    const std::vector<int> lines = linesOf(dataset, effects.values[*found], result.warnings);
    const Eigen::VectorXf target =
        Eigen::Map<const Eigen::VectorXf>(effects.values[*found].data(), dataset.observationCount())(lines);
    if (std::ssize(lines) < fewestLines || target.minCoeff() == target.maxCoeff())
        throw InputError(
            path,
            Tr::tr(
                "%1 needs effects that differ, in at least %2 lines that have features too. It has %3 lines. Choose another gene.")
                .arg(gene)
                .arg(fewestLines)
                .arg(lines.size()));

    progress.beginStage(Tr::tr("Reading the features"), 0.3);
    const Candidates candidates = candidatesOf(input, lines, result.warnings, progress);
    progress.beginStage(Tr::tr("Growing the forests"), 1);
    Workers workers(input.threads, [&progress] { progress.throwIfCancelled(); });
    const Prediction prediction = predict(candidates.values, target,
                                          {.folds = input.values["folds"].toInt(),
                                           .mostFeatures = input.values["keep"].toInt(),
                                           .forest = {.trees = input.values["trees"].toInt(), .seed = input.seed}},
                                          workers, progress.checkpoint());

    Table predictions{{rowsOf(Column::ofTexts("id", dataset.ids), lines), columnOf("observed", target),
                       columnOf("predicted", prediction.outOfFold)}};
    Table ofLines = plotted(input, candidates, addFeatures(result, candidates, prediction), gene);
    ofLines.columns.insert(ofLines.columns.begin() + 1,
                           {columnOf("effect", target), columnOf("predicted_effect", prediction.outOfFold)});
    if (const Column* lineages = lineagesOf(input)) {
        predictions.columns.push_back(groupsAmong(dataset, lineages->name, lines));
        predictions.columns.back().name = "lineage";
        ofLines.columns.push_back(predictions.columns.back());
    }
    const double r = correlation(target, prediction.outOfFold);
    const double explained =
        1 - ((target - prediction.outOfFold).squaredNorm() / (target.array() - target.mean()).square().sum());
    if (r < 2 / std::sqrt(static_cast<double>(lines.size())))
        result.warnings
            << Tr::tr(
                   "The forest predicts %1 no better than chance, so its importances mean little. Look at the single correlations.")
                   .arg(gene);
    result.title = Tr::tr("Biomarkers of %1 (r = %L2 out of fold)").arg(gene).arg(r, 0, 'f', 2);
    result.pieces.push_back({.name = "predictions", .title = Tr::tr("Predictions out of fold"), .table = predictions});
    result.pieces.push_back(
        {.name = "dependencies", .title = Tr::tr("Dependencies by selectivity"), .table = dependencies});
    result.pieces.push_back(
        {.name = "accuracy",
         .title = Tr::tr("Accuracy out of fold"),
         .table = labelled("gene", {gene},
                           {{Column::ofNumbers("lines", {static_cast<double>(lines.size())}),
                             Column::ofNumbers("r", {r}), Column::ofNumbers("explained", {explained})}})});
    result.pieces.push_back({.name = "lines",
                             .title = gene,
                             .kind = Piece::Kind::Columns,
                             .table = spreadRows(ofLines, lines, dataset.observationCount())});
    result.layout.table = "features";
    result.layout.values = "lines";
    return result;
}

Presentation presentation()
{
    return {.page = "models.md#biomarkers",
            .citation = Tr::tr("Predictions are those of a regression forest for lines outside its fold."),
            .groupedBy = {"lineage"},
            .tabs = {{.id = "biomarkers",
                      .title = Tr::tr("Biomarkers"),
                      .layout = down({across({view("scatter", {{"follows", "x"},
                                                               {"y", "fitted:biomarkers/lines/effect"},
                                                               {"colours", "fitted:biomarkers/lines/lineage"}}),
                                              viewOf("points", "predictions")},
                                             {6000, 4000}),
                                      across({view("table"), viewOf("table", "dependencies")})},
                                     {5500, 4500})}},
            .plots = {{"observed", "predicted", {}, true}},
            .columns = {{"dependent", Tr::tr("Dependent lines")},
                        {"feature", Tr::tr("Feature"), Column::Refers::Variable},
                        {"lines", Tr::tr("Lines")},
                        {"selectivity", Tr::tr("Selectivity")},
                        {"strongly_selective", Tr::tr("Strongly selective")},
                        {"*/effect", Tr::tr("%2 effect")},
                        {"*/predicted_effect", Tr::tr("Predicted %2 effect")}}};
}

} // namespace

Analysis biomarkersAnalysis()
{
    using enum Parameter::Type;
    return {
        .command = "biomarkers",
        .title = Tr::tr("Find biomarkers of a dependency"),
        .method = {},
        .verb = Tr::tr("Predict"),
        .summary = Tr::tr(
            "Ranks CRISPR dependencies by how selective they are, and predicts one from the lines' expression, mutations and other features."),
        .parameters =
            {{.name = "effects",
              .label = Tr::tr("Gene effects"),
              .help = Tr::tr("A table of lines and genes, such as DepMap's CRISPRGeneEffect.csv."),
              .type = File,
              .required = true},
             {.name = "gene",
              .label = Tr::tr("Dependency"),
              .help = Tr::tr("The gene whose effect is predicted."),
              .type = Text,
              .unsetLabel = Tr::tr("The most selective")},
             {.name = "features",
              .label = Tr::tr("Further features"),
              .help = Tr::tr("Tables of mutations, copy numbers or labels for the same lines."),
              .type = Files},
             {.name = "lineage",
              .label = Tr::tr("Lineage"),
              .help = Tr::tr("It is a feature too, and colours the plots."),
              .type = Column},
             {.name = "plot",
              .label = Tr::tr("Also plot"),
              .help = Tr::tr(
                  "Genes, separated by semicolons, whose further features can be plotted even if they are not among the leading ones."),
              .type = Text,
              .advanced = true},
             {.name = "folds",
              .label = Tr::tr("Folds"),
              .help = Tr::tr("Each line is predicted by a forest that has not seen its fold."),
              .defaultValue = 5,
              .minimum = 2,
              .maximum = 10,
              .advanced = true},
             {.name = "keep",
              .label = Tr::tr("Features kept"),
              .help = Tr::tr("Those that follow the effect best, chosen afresh in each fold."),
              .defaultValue = 1000,
              .minimum = 1,
              .maximum = 20000,
              .advanced = true},
             {.name = "trees",
              .label = Tr::tr("Trees"),
              .help = Tr::tr("Raising it steadies the importances."),
              .defaultValue = 100,
              .minimum = 10,
              .maximum = 5000,
              .advanced = true}},
        .outputs = {"features", "feature_clusters", "predictions", "dependencies", "accuracy", "lines"},
        .presentation = presentation(),
        .run = run,
        .inputs = "FEATURES...",
        .furtherInputs = "features",
        .memory = Footprint{.perValue = 4}};
}

} // namespace tissuary
