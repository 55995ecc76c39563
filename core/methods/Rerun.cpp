#include "core/methods/Rerun.h"

#include "core/data/Columns.h"
#include "core/data/Groups.h"
#include "core/data/Tr.h"
#include "core/io/ModelFile.h"
#include "core/io/hdf5/H5adWriter.h"
#include "core/io/output/OutputFolder.h"
#include "core/io/output/ResultWriter.h"
#include <QRegularExpression>
#include <algorithm>

namespace tissuary {
namespace {

using Type = Parameter::Type;

// A handed piece has the name of its option. Its title tells apart those of one option.
const QString labelsOption = "annotations";
const QString scopeOption = "run-on";
const QString statesOption = "states";

void hand(RunRecord& run, const QString& option, const QString& title, Piece piece)
{
    std::erase_if(run.handed, [&](const Piece& earlier) { return earlier.name == option && earlier.title == title; });
    piece.name = option;
    piece.title = title;
    run.handed.push_back(std::move(piece));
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
        hand(run, option + "-annotations", {}, pieceOf(withIds(data, labels)));
}

void recordValue(RunRecord& run, const Parameter& parameter, const RunRequest& request, const Dataset& opened)
{
    const QString& option = parameter.name;
    const QString value = request.values[option].toString();
    std::erase_if(run.handed, [&option](const Piece& earlier) { return earlier.name == option; });
    if (parameter.type == Type::GeneSets && request.geneSets.contains(value))
        hand(run, option, {}, pieceOf(tableOf(request.geneSets[value])));
    if (const DatasetPtr data = request.datasets.value(value); parameter.type == Type::Data && data)
        recordData(run, option, *data);
    if (parameter.type == Type::Ranking && request.rankings.contains(value))
        hand(run, option, {}, pieceOf(request.rankings[value]));
    if (const ResultPtr result = request.results.value(value); parameter.type == Type::Outcome && result) {
        for (const Piece& piece : result->pieces) {
            if (parameter.pieces.contains(piece.name))
                hand(run, option, piece.name, piece);
        }
    }
    const std::vector<Piece>& embeddings = request.dataset->embeddings;
    for (std::size_t at = opened.embeddings.size(); parameter.type == Type::Embedding && at < embeddings.size(); ++at) {
        if (embeddings[at].name == value)
            hand(run, option, {}, embeddings[at]);
    }
    // Settings such as paths name columns inside their text.
    for (const Column& column : request.dataset->annotations.columns) {
        if (opened.annotations.find(column.name) == nullptr &&
            request.values[option].toStringList().join(u'\n').contains(column.name, Qt::CaseInsensitive))
            hand(run, labelsOption, column.name, pieceOf({{column}}, Piece::Kind::Columns));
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
    const auto parameter = std::ranges::find(analysis.parameters, piece.name, &Parameter::name);
    return parameter != analysis.parameters.end() && parameter->type == Type::GeneSets;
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
    for (const Piece& piece : run.handed) {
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

void recordHanded(RunRecord& run, const Analysis& analysis, const RunRequest& request, const Dataset& opened)
{
    for (const Parameter& parameter : analysis.parameters) {
        if (request.values.contains(parameter.name))
            recordValue(run, parameter, request, opened);
    }
    if (!analysis.subject.isEmpty())
        return;
    if (request.observations) {
        std::vector<bool> used(opened.observationCount());
        for (const int observation : *request.observations)
            used[observation] = true;
        hand(run, scopeOption, {}, pieceOf({{Column::ofFlags("used", used)}}, Piece::Kind::Columns));
    }
    if (const ResultPtr& states = request.earlier;
        states && analysis.states != Analysis::States::Unused && states->run.command != analysis.command) {
        const ResultLayout& layout = states->layout;
        for (const auto& [file, name] : {std::pair{"proportions", layout.shares},
                                         {"hubs", layout.groups},
                                         {"states", layout.parts},
                                         {"profiles", layout.profiles}}) {
            if (const Piece* piece = states->find(name))
                hand(run, statesOption, QString::fromLatin1(file), *piece);
        }
    }
}

bool needsHandedFiles(const Analysis& analysis, const RunRecord& run, const Dataset& dataset)
{
    return !run.handed.empty() || needsData(analysis, dataset);
}

void writeHanded(const Analysis& analysis, const RunRecord& run, const Dataset& dataset, const QString& folder,
                 Progress& progress)
{
    progress.beginStage({}, 1);
    OutputFolder output(folder, dataset.inputPaths + run.inputs);
    Table labels;
    for (const Piece& piece : run.handed) {
        const QString path = pathOf(analysis, piece);
        if (holdsLabels(piece))
            std::ranges::copy(piece.table.columns, std::back_inserter(labels.columns));
        else if (holdsGeneSets(analysis, piece))
            output.write(path, toGmt(piece.table));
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
    if (const auto labels = std::ranges::find_if(run.handed, holdsLabels); labels != run.handed.end())
        addOption(words, labelsOption, files.absoluteFilePath(pathOf(analysis, *labels)));
    if (ordersOf(run).columnCount() > 0)
        addOption(words, "order", files.absoluteFilePath("order.csv"));
    for (const Piece& piece : run.handed) {
        if (!holdsLabels(piece))
            values[piece.name] = files.absoluteFilePath(pathOf(analysis, piece));
    }
    // A run of the command line records the table that gave its scope.
    if (const QString scope = values.value(scopeOption, values.value("scope")).toString();
        QFileInfo(scope).isAbsolute())
        addOption(words, scopeOption, scope);
    else if (!scope.isEmpty())
        throw InputError(Tr::tr("This result does not record which spots or cells it used. Run the analysis again."));
    if (analysis.states != Analysis::States::Unused && values.contains(statesOption))
        addOption(words, statesOption, values[statesOption].toString());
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
