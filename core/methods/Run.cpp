#include "core/methods/Run.h"

#include "core/data/Columns.h"
#include "core/data/Groups.h"
#include "core/data/InputError.h"
#include "core/data/Subset.h"
#include "core/data/Tr.h"
#include "core/io/Annotations.h"
#include "core/io/GeneSetReader.h"
#include "core/io/Open.h"
#include "core/io/RankingReader.h"

#include "core/data/Assay.h"
#include "core/data/Memory.h"
#include "core/io/OutcomeReader.h"
#include "core/numerics/AddressLimit.h"
#include <QElapsedTimer>
#include <QFileInfo>
#include <QThread>
#include <algorithm>

namespace tissuary {
namespace {

QString checkedColumn(const Dataset& dataset, const QString& typed)
{
    const Column& column = columnNamed(dataset, typed);
    if (formsGroups(column))
        return column.name;
    QStringList others;
    for (const Column& other : dataset.annotations.columns) {
        if (formsGroups(other))
            others << other.name;
    }
    const QString remedy = others.isEmpty() ? Tr::tr("Add a table of annotations with labels.")
                                            : Tr::tr("Choose one of: %1.").arg(someOf(others));
    throw InputError(dataset.name,
                     Tr::tr("The column \"%1\" holds measurements, not groups. %2").arg(column.name, remedy));
}

QString checkedLevel(const AnalysisInput& input, const Parameter& parameter)
{
    for (const QString& name : parameter.levelOf) {
        if (!input.values.contains(name))
            continue;
        const Column groups = groupsOf(columnNamed(*input.dataset, input.values[name].toString()));
        return groups.categories[groupNamed(*input.dataset, groups, input.values[parameter.name].toString())];
    }
    throw InputError(
        Tr::tr("%1 names a group, so it needs a column. Set %2 too.").arg(parameter.name, parameter.levelOf.back()));
}

ResultPtr outcomeOf(const Parameter& parameter, const QString& name, const RunRequest& request, Progress& progress)
{
    const ResultPtr known = request.results.value(name);
    if (!known || known->find(parameter.pieces.front()) == nullptr)
        return std::make_shared<const Result>(readOutcome(name, parameter.pieces, progress));
    auto part = std::make_shared<Result>();
    part->title = name;
    for (const QString& wanted : parameter.pieces) {
        if (const Piece* piece = known->find(wanted))
            part->pieces.push_back(*piece);
    }
    return part;
}

/// A table is read with its genes on the side that names genes of the input.
DatasetPtr openedBeside(const Dataset& input, const QString& path, Progress& progress)
{
    const auto known = [&input](const QStringList& names) {
        return std::ranges::count_if(names, [&](const QString& name) { return input.features.find(name).has_value(); });
    };
    const auto open = [&](GenesIn side) {
        const Progress::Part part(progress, 0.02);
        return openDataset({.path = path, .genesIn = side}, progress);
    };
    const DatasetPtr opened = open(GenesIn::Rows);
    return known(opened->ids) > known(opened->features.symbols()) ? open(GenesIn::Columns) : opened;
}

/// Adds the files that it reads to `files`.
DatasetPtr dataOf(const Parameter& parameter, const RunRequest& request, AnalysisInput& input, QStringList& files,
                  Progress& progress)
{
    const QString name = input.values[parameter.name].toString();
    DatasetPtr data = request.datasets.value(name);
    if (!data) {
        data = openedBeside(*input.dataset, name, progress);
        input.values[parameter.name] = QFileInfo(name).absoluteFilePath();
    }
    if (const QString table = input.values.value(parameter.name + "-annotations").toString(); !table.isEmpty()) {
        const Progress::Part part(progress, 0.02);
        data = withAnnotations(data, table, progress);
    }
    files << data->inputPaths;
    return data;
}

/// Spells columns and groups as the data set does, and reads what the other values name. Returns the files read.
QStringList resolve(const Analysis& analysis, const RunRequest& request, AnalysisInput& input, Progress& progress)
{
    using Type = Parameter::Type;
    QStringList files;
    for (const Parameter& parameter : analysis.parameters) {
        if (!input.values.contains(parameter.name))
            continue;
        const QString text = input.values[parameter.name].toString();
        if (parameter.type == Type::Column) {
            input.values[parameter.name] = checkedColumn(*input.dataset, text);
        } else if (parameter.type == Type::Measure) {
            input.values[parameter.name] = columnNamed(*input.dataset, text).name;
        } else if (parameter.type == Type::Level) {
            input.values[parameter.name] = checkedLevel(input, parameter);
        } else if (parameter.type == Type::Ranking && request.rankings.contains(text)) {
            input.rankings.insert(parameter.name, request.rankings[text]);
        } else if (parameter.type == Type::Ranking) {
            input.rankings.insert(parameter.name, readRanking(text, progress));
            files << QFileInfo(text).absoluteFilePath();
        } else if (parameter.type == Type::Data) {
            input.datasets.insert(parameter.name, dataOf(parameter, request, input, files, progress));
        } else if (parameter.type == Type::Outcome) {
            files << (*input.results.insert(parameter.name, outcomeOf(parameter, text, request, progress)))->run.inputs;
        } else if (parameter.type == Type::File || parameter.type == Type::Files) {
            // A revision may read them again from another working folder.
            QStringList paths = input.values[parameter.name].toStringList();
            std::ranges::transform(paths, paths.begin(),
                                   [](const QString& path) { return QFileInfo(path).absoluteFilePath(); });
            input.values[parameter.name] = parameter.type == Type::File ? QVariant(paths.value(0)) : QVariant(paths);
            files << paths;
        } else if (parameter.type == Type::GeneSets && request.geneSets.contains(text)) {
            input.geneSets.insert(parameter.name, request.geneSets[text]);
        } else if (parameter.type == Type::GeneSets) {
            input.geneSets.insert(parameter.name, readGeneSets(text));
            if (const QFileInfo file(text); file.isFile())
                files << file.absoluteFilePath();
        }
    }
    return files;
}

int threadsOf(const RunRequest& request)
{
    return request.threads > 0 ? request.threads : QThread::idealThreadCount();
}

QStringList inputsOf(const Dataset& dataset)
{
    if (!dataset.inputPaths.isEmpty())
        return dataset.inputPaths;
    return {dataset.sourcePath.isEmpty() ? dataset.name : dataset.sourcePath};
}

/// Gives the pieces that have a row for each of `observations` one for each of `count`.
void expand(Result& result, const std::vector<int>& observations, int count)
{
    for (Piece& piece : result.pieces) {
        if (piece.hasRowPerObservation())
            piece.table = spreadRows(piece.table, observations, count);
    }
}

/// The request's earlier result, with a row for each observation that is used.
ResultPtr earlierOf(const Analysis& analysis, const RunRequest& request)
{
    const ResultPtr& earlier = request.earlier;
    if (!earlier && analysis.states != Analysis::States::Required)
        return nullptr;
    const Piece* shares = earlier ? earlier->find(earlier->layout.shares) : nullptr;
    if (shares == nullptr || shares->table.columns.empty())
        throw InputError(request.dataset->name, Tr::tr("This analysis needs cell states. Deconvolve the spots first."));
    if (std::ranges::any_of(earlier->pieces, [&](const Piece& piece) {
            return piece.hasRowPerObservation() && piece.table.rowCount() != request.dataset->observationCount();
        })) {
        throw InputError(
            request.dataset->name,
            Tr::tr("The cell states were found for other spots than these. Deconvolve these spots first."));
    }
    if (!request.observations)
        return earlier;
    auto part = std::make_shared<Result>(*earlier);
    for (Piece& piece : part->pieces) {
        if (piece.hasRowPerObservation())
            piece.table = rowsOf(piece.table, *request.observations);
    }
    return part;
}

/// Takes the edits out of `values`. They may count rows, and those are the whole data set's.
QVariantMap takeEdits(const Analysis& analysis, QVariantMap& values)
{
    QVariantMap edits;
    for (const Parameter& parameter : analysis.parameters) {
        if (parameter.revisable && parameter.type == Parameter::Type::List && values.contains(parameter.name))
            edits[parameter.name] = values.take(parameter.name);
    }
    return edits;
}

} // namespace

Result runAnalysis(const Analysis& analysis, const RunRequest& request, Progress& progress)
{
    QElapsedTimer timer;
    timer.start();
    prepareProducts();
    const bool usesData = analysis.subject.isEmpty();
    const bool isScoped = usesData && request.observations;
    AnalysisInput input{.dataset = usesData ? request.dataset : nullptr,
                        .values = analysis.checked(request.values),
                        .geneSets = {},
                        .seed = request.seed,
                        .threads = threadsOf(request),
                        .shouldStop = request.shouldStop};
    if (usesData && !analysis.takesFragments && holdsFragments(*request.dataset))
        throw InputError(
            request.dataset->sourcePath,
            Tr::tr(
                "These are ATAC fragments, and %1 needs genes. Give them to regulation, or to trajectories as --atac.")
                .arg(analysis.command));
    if (isScoped) {
        if (request.observations->empty())
            throw InputError(Tr::tr("No spot or cell is left to analyse. Choose more of them."));
        input.dataset = subset(request.dataset, *request.observations);
    }
    if (usesData)
        input.earlier = earlierOf(analysis, request);
    const QStringList files = resolve(analysis, request, input, progress);
    if (analysis.memory)
        requireMemory(analysis.memory(input), usesData ? input.dataset->name : analysis.title);
    const QVariantMap edits = isScoped ? takeEdits(analysis, input.values) : QVariantMap();
    Result result = [&] {
        const Progress::Part part(progress, edits.isEmpty() ? 1 : 0.85);
        return analysis.run(input, progress);
    }();
    if (isScoped) {
        expand(result, *request.observations, request.dataset->observationCount());
        input.values["scope"] = request.scope;
    }
    result.run = {.command = analysis.command,
                  .version = TISSUARY_VERSION,
                  .inputs = usesData ? inputsOf(*request.dataset) + files : files,
                  .parameters = input.values,
                  .seed = request.seed,
                  .seconds = static_cast<double>(timer.elapsed()) / 1000};
    if (edits.isEmpty())
        return result;
    RunRequest editing = request;
    editing.values = edits;
    editing.earlier = std::make_shared<const Result>(std::move(result));
    const Progress::Part rest(progress, 1);
    return reviseResult(analysis, editing, progress);
}

Result reviseResult(const Analysis& analysis, const RunRequest& request, Progress& progress)
{
    RunRecord run = request.earlier->run;
    AnalysisInput input{.dataset = request.dataset,
                        .values = {},
                        .geneSets = {},
                        .seed = run.seed,
                        .threads = threadsOf(request),
                        .earlier = request.earlier};
    for (const Parameter& parameter : analysis.parameters) {
        const QVariant value = request.values.value(parameter.name, run.parameters.value(parameter.name));
        if (!parameter.revisable)
            continue;
        run.parameters.remove(parameter.name);
        if (!value.toStringList().join(QString()).isEmpty() || !value.toString().isEmpty())
            input.values[parameter.name] = parameter.checked(value);
    }
    run.inputs << resolve(analysis, request, input, progress);
    run.inputs.removeDuplicates();
    run.parameters.insert(input.values);
    input.values = run.parameters;
    Result result = analysis.revise(input, progress);
    result.run = run;
    return result;
}

} // namespace tissuary
