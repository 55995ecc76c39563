#include "app/cli/Commands.h"

#include "app/cli/InputArguments.h"
#include "app/cli/Terminal.h"
#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/io/OutputFolder.h"
#include "core/io/ResultWriter.h"
#include "core/methods/Analyses.h"
#include "core/methods/Run.h"
#include "core/simulate/TumourSection.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <numeric>

namespace tissuary {
namespace {

std::vector<Option> joined(std::vector<Option> first, const std::vector<Option>& second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

std::vector<Option> runOptions()
{
    return {
        {.name = "out", .valueName = "FOLDER", .help = Tr::tr("The folder to write into. It is created if need be.")},
        optionFor({.name = "seed",
                   .label = {},
                   .help = Tr::tr("The same seed gives the same result."),
                   .defaultValue = 1,
                   .maximum = INT_MAX}),
        optionFor({.name = "threads",
                   .label = {},
                   .help = Tr::tr("How many threads to use; 0 means one for each core."),
                   .defaultValue = 0,
                   .maximum = 1024}),
    };
}

QString outputFolderOf(const Arguments& arguments)
{
    if (!arguments.values.contains("out"))
        throw InputError(Tr::tr("No output folder is named. Add --out FOLDER."));
    return arguments.values["out"].toString();
}

DatasetPtr openOnlyInput(const Arguments& arguments)
{
    if (arguments.paths.size() != 1) {
        throw InputError(Tr::tr("Name exactly one input, a Space Ranger folder or a count table (given: %1). Put a "
                                "name with spaces in quotes.")
                             .arg(arguments.paths.size()));
    }
    DatasetPtr dataset;
    runWatched([&](Progress& progress) { dataset = openDataset(inputsOf(arguments).front(), progress); });
    return dataset;
}

void runInfo(const Arguments& arguments)
{
    const DatasetPtr dataset = openOnlyInput(arguments);
    const Matrix& matrix = *dataset->matrix;
    const double total = std::accumulate(matrix.totals().begin(), matrix.totals().end(), 0.0);
    const int kind = static_cast<int>(dataset->valueKind);
    if (arguments.values["json"].toBool()) {
        const QJsonObject facts{{"name", dataset->name},
                                {"observations", matrix.observationCount()},
                                {"features", matrix.featureCount()},
                                {"nonzero", static_cast<qint64>(matrix.nonZeroCount())},
                                {"total", total},
                                {"values", QStringList{"counts", "normalised", "scaled"}.at(kind)},
                                {"positions", dataset->positionCount()},
                                {"notes", QJsonArray::fromStringList(dataset->notes)}};
        printOutput(QString::fromUtf8(QJsonDocument(facts).toJson()));
        return;
    }
    QString text = dataset->name + '\n';
    text += helpEntry(Tr::tr("Spots or cells"), QString::number(matrix.observationCount()));
    text += helpEntry(Tr::tr("With a position"), QString::number(dataset->positionCount()));
    text += helpEntry(Tr::tr("Genes"), QString::number(matrix.featureCount()));
    text += helpEntry(Tr::tr("Values"), QStringList{Tr::tr("counts"), Tr::tr("normalised"), Tr::tr("scaled")}.at(kind));
    text += helpEntry(Tr::tr("Not zero"), QString::number(matrix.nonZeroCount()));
    text += helpEntry(Tr::tr("Total"), QString::number(total, 'g', 15));
    for (const QString& note : dataset->notes)
        text += helpEntry(Tr::tr("Note"), note);
    printOutput(text);
}

void runSimulate(const Arguments& arguments)
{
    if (arguments.paths.size() != 1 ||
        !QStringList{"tumour", "tumor"}.contains(arguments.paths[0], Qt::CaseInsensitive))
        throw InputError(Tr::tr("Name what to simulate. The kinds are: %1.").arg("tumour"));
    const QString folder = outputFolderOf(arguments);
    const TumourOptions options{.spots = arguments.values["size"].toInt(),
                                .seed = arguments.values["seed"].toULongLong(),
                                .threads = arguments.values["threads"].toInt()};
    runWatched([&](Progress& progress) { writeTumour(simulateTumour(options, progress), folder, progress); });
    printMessage(Tr::tr("Written to %1").arg(QDir::toNativeSeparators(folder)));
}

void runAnalysisCommand(const Analysis& analysis, const Arguments& arguments)
{
    const QString folder = outputFolderOf(arguments);
    RunRequest request{.dataset = openOnlyInput(arguments),
                       .seed = arguments.values["seed"].toULongLong(),
                       .threads = arguments.values["threads"].toInt()};
    for (const Parameter& parameter : analysis.parameters)
        request.values[parameter.name] = arguments.values[parameter.name];
    for (const QString& note : request.dataset->notes)
        printMessage(Tr::tr("Note: %1").arg(note));
    OutputFolder::checkWritable(folder);

    Result result;
    runWatched([&](Progress& progress) { result = runAnalysis(analysis, request, progress); });
    for (const Option& option : inputOptions()) {
        if (!arguments.values.contains(option.name))
            continue;
        result.run.parameters[option.name] = arguments.values[option.name];
        if (option.valueName == u"FILE")
            result.run.inputs << QFileInfo(arguments.values[option.name].toString()).absoluteFilePath();
    }
    for (const QString& warning : std::as_const(result.warnings))
        printMessage(Tr::tr("Warning: %1").arg(warning));
    runWatched([&](Progress& progress) { writeResult(*request.dataset, result, folder, progress); });
    printMessage(Tr::tr("Written to %1").arg(QDir::toNativeSeparators(folder)));
}

} // namespace

std::vector<Command> commands()
{
    const Option json{.name = "json", .valueName = {}, .help = Tr::tr("Prints the facts as JSON.")};
    const Parameter size{.name = "size",
                         .label = {},
                         .help = Tr::tr("How many spots the tissue covers."),
                         .defaultValue = TumourOptions().spots,
                         .minimum = TumourOptions::fewestSpots,
                         .maximum = TumourOptions::mostSpots};
    std::vector<Command> all{
        {.name = "info",
         .usage = "INPUT",
         .summary = Tr::tr("Says what an input holds, and how it was read."),
         .options = joined({json}, inputOptions()),
         .run = runInfo},
        {.name = "simulate",
         .usage = "tumour --out FOLDER",
         .summary =
             Tr::tr("Writes a simulated tumour section as a Space Ranger folder, with its markers and the truth."),
         .options = joined({optionFor(size)}, runOptions()),
         .run = runSimulate},
    };
    for (const Analysis& analysis : analyses()) {
        std::vector<Option> settings;
        std::ranges::transform(analysis.parameters, std::back_inserter(settings), optionFor);
        all.push_back({.name = analysis.command,
                       .usage = "INPUT --out FOLDER",
                       .summary = Tr::tr("%1 (%2). %3").arg(analysis.title, analysis.method, analysis.summary),
                       .options = joined(joined(settings, runOptions()), inputOptions()),
                       .run = [&analysis](const Arguments& arguments) { runAnalysisCommand(analysis, arguments); }});
    }
    return all;
}

} // namespace tissuary
