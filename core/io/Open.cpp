#include "core/io/Open.h"

#include "core/data/Columns.h"
#include "core/data/InputError.h"
#include "core/data/Merge.h"
#include "core/data/Subset.h"
#include "core/data/Tr.h"
#include "core/io/Annotations.h"
#include "core/io/Sample.h"
#include "core/io/source/FileNames.h"
#include "core/io/source/Unpacker.h"
#include "core/io/tables/Records.h"
#include "core/io/tables/SampleSheet.h"

#include "core/data/Description.h"
#include "core/io/RecordsReader.h"
#include "core/io/droplets/SameCells.h"
#include "core/io/tissue/Stacked.h"
#include <algorithm>

namespace tissuary {
namespace {

QString absolute(const QString& path)
{
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

double share(std::size_t part, std::size_t whole)
{
    return static_cast<double>(part) / static_cast<double>(whole);
}

/// Moves the entries that every input has out of `list`.
QStringList takeShared(std::vector<OpenOptions>& inputs, QStringList OpenOptions::* list)
{
    QStringList shared = inputs.front().*list;
    for (const OpenOptions& input : inputs)
        shared.removeIf([&](const QString& entry) { return !(input.*list).contains(entry); });
    for (OpenOptions& input : inputs)
        (input.*list).removeIf([&](const QString& entry) { return shared.contains(entry); });
    return shared;
}

/// Joins the tables of annotations, then applies the conditions.
DatasetPtr refined(DatasetPtr dataset, const QStringList& annotationPaths, const QStringList& where, Progress& progress)
{
    for (qsizetype i = 0; i < annotationPaths.size(); ++i) {
        const Progress::Part part(progress, share(i + 1, annotationPaths.size()));
        dataset = withAnnotations(dataset, annotationPaths[i], progress);
    }
    if (where.isEmpty())
        return dataset;
    auto kept = std::make_shared<Dataset>(*subset(dataset, observationsWhere(*dataset, where)));
    kept->notes << Tr::tr("Spots or cells kept, where %1: %2 of %3.")
                       .arg(where.join(", "), QString::number(kept->observationCount()),
                            QString::number(dataset->observationCount()));
    return kept;
}

/// The name that an input of one sample has among others.
QString nameAmongOthers(const QString& path, const Source& source)
{
    if (QFileInfo(path).isDir())
        return sampleNameOfFolder(absolute(path));
    return samplePrefix(path).isEmpty() || hasMatrixName(path) || source.content == Content::MatrixMarket
               ? source.name
               : stemOf(path);
}

struct Sample {
    Source source;
    int input;
};

/// Puts the names of the folders above them before the names that several samples have.
void nameApart(std::vector<Sample>& samples, const std::vector<OpenOptions>& inputs, const Unpacker& unpacker)
{
    std::vector<QStringList> folders;
    for (const Sample& sample : samples) {
        const QString path = QDir::fromNativeSeparators(unpacker.forUser(sample.source.matrixPath));
        folders.push_back(QFileInfo(namedPart(path)).path().split(u'/', Qt::SkipEmptyParts));
        folders.back().removeIf([&](const QString& name) { return name == sample.source.name || name == u"outs"; });
    }
    for (bool repeats = true; std::exchange(repeats, false);) {
        QHash<QString, int> uses;
        for (const Sample& sample : samples)
            ++uses[sample.source.name];
        for (std::size_t i = 0; i < samples.size(); ++i) {
            QString& name = samples[i].source.name;
            if (uses.value(name) > 1 && folders[i].isEmpty()) {
                throw InputError(inputs[samples[i].input].path,
                                 Tr::tr("It is given twice, or has the name of another input in its folder. Give each "
                                        "sample once, or name them in a sample sheet."));
            }
            if (uses.value(name) > 1) {
                name.prepend(folders[i].takeLast() + '_');
                repeats = true;
            }
        }
    }
}

std::vector<Sample> findSamples(const std::vector<OpenOptions>& inputs, Unpacker& unpacker, Progress& progress)
{
    std::vector<Sample> samples;
    for (int i = 0; i < std::ssize(inputs); ++i) {
        const OpenOptions& input = inputs[i];
        progress.beginStage(Tr::tr("Finding the files"), 0.05 * share(i + 1, inputs.size()));
        std::vector<Source> sources = recognise(input, unpacker, progress);
        for (Source& source : sources) {
            if (!input.sampleName.isEmpty())
                source.name = sources.size() == 1 ? input.sampleName : input.sampleName + '/' + source.name;
            else if (inputs.size() > 1 && sources.size() == 1)
                source.name = nameAmongOthers(input.path, source);
            samples.push_back({.source = std::move(source), .input = i});
        }
    }
    nameApart(samples, inputs, unpacker);
    return samples;
}

DatasetPtr openSample(const Source& source, const OpenOptions& input, Unpacker& unpacker, Progress& progress,
                      const SectionPreview& onSection, SampleSurvey& survey)
{
    DatasetPtr dataset;
    {
        const Progress::Part part(progress, input.annotationPaths.isEmpty() && input.aliasesPath.isEmpty() ? 1 : 0.8);
        auto sample = std::make_shared<Dataset>(readSample(source, input, unpacker, progress, onSection, survey));
        for (SurveyedPart& each : survey.parts)
            each.name = each.kind == SurveyedPart::Kind::File ? unpacker.forUser(each.name) : each.name;
        sample->sourcePath = absolute(input.path);
        dataset = sample;
    }
    // Aliases come before merging, which they help to match the genes.
    if (!input.aliasesPath.isEmpty()) {
        const Progress::Part part(progress, 0.9);
        dataset = withAliases(dataset, input.aliasesPath, progress);
    }
    const Progress::Part part(progress, 1);
    return refined(dataset, input.annotationPaths, input.where, progress);
}

QString nameOfAll(const std::vector<OpenOptions>& inputs, const std::vector<Sample>& samples)
{
    if (const QString& path = inputs.front().path; inputs.size() == 1)
        return QFileInfo(path).isDir() ? sampleNameOfFolder(absolute(path)) : stemOf(path);
    if (samples.size() == 2)
        return Tr::tr("%1 and %2").arg(samples[0].source.name, samples[1].source.name);
    return Tr::tr("%1 and %2 more").arg(samples[0].source.name, QString::number(samples.size() - 1));
}

QStringList pathsNamedIn(const std::vector<OpenOptions>& inputs)
{
    QStringList paths;
    for (const OpenOptions& input : inputs)
        paths +=
            QStringList{input.path, input.positionsPath, input.imagePath, input.aliasesPath} + input.annotationPaths;
    paths.removeAll(QString());
    std::ranges::transform(paths, paths.begin(), absolute);
    paths.removeDuplicates();
    return paths;
}

/// A correction may be meant for only some of the samples, but must be for one.
void requireColumns(const std::vector<OpenOptions>& inputs, const Survey& survey)
{
    QStringList names;
    for (const SampleSurvey& sample : survey) {
        for (const SurveyedPart& part : sample.parts)
            names << (part.correctable ? QStringList(part.name) : QStringList());
    }
    for (const OpenOptions& input : inputs) {
        for (const QString& correction : input.columns) {
            if (const QString name = correction.section(u'=', 0, -2).trimmed();
                !names.contains(name, Qt::CaseInsensitive))
                throw InputError(
                    input.path,
                    Tr::tr(
                        "No table of counts has a column of numbers called \"%1\". \"tissuary info\" lists the columns.")
                        .arg(name));
        }
    }
}

/// Reads and merges the samples, each with the annotations of its row in the sheet.
Dataset readAll(const SampleSheet& sheet, Unpacker& unpacker, Progress& progress, const SectionPreview& onSection,
                Survey& survey)
{
    const std::vector<Sample> samples = findSamples(sheet.inputs, unpacker, progress);
    const bool several = samples.size() > 1;
    std::vector<DatasetPtr> parts;
    std::vector<int> inputOfObservation;
    for (const Sample& sample : samples) {
        const Progress::Part part(progress, 0.05 + ((several ? 0.85 : 0.95) * share(parts.size() + 1, samples.size())));
        parts.push_back(openSample(sample.source, sheet.inputs[sample.input], unpacker, progress,
                                   parts.empty() ? onSection : SectionPreview(),
                                   survey.emplace_back(surveyOf(sample.source, sheet.inputs[sample.input]))));
        inputOfObservation.insert(inputOfObservation.end(), parts.back()->ids.size(), sample.input);
    }
    requireColumns(sheet.inputs, survey);
    if (several && sheet.inputs.size() == 1)
        refuseSameCells(parts, sheet.inputs.front().path);
    if (several)
        progress.beginStage(Tr::tr("Joining the samples"), 1);
    Dataset all = several ? merged(std::move(parts), progress) : *parts.front();
    if (several)
        all.name = nameOfAll(sheet.inputs, samples);
    Table described = rowsOf(sheet.annotations, inputOfObservation);
    for (Column& column : described.columns) {
        const QString name = std::exchange(column.name, freeName(all.annotations, column.name));
        if (name != column.name)
            all.notes << Tr::tr("There already was a column \"%1\", so the new one is \"%2\".").arg(name, column.name);
        all.annotations.columns.push_back(std::move(column));
    }
    all.notes += sheet.notes;
    return all;
}

/// `sheetPath` is empty for inputs that came from no sheet.
DatasetPtr openAll(SampleSheet sheet, const QString& sheetPath, Progress& progress, const SectionPreview& onSection,
                   Survey* survey)
{
    Survey unasked;
    if (sheet.inputs.empty())
        throw InputError(Tr::tr("Nothing is named to open. Name a file or folder."));
    const QStringList annotationPaths = takeShared(sheet.inputs, &OpenOptions::annotationPaths);
    const QStringList where = takeShared(sheet.inputs, &OpenOptions::where);
    std::shared_ptr<Dataset> all;
    Unpacker unpacker;
    try {
        const Progress::Part part(progress, annotationPaths.isEmpty() ? 1 : 0.9);
        all = std::make_shared<Dataset>(
            readAll(sheet, unpacker, progress, onSection, survey != nullptr ? *survey : unasked));
    } catch (const InputError& error) {
        throw InputError(unpacker.forUser(error.message()));
    }
    all->inputPaths = pathsNamedIn(sheet.inputs);
    if (!sheetPath.isEmpty()) {
        all->name = sheet.inputs.size() > 1 ? stemOf(sheetPath) : all->name;
        all->inputPaths.prepend(absolute(sheetPath));
    }
    all->sourcePath = all->inputPaths.front();
    const Progress::Part part(progress, 1);
    return refined(all, annotationPaths, where, progress);
}

/// The options as a command takes them.
QStringList flagsOf(const OpenOptions& options)
{
    QStringList flags;
    const auto add = [&flags](const QString& flag, const QString& value) {
        if (!value.isEmpty())
            flags << "--" + flag << value;
    };
    const auto path = [](const QString& given) { return given.isEmpty() ? given : absolute(given); };
    const auto number = [](std::optional<double> given) { return given ? QVariant(*given).toString() : QString(); };
    add("only", options.sampleName);
    add("positions", path(options.positionsPath));
    add("image", path(options.imagePath));
    add("image-scale", number(options.imageScale));
    add("microns-per-pixel", number(options.micronsPerPixel));
    if (options.genesIn)
        add("genes-in", options.genesIn == GenesIn::Rows ? QString("rows") : QString("columns"));
    add("layer", options.layer);
    add("genome", options.genome);
    add("bin-size", options.binSize);
    add("droplets", options.droplets);
    add("aliases", path(options.aliasesPath));
    for (const QString& table : options.annotationPaths)
        add("annotations", path(table));
    for (const QString& correction : options.columns)
        add("column", correction);
    for (const QString& condition : options.where)
        add("where", condition);
    return flags;
}

/// Empty if the inputs have names or options of their own, which only a sample sheet can give them.
QStringList argumentsOf(const std::vector<OpenOptions>& inputs)
{
    QStringList paths;
    for (const OpenOptions& input : inputs) {
        if (!input.sampleName.isEmpty() || flagsOf(input) != flagsOf(inputs.front()))
            return {};
        paths << absolute(input.path);
    }
    return paths + flagsOf(inputs.front());
}

DatasetPtr finished(const DatasetPtr& dataset, const QStringList& arguments, const OpenOptions& options)
{
    auto copy = std::make_shared<Dataset>(*dataset);
    partStackedSections(*copy);
    copy->arguments = arguments;
    correct(*copy, options.corrections);
    return copy;
}

DatasetPtr openSheet(const QString& path, const OpenOptions& shared, Progress& progress,
                     const SectionPreview& onSection, Survey* survey)
{
    progress.beginStage(Tr::tr("Reading the sample sheet"), 0);
    return finished(openAll(readSampleSheet(path, shared, progress), path, progress, onSection, survey),
                    QStringList{"--samples", absolute(path)} + flagsOf(shared), shared);
}

} // namespace

DatasetPtr openDataset(const OpenOptions& options, Progress& progress, const SectionPreview& onSection)
{
    return openDatasets({options}, progress, onSection);
}

DatasetPtr openDatasets(const std::vector<OpenOptions>& inputs, Progress& progress, const SectionPreview& onSection,
                        Survey* survey)
{
    if (std::ranges::any_of(inputs, &OpenOptions::asRecords)) {
        QStringList paths;
        std::ranges::transform(inputs, std::back_inserter(paths), &OpenOptions::path);
        if (!std::ranges::all_of(inputs, &OpenOptions::asRecords))
            throw InputError(paths.back(),
                             Tr::tr("A time course is opened by itself, or with other such tables as its conditions."));
        return finished(refined(std::make_shared<Dataset>(readRecords(paths, progress)), inputs.front().annotationPaths,
                                inputs.front().where, progress),
                        argumentsOf(inputs), inputs.front());
    }
    if (const QString path = inputs.size() == 1 ? inputs.front().path : QString();
        QFileInfo(path).isFile() && contentOf(path) == Content::Table &&
        isSampleSheetHeader(alignedHeader(TableReader(path, progress))))
        return openSheet(path, inputs.front(), progress, onSection, survey);
    const DatasetPtr dataset =
        openAll({.inputs = inputs, .annotations = {}, .notes = {}}, {}, progress, onSection, survey);
    return finished(dataset, argumentsOf(inputs), inputs.front());
}

DatasetPtr openSampleSheet(const QString& path, Progress& progress, const OpenOptions& shared, Survey* survey)
{
    return openSheet(path, shared, progress, {}, survey);
}

} // namespace tissuary
