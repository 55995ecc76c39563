#include "core/methods/Rerun.h"

#include "core/data/Columns.h"
#include "core/data/Groups.h"
#include "core/data/Tr.h"
#include "core/io/ModelFile.h"
#include "core/io/hdf5/H5adWriter.h"
#include "core/io/output/OutputFolder.h"
#include "core/io/output/ResultWriter.h"
#include "core/numerics/Statistics.h"
#include "core/regions/RegionPieces.h"
#include <QRegularExpression>
#include <algorithm>
#include <span>

namespace tissuary {
namespace {

using Type = Parameter::Type;

// A kept piece has the name of its option. Its title tells apart those of one option.
const QString labelsOption = "annotations";
const QString scopeOption = "run-on";

void keep(RunRecord& run, const QString& option, const QString& title, Piece piece)
{
    std::erase_if(run.inMemory, [&](const Piece& earlier) { return earlier.name == option && earlier.title == title; });
    piece.name = option;
    piece.title = title;
    run.inMemory.push_back(std::move(piece));
}

Piece pieceOf(Table table, Piece::Kind kind = Piece::Kind::Table)
{
    return {.name = {}, .title = {}, .kind = kind, .table = std::move(table)};
}

Table tableOf(const GeneSets& lists)
{
    Table table{{Column::ofTexts("set", {}), Column::ofTexts("genes", {})}};
    for (const GeneSet& set : lists.sets) {
        table.columns[0].texts << set.name;
        table.columns[1].texts << set.genes.join(u'\t');
    }
    return table;
}

QByteArray toGmt(const Table& sets)
{
    QString text;
    for (int row = 0; row < sets.rowCount(); ++row)
        text += sets.column("set").text(row).simplified() + "\tna\t" + sets.column("genes").text(row) + u'\n';
    return text.toUtf8();
}

/// Where the record of a run keeps the file of a Data parameter that named an open data set.
QString sourceKey(const QString& option)
{
    return option + "-source";
}

/// An open data set is opened again from its file, with the labels that it had in the window.
void recordData(RunRecord& run, const QString& option, const Dataset& data)
{
    const bool plain =
        !data.arguments.isEmpty() && data.arguments.count("--annotations") * 2 + 1 == data.arguments.size();
    run.parameters[sourceKey(option)] = plain ? data.arguments.front() : QString();
    Table labels = data.annotations;
    std::erase_if(labels.columns, [](const Column& column) { return !formsGroups(column); });
    if (plain && labels.columnCount() > 0)
        keep(run, option + "-annotations", {}, pieceOf(withIds(data, labels)));
}

void recordInput(RunRecord& run, const Parameter& parameter, const Input& given, const AnalysisInput& input)
{
    const QString& option = parameter.name;
    if (parameter.type == Type::GeneSets) {
        keep(run, option, {}, pieceOf(tableOf(input.geneSets[option])));
    } else if (parameter.type == Type::Ranking) {
        keep(run, option, "genes", pieceOf(input.rankings[option]));
        for (const Piece& piece : input.results[option]->pieces)
            keep(run, option, piece.name, piece);
    } else if (parameter.type == Type::Data) {
        recordData(run, option, *input.datasets[option]);
    } else if (parameter.type == Type::EarlierResult) {
        for (const Piece& piece : input.results[option]->pieces)
            keep(run, option, piece.name, piece);
    } else {
        const Result& states = *std::get<ResultPtr>(given.value);
        const ResultLayout& layout = states.layout;
        for (const auto& [file, name] : {std::pair{"proportions", layout.shares},
                                         {"hubs", layout.groups},
                                         {"states", layout.parts},
                                         {"profiles", layout.profiles}}) {
            if (const Piece* piece = states.find(name))
                keep(run, option, QString::fromLatin1(file), *piece);
        }
    }
}

bool needsData(const Analysis& analysis, const Dataset& dataset)
{
    return analysis.subject.isEmpty() &&
           (dataset.arguments.isEmpty() ||
            !std::ranges::all_of(dataset.inputPaths, [](const QString& path) { return QFileInfo::exists(path); }));
}

QString dataFile(const Dataset& dataset)
{
    return dataset.features.size() == 0 ? QString("data.csv") : QString("data.h5ad");
}

bool holdsGeneSets(const Analysis& analysis, const Piece& piece)
{
    const Parameter* parameter = analysis.parameter(piece.name);
    return parameter != nullptr && parameter->type == Type::GeneSets;
}

bool holdsLabels(const Piece& piece)
{
    return piece.name == labelsOption;
}

/// The groups of those labels that a reader of their table would put in another order.
Table ordersOf(const RunRecord& run)
{
    Table orders;
    qsizetype longest = 0;
    for (const Piece& piece : run.inMemory) {
        if (!holdsLabels(piece) || piece.table.columnCount() == 0)
            continue;
        const Column groups = groupsOf(piece.table.columns.front());
        if (categorised({}, groups.categories).categories != groups.categories) {
            orders.columns.push_back(Column::ofTexts(groups.name, groups.categories));
            longest = std::max(longest, groups.categories.size());
        }
    }
    for (Column& column : orders.columns)
        column.texts.resize(longest);
    return orders;
}

/// The file or folder that the option names.
QString pathOf(const Analysis& analysis, const Piece& piece)
{
    if (holdsLabels(piece))
        return "labels.csv";
    return piece.title.isEmpty() ? piece.name + (holdsGeneSets(analysis, piece) ? ".gmt" : ".csv") : piece.name;
}

void addOption(QStringList& words, const QString& name, const QString& value)
{
    if (value.startsWith(u'-'))
        words << "--" + name + u'=' + value;
    else
        words << "--" + name << value;
}

/// The value with which a command repeats the run. Throws InputError if there is none.
QVariant repeatedValue(const Parameter& parameter, const QVariantMap& values)
{
    const QVariant value = values.value(parameter.name, parameter.defaultValue);
    const QVariant source = values.value(sourceKey(parameter.name), value);
    if (source.toString().isEmpty() && !value.toString().isEmpty()) {
        throw InputError(Tr::tr("No command can open %1 as it was used here. Export it as AnnData, and run again "
                                "with that file.")
                             .arg(value.toString()));
    }
    return source;
}

} // namespace

void recordInMemoryInputs(RunRecord& run, const Parameter& parameter, const Input* given, const AnalysisInput& input,
                          const RunRequest& request)
{
    const QString& option = parameter.name;
    if (given != nullptr)
        recordInput(run, parameter, *given, input);
    if (!request.opened || !request.dataset)
        return;
    for (const Piece& embedding : std::span(request.dataset->embeddings).subspan(request.opened->embeddings.size())) {
        if (parameter.type == Type::Embedding && embedding.name == input.values[option])
            keep(run, option, {}, embedding);
    }
    // Settings such as paths name columns inside their text.
    for (const Column& column : request.dataset->annotations.columns) {
        if (given == nullptr && request.opened->annotations.find(column.name) == nullptr &&
            input.values[option].toStringList().join(u'\n').contains(column.name, Qt::CaseInsensitive))
            keep(run, labelsOption, column.name, pieceOf({{column}}, Piece::Kind::Columns));
    }
}

void recordScope(RunRecord& run, const std::vector<int>& observations, int count)
{
    std::vector<bool> used(count);
    for (const int observation : observations)
        used[observation] = true;
    keep(run, scopeOption, {}, pieceOf({{Column::ofFlags("used", used)}}, Piece::Kind::Columns));
}

QVariantMap valuesOf(const RunRecord& run)
{
    QVariantMap values = run.parameters;
    values.insert(run.keys);
    return values;
}

RunRequest requestOf(const Analysis& analysis, const RunRecord& run)
{
    RunRequest request{.dataset = {}, .seed = run.seed, .scope = run.parameters["scope"].toString()};
    for (const Parameter& parameter : analysis.parameters)
        request.values[parameter.name] = valuesOf(run).value(parameter.name);
    if (const auto scope = std::ranges::find(run.inMemory, scopeOption, &Piece::name); scope != run.inMemory.end()) {
        request.observations = indices(scope->table.rowCount());
        std::erase_if(*request.observations, [&](int row) { return scope->table.columns.front().text(row) != "true"; });
    }
    return request;
}

void useRecordedGeneSets(const Analysis& analysis, const RunRecord& run, RunRequest& request)
{
    for (const Piece& piece : run.inMemory) {
        if (!holdsGeneSets(analysis, piece))
            continue;
        GeneSets lists{run.parameters[piece.name].toString(), {}};
        for (int row = 0; row < piece.table.rowCount(); ++row)
            lists.sets.push_back(
                {piece.table.column("set").text(row), piece.table.column("genes").text(row).split(u'\t')});
        request.inputs.insert(request.inputs.begin(), {request.values[piece.name].toString(), lists, lists.source});
    }
}

bool needsInputFiles(const Analysis& analysis, const RunRecord& run, const Dataset& dataset)
{
    return !run.inMemory.empty() || needsData(analysis, dataset);
}

void writeInputFiles(const Analysis& analysis, const RunRecord& run, const Dataset& dataset, const QString& folder,
                     Progress& progress)
{
    progress.beginStage({}, 1);
    OutputFolder output(folder, dataset.inputPaths + run.inputs);
    Table labels;
    for (const Piece& piece : run.inMemory) {
        const QString path = pathOf(analysis, piece);
        if (holdsLabels(piece))
            std::ranges::copy(piece.table.columns, std::back_inserter(labels.columns));
        else if (holdsGeneSets(analysis, piece))
            output.write(path, toGmt(piece.table));
        else if (piece.kind == Piece::Kind::Outlines)
            writeGeoJson(piece, output.stage(path + "/regions.geojson"));
        else
            output.write(piece.title.isEmpty() ? path : path + u'/' + QFileInfo(fileNameOf(piece.title)).fileName(),
                         piece.kind == Piece::Kind::Model
                             ? toModelFile(piece)
                             : toCsv(piece.hasRowPerObservation() ? withIds(dataset, piece.table) : piece.table, true));
    }
    if (labels.columnCount() > 0)
        output.write("labels.csv", toCsv(withIds(dataset, labels), true));
    if (const Table orders = ordersOf(run); orders.columnCount() > 0)
        output.write("order.csv", toCsv(orders));
    if (needsData(analysis, dataset) && dataset.features.size() == 0)
        output.write(dataFile(dataset), toCsv(dataset.annotations, true));
    else if (needsData(analysis, dataset))
        writeH5ad(dataset, {}, output, dataFile(dataset), progress);
    output.commit();
}

QStringList rerunArguments(const Analysis& analysis, const RunRecord& run, const Dataset& dataset,
                           const QString& folder)
{
    const QDir files(folder);
    QVariantMap values = run.parameters;
    QStringList words{analysis.command};
    if (analysis.subject.isEmpty())
        words << (needsData(analysis, dataset) ? QStringList(files.absoluteFilePath(dataFile(dataset)))
                                               : dataset.arguments);
    if (const auto labels = std::ranges::find_if(run.inMemory, holdsLabels); labels != run.inMemory.end())
        addOption(words, labelsOption, files.absoluteFilePath(pathOf(analysis, *labels)));
    if (ordersOf(run).columnCount() > 0)
        addOption(words, "order", files.absoluteFilePath("order.csv"));
    for (const Piece& piece : run.inMemory) {
        if (!holdsLabels(piece))
            values[piece.name] = files.absoluteFilePath(pathOf(analysis, piece));
    }
    // A run of the command line records the table that gave its scope.
    if (const QString scope = values.value(scopeOption, values.value("scope")).toString();
        QFileInfo(scope).isAbsolute())
        addOption(words, scopeOption, scope);
    else if (!scope.isEmpty())
        throw InputError(Tr::tr("This result does not record which spots or cells it used. Run the analysis again."));

    for (const Parameter& parameter : analysis.parameters) {
        const QVariant value = repeatedValue(parameter, values);
        if (parameter.name == analysis.subject) {
            words.insert(1, value.toString());
        } else if (parameter.type == Type::Flag) {
            if (value.toBool() != parameter.defaultValue.toBool())
                words << (value.toBool() ? QString("--") : QString("--no-")) + parameter.name;
        } else if (parameter.type == Type::List || parameter.type == Type::Files) {
            for (const QString& each : value.toStringList())
                addOption(words, parameter.name, each);
        } else if (value.toString() != parameter.defaultValue.toString()) {
            addOption(words, parameter.name, value.toString());
        }
    }
    addOption(words, "seed", QString::number(run.seed));
    return words;
}

QString shellLine(const QStringList& words)
{
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_@%+=:,./-]+\z)");
    QStringList quoted;
    for (QString word : words)
        quoted << (plain.match(word).hasMatch() ? word : u'\'' + word.replace(u'\'', R"('\'')") + u'\'');
    return quoted.join(u' ');
}

} // namespace tissuary
