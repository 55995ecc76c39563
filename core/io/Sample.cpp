#include "core/io/Sample.h"

#include "core/data/Columns.h"
#include "core/data/InputError.h"
#include "core/data/Subset.h"
#include "core/data/Tr.h"
#include "core/io/MatrixMarket.h"
#include "core/io/hdf5/Hdf5Counts.h"
#include "core/io/source/Unpacker.h"
#include "core/io/tables/CountTable.h"
#include "core/io/tables/GeneNames.h"
#include "core/io/tissue/Tissue.h"

#include "core/data/Description.h"
#include "core/io/genome/Fragments.h"
#include <QSet>
#include <algorithm>

namespace tissuary {
namespace {

Counts readCounts(const Source& source, const OpenOptions& options, Progress& progress)
{
    if (source.content == Content::Hdf5)
        return readHdf5Counts(source.matrixPath, options, progress);
    if (source.content == Content::MatrixMarket)
        return readMatrixMarket(source.matrixPath, progress);
    if (source.content == Content::Fragments) {
        Counts counts = countFragments(readFragments(source.matrixPath, progress));
        counts.featureAnnotations = {{Column::ofTexts(chromosomeColumn, counts.symbols)}};
        return counts;
    }
    return readCountTable(source.matrixPath, options.genesIn, progress);
}

void dropBackground(Dataset& dataset, const Tissue& tissue)
{
    const std::vector<int> matches = matchPositions(dataset.ids, tissue.positions);
    std::vector<int> kept;
    for (int observation = 0; observation < dataset.observationCount(); ++observation) {
        if (matches[observation] < 0 || tissue.positions[matches[observation]].inTissue)
            kept.push_back(observation);
    }
    if (const std::size_t dropped = matches.size() - kept.size(); dropped > 0 && !kept.empty()) {
        dataset = *subset(std::make_shared<Dataset>(dataset), kept);
        dataset.notes << Tr::tr("This is a raw matrix. Spots beside the tissue left out: %1.").arg(dropped);
    }
}

/// Takes the place of any section that came with the counts.
void setSection(Dataset& dataset, const Tissue& tissue)
{
    Section section = tissue.section;
    section.fullResPx.clear();
    const std::vector<int> matches = matchPositions(dataset.ids, tissue.positions);
    for (int observation = 0; observation < dataset.observationCount(); ++observation) {
        if (matches[observation] >= 0) {
            section.observations.push_back(observation);
            section.fullResPx.push_back(tissue.positions[matches[observation]].fullResPx);
        }
    }
    if (section.observations.empty()) {
        throw InputError(tissue.positionsPath,
                         Tr::tr("No position matches a barcode: the positions have ids such as \"%1\", and the counts "
                                "such as \"%2\". Give the positions of this sample, with the id in the first column.")
                             .arg(tissue.positions.front().id, dataset.ids.front()));
    }
    if (const Column* samples = dataset.samples()) {
        const QStringList placed = rowsOf(*samples, section.observations).categories;
        if (placed.size() > 1) {
            throw InputError(tissue.positionsPath,
                             Tr::tr("The positions match spots of several samples (%1), but a table of positions is of "
                                    "one. Save that sample on its own, and open it with them.")
                                 .arg(someOf(placed)));
        }
        section.name = placed.value(0, section.name);
    }
    dataset.notes += tissue.notes;
    if (const auto missing = std::ranges::count(matches, -1); missing > 0) {
        dataset.notes << Tr::tr("Spots with no position, which are not drawn on the tissue: %1 of %2.")
                             .arg(QString::number(missing), QString::number(matches.size()));
    }
    dataset.sections = {std::move(section)};
}

qsizetype repeatedIdCount(const Dataset& dataset)
{
    const Column* samples = dataset.samples();
    QSet<std::pair<int, QString>> seen;
    for (int observation = 0; observation < dataset.observationCount(); ++observation)
        seen.insert({samples != nullptr ? samples->codes[observation] : 0, dataset.ids[observation]});
    return dataset.ids.size() - seen.size();
}

void noteContent(Dataset& dataset)
{
    if (dataset.simulated)
        dataset.notes << Tr::tr("These data are simulated.");
    if (const qsizetype repeats = QStringList(dataset.features.symbols()).removeDuplicates(); repeats > 0)
        dataset.notes << Tr::tr("Genes that repeat an earlier name, and are kept apart: %1.").arg(repeats);
    if (const QStringList dates = datesAmong(dataset.features.symbols()); !dates.isEmpty()) {
        dataset.notes << Tr::tr("Gene names that a spreadsheet seems to have turned into dates: %1. They are kept as "
                                "they are, since 1-Mar may have been MARCH1 or MARC1. To get them back, export the "
                                "table again without passing it through a spreadsheet.")
                             .arg(someOf(dates));
    }
    if (const qsizetype repeats = repeatedIdCount(dataset); repeats > 0)
        dataset.notes << Tr::tr("Spots or cells that repeat an earlier id, and are kept apart: %1.").arg(repeats);
}

} // namespace

Dataset readSample(Source source, const OpenOptions& options, Unpacker& unpacker, Progress& progress,
                   const SectionPreview& onSection)
{
    std::optional<Tissue> tissue = readTissue(source, options, progress);
    if (tissue && unpacker.holds(tissue->section.originalImagePath))
        tissue->section.originalImagePath.clear();
    if (tissue && onSection)
        onSection(tissue->section);

    if (source.content == Content::Hdf5)
        source.matrixPath = unpacker.plain(source.matrixPath, progress);
    progress.beginStage(Tr::tr("Reading the counts"), 0.9);
    Counts counts = readCounts(source, options, progress);
    progress.beginStage(Tr::tr("Indexing the genes"), 1);
    Dataset dataset = datasetOf(std::move(counts), source.matrixPath, progress);
    dataset.name = source.name;
    dataset.simulated = source.simulated;
    dataset.notes = source.notes + dataset.notes;
    if (tissue && source.includesBackground)
        dropBackground(dataset, *tissue);
    if (tissue)
        setSection(dataset, *tissue);
    else
        adjustSections(dataset, options, progress);
    describe(dataset);
    noteContent(dataset);
    progress.advance(1);
    return dataset;
}

Dataset readAccessibility(const QString& path, Progress& progress)
{
    constexpr int tileSize = 500;
    const OpenOptions options{.path = path};
    Unpacker unpacker;
    Source source = recognise(options, unpacker, progress).front();
    if (source.content == Content::Hdf5)
        source.matrixPath = unpacker.plain(source.matrixPath, progress);
    Counts counts = source.content == Content::Fragments
                        ? countFragments(readFragments(source.matrixPath, progress), tileSize)
                        : readCounts(source, options, progress);
    if (!counts.featureTypes.isEmpty() && !counts.featureTypes.contains("Peaks", Qt::CaseInsensitive))
        throw InputError(path, Tr::tr("It has no peaks. Give the fragments, or a matrix of cells and peaks."));
    Dataset dataset = datasetOf(std::move(counts), path, progress, "Peaks");
    dataset.sourcePath = path;
    return dataset;
}

} // namespace tissuary
