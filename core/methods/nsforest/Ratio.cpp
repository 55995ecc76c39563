#include "core/methods/nsforest/Ratio.h"

#include "core/data/Columns.h"
#include "core/data/Groups.h"
#include "core/data/Rows.h"
#include "core/data/Tr.h"
#include "core/expression/LogScale.h"
#include "core/methods/common/Pieces.h"
#include "core/methods/common/Requirements.h"
#include "core/methods/nsforest/Rules.h"
#include "core/methods/replicates/Design.h"
#include "core/numerics/Association.h"
#include "core/numerics/Statistics.h"
#include <QRegularExpression>
#include <map>
#include <numbers>

namespace tissuary {
namespace {

using namespace nsforest;

struct Subject {
    QString name;
    QString time;
    int row = 0; ///< Its first observation.
    std::vector<int> members{};
    double ratio = 0;
    double onlyA = 0;
    double onlyB = 0;
    double both = 0;
};

struct Test : Association {
    QString time;
    double subjects = 0;
};

/// The genes that a parameter lists, or those that the saved markers give the cluster of that name. `features` gains
/// them.
Rule ruleOf(const AnalysisInput& input, const QString& parameter, std::vector<int>& features)
{
    const QString typed = input.values[parameter].toString().trimmed();
    QStringList genes = typed.split(QRegularExpression("[;, ]+"), Qt::SkipEmptyParts);
    QStringList thresholds;
    if (const ResultPtr saved = input.results["markers"];
        saved && saved->piece("markers").table.has({"markers", "thresholds"})) {
        const Table& table = saved->piece("markers").table;
        if (const auto row = static_cast<int>(table.columns.front().texts.indexOf(typed)); row >= 0) {
            genes = table.column("markers").text(row).split(u';', Qt::SkipEmptyParts);
            thresholds = table.column("thresholds").text(row).split(u';');
        }
    }
    Rule rule;
    for (const QString& gene : std::as_const(genes)) {
        const bool negative = gene.startsWith(u"not ");
        const std::optional<int> feature = input.dataset->features.find(gene.mid(negative ? 4 : 0));
        if (!feature)
            throw InputError(
                input.dataset->source(),
                Tr::tr("\"%1\" is neither a gene of these data nor a cluster of the chosen markers. Correct it.")
                    .arg(gene));
        const auto place = static_cast<int>(std::ranges::find(features, *feature) - features.begin());
        if (place == std::ssize(features))
            features.push_back(*feature);
        rule.push_back({place, thresholds.value(std::ssize(rule)).toDouble(), negative});
    }
    if (rule.empty())
        throw InputError(Tr::tr("\"%1\" has no markers. List some genes in its place.").arg(typed));
    return rule;
}

std::vector<Subject> subjectsOf(const AnalysisInput& input, const std::vector<int>& cells, const Column& response)
{
    const Dataset& dataset = *input.dataset;
    const Column* subjects = replicateColumn(dataset, input.values["subject"].toString());
    const Column* times =
        input.values.contains("by") ? dataset.annotations.find(input.values["by"].toString()) : nullptr;
    // Cells would otherwise be tested as if each were a person.
    const bool sparse =
        dataset.matrix->nonZeroCount() / dataset.observationCount() < std::min(8000, dataset.features.size() / 2);
    const bool shallow = dataset.hasCounts() && median(dataset.matrix->totals()) < 50000;
    if (subjects == nullptr && (sparse || shallow))
        throw InputError(
            dataset.source(),
            Tr::tr("These look like single cells, and the test is on subjects. Choose the column of subjects."));
    std::vector<Subject> found;
    std::map<std::pair<QString, QString>, std::size_t> places;
    for (int at = 0; at < std::ssize(cells); ++at) {
        const Subject next{subjects != nullptr ? subjects->text(cells[at]) : dataset.ids[cells[at]],
                           times != nullptr ? times->text(cells[at]) : QString(), cells[at]};
        const auto [place, isNew] = places.try_emplace({next.name, next.time}, found.size());
        Subject& subject = isNew ? found.emplace_back(next) : found[place->second];
        subject.members.push_back(at);
        if (response.text(subject.row) != response.text(cells[at]))
            throw InputError(dataset.source(),
                             Tr::tr("\"%1\" has several values of \"%2\". Choose a response with one for each subject.")
                                 .arg(subject.name, response.name));
    }
    return found;
}

void countCells(std::vector<Subject>& subjects, const std::vector<bool>& a, const std::vector<bool>& b)
{
    for (Subject& subject : subjects) {
        for (const int cell : subject.members) {
            subject.onlyA += a[cell] && !b[cell] ? 1 : 0;
            subject.onlyB += b[cell] && !a[cell] ? 1 : 0;
            subject.both += a[cell] && b[cell] ? 1 : 0;
        }
        subject.ratio = std::log2((subject.onlyA + 0.5) / (subject.onlyB + 0.5));
    }
}

/// The mean of log2(1 + x) over a rule's positive genes, with counts scaled to a million.
Eigen::ArrayXd levelsOf(const Dataset& dataset, const Rule& rule, const std::vector<int>& features,
                        const std::vector<int>& samples)
{
    const LogScale scale(dataset, samples, 1e6);
    Eigen::ArrayXd levels = Eigen::ArrayXd::Zero(std::ssize(samples));
    for (const Term& term : rule) {
        const std::vector<float> values = dataset.matrix->featureValues(features[term.gene]);
        for (int at = 0; !term.negative && at < levels.size(); ++at)
            levels[at] += scale.of(values[samples[at]], scale.factorOf(dataset.matrix->totals()[samples[at]]));
    }

    return levels * (dataset.scale == ValueScale::Scaled ? 1 : scale.toNatural() / std::numbers::ln2) /
           static_cast<double>(std::ranges::count(rule, false, &Term::negative));
}

std::vector<Test> testsOf(const AnalysisInput& input, const std::vector<Subject>& subjects, const Column& response,
                          QString& measure)
{
    const Column levels = formsGroups(response) ? groupsOf(response) : Column();
    const bool binary = levels.categories.size() == 2;
    if (!binary && response.type != Column::Type::Number && !response.ordered)
        throw InputError(
            input.dataset->source(),
            Tr::tr(
                "The response \"%1\" is neither a number nor two groups. Choose another, or run on two of its groups.")
                .arg(response.name));
    measure = binary ? Tr::tr("AUC for %1").arg(levels.categories.last()) : Tr::tr("Spearman's rho");
    std::vector<Test> tests;
    QStringList times = categorised({}, columnOf({}, subjects, &Subject::time).texts).categories;
    for (const QString& time : times.isEmpty() ? QStringList(QString()) : times) {
        std::vector<double> ratios;
        std::vector<double> outcomes;
        for (const Subject& subject : subjects) {
            if (subject.time != time)
                continue;
            ratios.push_back(subject.ratio);
            outcomes.push_back(binary || response.numbers.empty() ? levels.codes[subject.row]
                                                                  : response.numbers[subject.row]);
        }
        tests.push_back(
            {rankAssociation(ratios, outcomes, binary, input.seed), time, static_cast<double>(ratios.size())});
    }
    return tests;
}

Result runRatio(const AnalysisInput& input, Progress& progress)
{
    const Dataset& dataset = *input.dataset;
    Result result;
    progress.beginStage(Tr::tr("Reading the markers"), 0.8);
    requireUnscaled(dataset, Tr::tr("a ratio"));
    std::vector<int> features;
    const Rule a = ruleOf(input, "a", features);
    const Rule b = ruleOf(input, "b", features);
    const Column& response = dataset.annotations.column(input.values["response"].toString());
    const Column* named = replicateColumn(dataset, input.values["subject"].toString());
    QStringList needed{response.name, named != nullptr ? named->name : QString(), input.values["by"].toString()};
    needed.removeAll(QString());
    const std::vector<int> cells = labelledCells(dataset, needed, result.warnings);
    std::vector<Subject> subjects = subjectsOf(input, cells, response);
    const auto sizeOf = [](const Subject& subject) { return static_cast<double>(subject.members.size()); };
    const bool ofCells = median(columnOf({}, subjects, sizeOf).numbers) >= 20;
    if (ofCells) {
        Workers workers(input.threads);
        const std::vector<Gene> genes = readGenes(dataset, cells, features, workers, progress.checkpoint());
        countCells(subjects, calledBy(a, genes, cells.size()), calledBy(b, genes, cells.size()));
    } else {
        const Eigen::ArrayXd ratios = levelsOf(dataset, a, features, cells) - levelsOf(dataset, b, features, cells);
        for (Subject& subject : subjects)
            subject.ratio = ratios(subject.members).mean();
        if (subjects.size() < cells.size())
            result.warnings << Tr::tr(
                "Some subjects have several samples, which are averaged. To test each time apart, choose its column.");
    }
    progress.beginStage(Tr::tr("Testing"), 1);
    QString measure;
    const std::vector<Test> tests = testsOf(input, subjects, response, measure);
    if (std::ranges::any_of(tests, [](const Test& test) { return !(test.leastP <= 0.05); }))
        result.warnings << Tr::tr("The subjects are too few, or too much alike, for P to reach 0.05.");

    Column outcomes = rowsOf(response, [&] {
        std::vector<int> rows;
        std::ranges::transform(subjects, std::back_inserter(rows), &Subject::row);
        return rows;
    }());
    outcomes.name = "response";
    Table ratios{{columnOf("subject", subjects, &Subject::name), outcomes,
                  columnOf("log2_ratio", subjects, &Subject::ratio), columnOf("time", subjects, &Subject::time)}};
    if (ofCells) {
        ratios.columns.insert(
            ratios.columns.end(),
            {columnOf("cells", subjects, sizeOf), columnOf("only_a", subjects, &Subject::onlyA),
             columnOf("only_b", subjects, &Subject::onlyB), columnOf("both", subjects, &Subject::both),
             columnOf("overlap", subjects,
                      [](const Subject& each) { return each.both / (each.onlyA + each.onlyB + each.both); })});
    }
    Table table{
        {columnOf("time", tests, [](const Test& test) { return test.time.isEmpty() ? Tr::tr("all") : test.time; }),
         columnOf("subjects", tests, &Test::subjects), columnOf("estimate", tests, &Test::estimate),
         columnOf("lower", tests, &Test::lower), columnOf("upper", tests, &Test::upper)}};
    addP(table, tests);
    table.columns.push_back(columnOf("least_p", tests, &Test::leastP));
    table.columns.push_back(Column::ofTexts("measure", QStringList(std::ssize(tests), measure)));
    result.title = Tr::tr("%1 over %2").arg(input.values["a"].toString(), input.values["b"].toString());
    result.pieces = {
        {.name = result.layout.table = "association", .title = measure, .table = table},
        {.name = "ratios", .title = Tr::tr("Each subject's ratio, by %1").arg(response.name), .table = ratios}};
    return result;
}

Presentation ratioPresentation()
{
    return {.page = "markers.md#relate-a-marker-ratio-to-a-response",
            .citation = Tr::tr("The test is a two-sided permutation test of ranks, with the subject as the unit."),
            .groupedBy = {"subject"},
            .tabs = {{.id = "ratio",
                      .title = Tr::tr("Response"),
                      .layout = down({view("points"), view("table")}, {6800, 3200})}},
            .plots = {{"response", "log2_ratio", "time"}},
            .columns = {{"least_p", Tr::tr("Least possible P")},
                        {"measure", Tr::tr("Measure")},
                        {"only_a", Tr::tr("Only first")},
                        {"only_b", Tr::tr("Only second")},
                        {"overlap", Tr::tr("Overlap")}}};
}

} // namespace

Analysis ratioAnalysis()
{
    using enum Parameter::Type;
    const QString help = Tr::tr("Genes separated by semicolons, or a cluster of the markers below.");
    return {
        .command = "ratio",
        .title = Tr::tr("Relate a marker ratio to a response"),
        .method = {},
        .verb = Tr::tr("Relate"),
        .summary = Tr::tr(
            "Works out one ratio of two marker sets for each subject, from cells or bulk samples, and tests it against a clinical response."),
        .parameters =
            {{.name = "a", .label = Tr::tr("First set"), .help = help, .type = Text, .required = true},
             {.name = "b", .label = Tr::tr("Second set"), .help = help, .type = Text, .required = true},
             {.name = "response",
              .label = Tr::tr("Response"),
              .help = Tr::tr("A number, or two groups."),
              .type = Measure,
              .required = true},
             {.name = "subject",
              .label = Tr::tr("Subjects"),
              .help = Tr::tr("The column of patients or donors."),
              .type = Column,
              .unsetLabel = Tr::tr("The patients, or else the samples")},
             {.name = "markers",
              .label = Tr::tr("Markers"),
              .help = Tr::tr(
                  "A result or output folder of minimal markers, whose thresholds are then used. Otherwise a gene counts where it is detected."),
              .type = EarlierResult,
              .pieces = {"markers"}},
             {.name = "by",
              .label = Tr::tr("Time"),
              .help = Tr::tr("A column of time points, each of which is tested apart."),
              .type = Column,
              .unsetLabel = Tr::tr("None")}},
        .outputs = {"association", "ratios"},
        .presentation = ratioPresentation(),
        .run = runRatio};
}

} // namespace tissuary
