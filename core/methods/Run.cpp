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

#include "core/data/Description.h"
#include "core/data/Memory.h"
#include "core/data/genes/Panels.h"
#include "core/io/ResultReader.h"
#include "core/io/StatesReader.h"
#include "core/methods/Rerun.h"
#include "core/methods/SharedPanel.h"
#include "core/numerics/AddressLimit.h"
#include "core/numerics/Statistics.h"
#include <QElapsedTimer>
#include <QFileInfo>
#include <QThread>
#include <algorithm>

namespace tissuary {
namespace {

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

/// By its key, or by its title as earlier records have it. Null if there is none.
const Input* inputNamed(const RunRequest& request, const Parameter& parameter, const QString& name)
{
    const auto found = std::ranges::find_if(request.inputs, [&](const Input& input) {
        return (input.key == name || input.title == name) && input.suits(parameter);
    });
    return found != request.inputs.end() ? &*found : nullptr;
}

/// Spells columns and groups as the data set does, reads what the other values name, and records all that.
class Resolver {
public:
    Resolver(const RunRequest& request, AnalysisInput& input, RunRecord& run, Progress& progress)
        : m_request(request), m_input(input), m_run(run), m_progress(progress)
    {
    }

    void resolve(const Parameter& parameter)
    {
        const QString& name = parameter.name;
        QVariant& value = m_input.values[name];
        const QString text = value.toString();
        const Input* given = inputNamed(m_request, parameter, text);
        if (given != nullptr) {
            value = given->title;
            m_run.keys[name] = given->key;
        }
        if (parameter.type == Type::Column) {
            value = groupingNamed(*m_input.dataset, text).name;
        } else if (parameter.type == Type::Measure) {
            value = columnNamed(*m_input.dataset, text).name;
        } else if (parameter.type == Type::Level) {
            value = checkedLevel(m_input, parameter);
        } else if (parameter.type == Type::File || parameter.type == Type::Files) {
            // A revision may read them again from another working folder.
            QStringList paths = value.toStringList();
            std::ranges::transform(paths, paths.begin(), [this](const QString& path) { return noted(path); });
            value = parameter.type == Type::File ? QVariant(paths.value(0)) : QVariant(paths);
        } else if (parameter.type == Type::Ranking) {
            const QString path = QFileInfo(text).isDir() ? QDir(text).filePath("genes.csv") : text;
            m_input.rankings[name] = given != nullptr ? *given->ranking() : readRanking(noted(path), m_progress);
            // What a comparison wrote beside its ranking.
            if (const QFileInfo file(path); given != nullptr || (file.fileName() == u"genes.csv" &&
                                                                 file.dir().exists(parameter.pieces.front() + ".csv")))
                m_input.results[name] = earlierResultOf(parameter, file.path(), given);
        } else if (parameter.type == Type::GeneSets) {
            resolveGeneSets(parameter, text, given);
        } else if (parameter.type == Type::EarlierResult) {
            m_input.results[name] = earlierResultOf(parameter, text, given);
        } else if (parameter.type == Type::States) {
            m_input.states = statesOf(text, given);
        } else if (parameter.type == Type::Data) {
            value = given != nullptr ? value : QFileInfo(text).absoluteFilePath();
            m_input.datasets[name] = dataOf(parameter, text, given);
        }
        recordInMemoryInputs(m_run, parameter, given, m_input, m_request);
    }

private:
    using Type = Parameter::Type;

    QString noted(const QString& path) { return m_run.inputs.emplace_back(QFileInfo(path).absoluteFilePath()); }

    /// If it offers "auto", the analysis then chooses them itself.
    void resolveGeneSets(const Parameter& parameter, const QString& name, const Input* given)
    {
        if (given != nullptr)
            m_input.geneSets[parameter.name] = given->geneSets();
        else if (QFileInfo(name).isFile())
            m_input.geneSets[parameter.name] = readGeneSets(noted(name));
        else if (name != u"auto" || std::ranges::count(parameter.choices, name, &Parameter::Choice::value) == 0)
            m_input.geneSets[parameter.name] = readGeneSets(name);
    }

    ResultPtr earlierResultOf(const Parameter& parameter, const QString& path, const Input* given)
    {
        Result part = given != nullptr ? Result() : readEarlierResult(path, parameter.pieces, m_progress);
        m_run.inputs << part.run.inputs;
        for (const QString& wanted : given != nullptr ? parameter.pieces : QStringList()) {
            part.title = given->title;
            if (const Piece* piece = std::get<ResultPtr>(given->value)->find(wanted))
                part.pieces.push_back(*piece);
        }
        return std::make_shared<const Result>(std::move(part));
    }

    /// With a row for each observation that is used.
    ResultPtr statesOf(const QString& folder, const Input* given)
    {
        const Dataset& whole = *m_request.dataset;
        const Progress::Part part(m_progress, given != nullptr ? 0 : 0.05);
        Result states = given != nullptr ? *std::get<ResultPtr>(given->value) : readStates(folder, whole, m_progress);
        m_run.inputs << (given != nullptr ? QStringList() : states.run.inputs);
        for (Piece& piece : states.pieces) {
            if (piece.hasRowPerObservation() &&
                (piece.table.rowCount() != whole.observationCount() || piece.table.columns.empty()))
                throw InputError(
                    whole.name,
                    Tr::tr("The cell states were found for other spots than these. Deconvolve these spots first."));
            if (piece.hasRowPerObservation() && m_request.observations)
                piece.table = rowsOf(piece.table, *m_request.observations);
        }
        return std::make_shared<const Result>(std::move(states));
    }

    DatasetPtr dataOf(const Parameter& parameter, const QString& path, const Input* given)
    {
        DatasetPtr data =
            given != nullptr ? std::get<DatasetPtr>(given->value) : openedBeside(*m_input.dataset, path, m_progress);
        if (given != nullptr && !given->kept.empty()) {
            std::vector<int> rows = indices(data->observationCount());
            std::erase_if(rows, [given](int row) { return !given->kept[row]; });
            data = subset(data, rows);
        }
        if (const QString table = m_input.values.value(parameter.name + "-annotations").toString(); !table.isEmpty()) {
            const Progress::Part part(m_progress, 0.02);
            data = withAnnotations(data, table, m_progress);
        }
        m_run.inputs << data->inputPaths;
        return onSharedPanel(data, m_progress);
    }

    const RunRequest& m_request;
    AnalysisInput& m_input;
    RunRecord& m_run;
    Progress& m_progress;
};

/// Where a column has just two groups, the one that is left is named, and not called the rest.
void nameTheOtherGroup(const Analysis& analysis, AnalysisInput& input)
{
    QVariantMap& values = input.values;
    const Parameter* other = analysis.parameter("b");
    if (other == nullptr || other->type != Parameter::Type::Level || !values.contains("by") || !values.contains("a") ||
        values.contains("b") || values.contains("b-by"))
        return;
    const Column groups = groupsOf(columnNamed(*input.dataset, values["by"].toString()));
    if (groups.categories.size() == 2 && std::ranges::count(groups.codes, -1) == 0)
        values["b"] = groups.categories[groups.categories.front() == values["a"] ? 1 : 0];
}

void resolve(const Analysis& analysis, const RunRequest& request, AnalysisInput& input, RunRecord& run,
             Progress& progress)
{
    input.seed = run.seed;
    input.threads = request.threads > 0 ? request.threads : QThread::idealThreadCount();
    for (const Parameter& parameter : analysis.parameters) {
        if (input.values.contains(parameter.name))
            Resolver(request, input, run, progress).resolve(parameter);
    }
    nameTheOtherGroup(analysis, input);
    run.inputs.removeDuplicates();
    run.parameters.insert(input.values);
}

/// The request's values, with the cell states that it offers.
QVariantMap valuesOf(const Analysis& analysis, const RunRequest& request)
{
    QVariantMap values = request.values;
    for (const Parameter& parameter : analysis.parameters) {
        if (parameter.type != Parameter::Type::States || !values.value(parameter.name).toString().isEmpty())
            continue;
        if (inputNamed(request, parameter, parameter.name) != nullptr)
            values[parameter.name] = parameter.name;
        else if (parameter.required)
            throw InputError(request.dataset->name,
                             Tr::tr("This analysis needs cell states. Deconvolve the spots first."));
    }
    return analysis.checked(values);
}

void requireKind(const Analysis& analysis, const Dataset& dataset)
{
    QStringList kinds;
    std::ranges::transform(analysis.kinds, std::back_inserter(kinds),
                           [](DataKind kind) { return keywordOf(kind).title; });
    if (!analysis.suits(dataset.kind()))
        throw InputError(dataset.source(),
                         Tr::tr("These are %1, and %2 is for: %3.")
                                 .arg(keywordOf(dataset.kind()).title, analysis.command, kinds.join(", ")) +
                             (dataset.sections.empty() && !analysis.suits(DataKind::Cells)
                                  ? u' ' + Tr::tr("They have no positions in a tissue.")
                                  : QString()));
    if (analysis.needsGenes && dataset.kind() == DataKind::CellsInTissue && !dataset.hasGenes())
        throw InputError(
            dataset.source(),
            Tr::tr("These cells have positions and labels, but no genes, which %1 needs.").arg(analysis.command));
}

QStringList inputsOf(const Dataset& dataset)
{
    if (!dataset.inputPaths.isEmpty())
        return dataset.inputPaths;
    return {dataset.source()};
}

/// The part of the data set to run on. It fills in the request's observations, and records them.
DatasetPtr scoped(RunRequest& request, RunRecord& run, Progress& progress)
{
    if (request.observations) {
        recordScope(run, *request.observations, request.dataset->observationCount());
    } else {
        const Progress::Part part(progress, 0.02);
        request.observations = observationsListed(*request.dataset, request.scope, progress);
        run.inputs << (request.scope = QFileInfo(request.scope).absoluteFilePath());
    }
    if (request.observations->empty())
        throw InputError(Tr::tr("No spot or cell is left to analyse. Choose more of them."));
    run.parameters["scope"] = request.scope;
    return subset(request.dataset, *request.observations);
}

/// Gives the pieces that have a row for each of `observations` one for each of `count`.
void expand(Result& result, const std::vector<int>& observations, int count)
{
    for (Piece& piece : result.pieces) {
        if (piece.hasRowPerObservation())
            piece.table = spreadRows(piece.table, observations, count);
    }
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

Result runAnalysis(const Analysis& analysis, RunRequest request, Progress& progress)
{
    QElapsedTimer timer;
    timer.start();
    prepareProducts();
    RunRecord run{.command = analysis.command,
                  .version = TISSUARY_VERSION,
                  .inputs = {},
                  .parameters = request.remarks,
                  .seed = request.seed};
    AnalysisInput input{
        .dataset = {}, .values = valuesOf(analysis, request), .geneSets = {}, .shouldStop = request.shouldStop};
    const bool usesData = analysis.subject.isEmpty();
    const bool isScoped = usesData && (request.observations || !request.scope.isEmpty());
    if (usesData) {
        requireKind(analysis, *request.dataset);
        run.inputs = inputsOf(*request.dataset);
        input.dataset = isScoped ? scoped(request, run, progress) : request.dataset;
    }
    const SharedPanel panel(usesData ? *input.dataset : Dataset());
    if (usesData)
        input.dataset = onSharedPanel(input.dataset, progress);
    resolve(analysis, request, input, run, progress);
    input.states = panel.narrowed(input.states);
    if (analysis.memory)
        requireMemory(analysis.memory(input), usesData ? input.dataset->name : analysis.title);
    const QVariantMap edits = isScoped ? takeEdits(analysis, input.values) : QVariantMap();
    Result result = [&] {
        const Progress::Part part(progress, edits.isEmpty() ? 1 : 0.85);
        return analysis.run(input, progress);
    }();
    panel.widen(result);
    if (isScoped && request.observations)
        expand(result, *request.observations, request.dataset->observationCount());
    for (const QString& name : edits.keys())
        run.parameters.remove(name);
    // An analysis states what it chose for itself, so that a run from the record does the same. Null is unset.
    run.parameters.insert(result.run.command.isEmpty() ? result.run.parameters : QVariantMap());
    run.parameters.removeIf([](const QVariantMap::iterator& each) { return each.value().isNull(); });
    run.seconds = static_cast<double>(timer.elapsed()) / 1000;
    result.run = std::move(run);
    if (edits.isEmpty())
        return result;
    request.values = edits;
    request.earlier = std::make_shared<const Result>(std::move(result));
    const Progress::Part rest(progress, 1);
    return reviseResult(analysis, request, progress);
}

Result reviseResult(const Analysis& analysis, const RunRequest& request, Progress& progress)
{
    RunRecord run = request.earlier->run;
    const SharedPanel panel(*request.dataset);
    AnalysisInput input{.dataset = onSharedPanel(request.dataset, progress),
                        .values = {},
                        .geneSets = {},
                        .earlier = panel.narrowed(request.earlier)};
    for (const Parameter& parameter : analysis.parameters) {
        if (!parameter.revisable)
            continue;
        const QVariant value = request.values.value(parameter.name, valuesOf(run).value(parameter.name));
        run.parameters.remove(parameter.name);
        run.keys.remove(parameter.name);
        std::erase_if(run.inMemory, [&parameter](const Piece& piece) { return piece.name == parameter.name; });
        if (!value.toStringList().join(QString()).isEmpty() || !value.toString().isEmpty())
            input.values[parameter.name] = parameter.checked(value);
    }
    resolve(analysis, request, input, run, progress);
    input.values = run.parameters;
    Result result = analysis.revise(input, progress);
    panel.widen(result);
    result.run = run;
    return result;
}

} // namespace tissuary
