#include "app/cli/Commands.h"

#include "app/cli/InputArguments.h"
#include "app/cli/Terminal.h"
#include "core/data/Columns.h"
#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/io/hdf5/H5adWriter.h"
#include "core/io/output/OutputGuard.h"
#include "core/io/output/ResultWriter.h"
#include "core/methods/Analyses.h"
#include "core/methods/Run.h"
#include "core/project/ProjectFolder.h"
#include "core/simulate/Simulations.h"

#include "app/cli/CohortCommands.h"

#include "app/cli/Info.h"
#include "core/io/Annotations.h"
#include "core/io/RecordsReader.h"
#include "core/io/tissue/ScanData.h"
#include "core/slides/SlideFile.h"

#include <algorithm>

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

DatasetPtr openInputs(const Arguments& arguments, bool takesRecords = false, Survey* survey = nullptr)
{
    std::vector<OpenOptions> inputs = inputsOf(arguments);
    if (inputs.empty())
        throw InputError(Tr::tr("No input is named. Add a file or folder, or --samples SHEET."));
    for (const OpenOptions& input : inputs) {
        if (!ProjectFolder::at(input.path).isEmpty())
            throw InputError(input.path, Tr::tr("This is a project. Open it in the window, or name its inputs here."));
    }
    DatasetPtr dataset;
    runWatched([&](Progress& progress) {
        for (OpenOptions& input : inputs) {
            input.asRecords =
                takesRecords && !arguments.values.contains("samples") &&
                (&input == &inputs.front() || inputs.front().asRecords) &&
                isRecords(input.path, arguments.values["time"].toString(), !input.annotationPaths.isEmpty(), progress);
        }
        dataset = arguments.values.contains("samples")
                      ? openSampleSheet(inputs.front().path, progress, inputs.front(), survey)
                      : openDatasets(inputs, progress, {}, survey);
    });
    return dataset;
}

void printNotes(const Dataset& dataset)
{
    for (const QString& note : dataset.notes)
        printMessage(Tr::tr("Note: %1").arg(note));
}

void runInfo(const Arguments& arguments)
{
    Survey survey;
    const DatasetPtr dataset = openInputs(arguments, false, &survey);
    printOutput(arguments.values["json"].toBool() ? infoAsJson(*dataset, survey) : infoAsText(*dataset, survey));
}

void runConvert(const Arguments& arguments)
{
    const QString path = arguments.values["out"].toString();
    if (!path.endsWith(u".h5ad", Qt::CaseInsensitive))
        throw InputError(Tr::tr("Name the AnnData file to write, as in --out sample.h5ad."));
    checkOutput(path, arguments.paths);
    const DatasetPtr dataset = openInputs(arguments);
    printNotes(*dataset);
    runWatched([&](Progress& progress) {
        progress.beginStage(Tr::tr("Writing the AnnData file"), 1);
        writeH5ad(*dataset, {}, path, progress);
    });
    printMessage(Tr::tr("Written to %1").arg(QDir::toNativeSeparators(path)));
}

QStringList simulationKinds()
{
    QStringList kinds;
    for (const Simulation& simulation : simulations())
        kinds << simulation.kind;
    return kinds;
}

void runSimulate(const Arguments& arguments)
{
    const qsizetype kind = simulationKinds().indexOf(arguments.paths.join(u' ').toLower().replace("tumor", "tumour"));
    if (kind < 0)
        throw InputError(Tr::tr("Name what to simulate. The kinds are: %1.").arg(simulationKinds().join(", ")));
    const Simulation& simulation = simulations()[kind];
    const Parameter size{.name = "size",
                         .label = {},
                         .help = {},
                         .minimum = static_cast<double>(simulation.leastSize),
                         .maximum = static_cast<double>(simulation.mostSize)};
    const QString folder = outputFolderOf(arguments);
    const SimulationRequest request{.directory = folder,
                                    .size = size.checked(arguments.values.value("size", simulation.usualSize)).toInt(),
                                    .seed = arguments.values["seed"].toULongLong(),
                                    .threads = arguments.values["threads"].toInt()};
    runWatched([&](Progress& progress) { simulation.write(request, progress); });
    printMessage(Tr::tr("Written to %1").arg(QDir::toNativeSeparators(folder)));
}

/// The options of inputs, but for those whose names the analysis uses itself.
std::vector<Option> inputOptionsOf(const Analysis& analysis)
{
    std::vector<Option> options = inputOptions();
    std::erase_if(options, [&analysis](const Option& option) { return analysis.parameter(option.name) != nullptr; });
    return options;
}

DatasetPtr openInputsOf(const Analysis& analysis, Arguments arguments, QVariantMap& values)
{
    for (const Option& option : inputOptions()) {
        if (analysis.parameter(option.name) != nullptr)
            arguments.values.remove(option.name);
    }
    if (!analysis.furtherInputs.isEmpty() && arguments.paths.size() > 1) {
        values[analysis.furtherInputs] = arguments.paths.mid(1) + values[analysis.furtherInputs].toStringList();
        arguments.paths.resize(1);
    }
    if (!analysis.suits(DataKind::Slide) || arguments.paths.size() != 1 || !isSlide(arguments.paths.front()))
        return openInputs(arguments, analysis.suits(DataKind::Records));
    DatasetPtr scan;
    runWatched([&](Progress& progress) {
        scan = openScan(arguments.paths.front(), inputsOf(arguments).front().micronsPerPixel, progress);
    });
    return scan;
}

/// Opens the data set, if the analysis works on one.
RunRequest requestOf(const Analysis& analysis, const Arguments& arguments)
{
    RunRequest request{
        .dataset = {}, .seed = arguments.values["seed"].toULongLong(), .threads = arguments.values["threads"].toInt()};
    for (const Parameter& parameter : analysis.parameters) {
        if (parameter.name == analysis.subject && arguments.paths.size() != 1)
            throw InputError(Tr::tr("Name exactly one %1. %2").arg(parameter.name.toUpper(), parameter.help));
        const QVariant value =
            parameter.name == analysis.subject ? arguments.paths.front() : arguments.values[parameter.name];
        if (parameter.required && value.isNull()) {
            throw InputError(
                Tr::tr("Add --%1 %2. %3").arg(parameter.name, optionFor(parameter).valueName, parameter.help));
        }
        if (parameter.type == Parameter::Type::EarlierResult || parameter.type == Parameter::Type::States)
            checkKeepsResult(outputFolderOf(arguments), value.toString());
        request.values[parameter.name] = value;
    }

    if (analysis.subject.isEmpty()) {
        request.dataset = openInputsOf(analysis, arguments, request.values);
        printNotes(*request.dataset);
    }
    if (const QString order = arguments.values["order"].toString(); !order.isEmpty())
        runWatched([&](Progress& progress) { request.dataset = withOrder(request.dataset, order, progress); });
    request.scope = arguments.values["run-on"].toString();
    for (const Option& option : inputOptionsOf(analysis)) {
        if (arguments.values.contains(option.name))
            request.remarks[option.name] = arguments.values[option.name];
    }
    return request;
}

void runAnalysisCommand(const Analysis& analysis, const Arguments& arguments)
{
    const QString folder = outputFolderOf(arguments);
    const QString project = arguments.values["project"].toString();
    if (!project.isEmpty())
        checkProjectWritable(project);
    checkResultFolder(folder, analysis.command, analysis.outputsFor(arguments.values));
    const RunRequest request = requestOf(analysis, arguments);

    Result result;
    runWatched([&](Progress& progress) { result = runAnalysis(analysis, request, progress); });

    if (!result.finding.isEmpty())
        printMessage(result.finding);
    for (const QString& warning : std::as_const(result.warnings))
        printMessage(Tr::tr("Warning: %1").arg(warning));
    const DatasetPtr dataset = request.dataset ? request.dataset : std::make_shared<const Dataset>();
    runWatched([&](Progress& progress) { writeResult(*dataset, result, folder, progress); });
    printMessage(Tr::tr("Written to %1").arg(QDir::toNativeSeparators(folder)));
    if (project.isEmpty())
        return;
    const auto stored = std::make_shared<const Result>(std::move(result));
    runWatched([&](Progress& progress) { addToProject(project, request.dataset, stored, progress); });
    printMessage(Tr::tr("Stored in %1").arg(QDir::toNativeSeparators(project)));
}

/// Those of the analyses that work on a data set.
std::vector<Option> dataOptions()
{
    return {{.name = "project",
             .valueName = "NAME.tissuary",
             .help = Tr::tr("Also stores the data and the result in this project, which is created if need be.")},
            {.name = "run-on",
             .valueName = "FILE",
             .help = Tr::tr(
                 "A table of the ids to analyse. Unlike with --where, the others keep their rows, with empty cells.")},
            {.name = "order",
             .valueName = "FILE",
             .help = Tr::tr(
                 "A table with a column for each of some annotations, which lists its groups in the order to use.")}};
}

Command commandFor(const Analysis& analysis)
{
    const bool usesData = analysis.subject.isEmpty();
    std::vector<Option> options;

    for (const Parameter& parameter : analysis.parameters) {
        if (parameter.name != analysis.subject)
            options.push_back(optionFor(parameter));
    }
    options = joined(options, runOptions());
    const QString inputs = analysis.inputs.isEmpty() ? QString("INPUT...") : analysis.inputs;
    return {.name = analysis.command,
            .usage = (usesData ? inputs : analysis.subject.toUpper()) + " --out FOLDER",
            .summary = analysis.method.isEmpty()
                           ? Tr::tr("%1. %2").arg(analysis.title, analysis.summary)
                           : Tr::tr("%1 (%2). %3").arg(analysis.title, analysis.method, analysis.summary),
            .options = usesData ? joined(options, joined(dataOptions(), inputOptionsOf(analysis))) : options,
            .run = [&analysis](const Arguments& arguments) { runAnalysisCommand(analysis, arguments); }};
}

} // namespace

std::vector<Command> commands()
{
    const Option json{.name = "json", .valueName = {}, .help = Tr::tr("Prints the facts as JSON.")};
    const Option file{.name = "out", .valueName = "FILE.h5ad", .help = Tr::tr("The file to write.")};
    const Option size{.name = "size", .valueName = "N", .help = Tr::tr("How many spots or cells to make.")};
    std::vector<Command> all{
        {.name = "info",
         .usage = "INPUT...",
         .summary = Tr::tr("Says what an input holds, and how it was read."),
         .options = joined({json}, inputOptions()),
         .run = runInfo},
        {.name = "convert",
         .usage = "INPUT... --out FILE.h5ad",
         .summary = Tr::tr("Writes the values, annotations, positions and image as one AnnData file."),
         .options = joined({file}, inputOptions()),
         .run = runConvert},
        {.name = "simulate",
         .usage = simulationKinds().join(u'|') + " --out FOLDER",
         .summary = Tr::tr("Writes a simulated study in its usual formats, with the truth."),
         .options = joined({size}, runOptions()),
         .run = runSimulate},
    };
    std::ranges::move(cohortCommands(), std::back_inserter(all));
    std::ranges::transform(analyses(), std::back_inserter(all), commandFor);
    return all;
}

} // namespace tissuary
