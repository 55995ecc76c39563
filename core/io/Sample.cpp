#include "core/io/Sample.h"

#include "core/data/Columns.h"
#include "core/data/InputError.h"
#include "core/data/Subset.h"
#include "core/data/Tr.h"
#include "core/io/MatrixMarket.h"
#include "core/io/arrays/TreeCounts.h"
#include "core/io/source/Unpacker.h"
#include "core/io/tables/CountTable.h"
#include "core/io/tables/GeneNames.h"
#include "core/io/tissue/Tissue.h"

#include "core/data/Description.h"
#include "core/io/droplets/CellCalling.h"
#include "core/io/genome/Fragments.h"
#include "core/io/genome/Transcripts.h"
#include "core/io/r/RCounts.h"
#include "core/io/source/Aggregation.h"
#include "core/io/tissue/CellFiles.h"
#include "core/io/tissue/Molecules.h"
#include <QRegularExpression>
#include <QSet>
#include <algorithm>

namespace tissuary {
namespace {

Counts readCounts(const Source& source, const OpenOptions& options, SampleSurvey& survey, Progress& progress)
{
    if (source.content == Content::RObject)
        return readRCounts(source.matrixPath, options.layer, progress);
    if (source.content == Content::Hdf5 || source.content == Content::Zarr)
        return readTreeCounts(source.matrixPath, options, progress);
    if (source.content == Content::MatrixMarket)
        return readMatrixMarket(source.matrixPath, progress);
    if (source.content == Content::Fragments) {
        Counts counts = countFragments(readFragments(source.matrixPath, progress));
        counts.featureAnnotations = {{Column::ofTexts(chromosomeColumn, counts.symbols)}};
        return counts;
    }
    return readCountTable(source.matrixPath, options, survey, progress);
}

void keepOnTissue(Dataset& dataset, const std::vector<int>& kept)
{
    if (const auto dropped = dataset.observationCount() - std::ssize(kept); dropped > 0 && !kept.empty()) {
        dataset = *subset(std::make_shared<Dataset>(dataset), kept);
        dataset.notes << Tr::tr("This is a raw matrix. Spots beside the tissue left out: %1.").arg(dropped);
    }
}

void dropBackground(Dataset& dataset, const Tissue& tissue)
{
    const std::vector<int> matches = matchPositions(dataset.ids, tissue.positions);
    std::vector<int> kept;
    for (int observation = 0; observation < dataset.observationCount(); ++observation) {
        if (matches[observation] < 0 || tissue.positions[matches[observation]].inTissue)
            kept.push_back(observation);
    }
    keepOnTissue(dataset, kept);
}

/// CELLxGENE and scanpy keep the spots on bare glass, and mark them.
void dropMarkedBackground(Dataset& dataset)
{
    const Column* marks = dataset.annotations.find("in_tissue");
    std::vector<int> kept;
    for (int row = 0; marks != nullptr && row < marks->size(); ++row) {
        if (!QStringList{"0", "false"}.contains(marks->text(row), Qt::CaseInsensitive))
            kept.push_back(row);
    }
    keepOnTissue(dataset, kept);
}

void dropEmptyDroplets(Dataset& dataset, const Source& source, const Progress& progress)
{
    static const QRegularExpression barcode("[ACGT]{8}");
    // Other files with labels or positions hold what someone has chosen already.
    const bool bare = dataset.annotations.columns.empty() && dataset.ids.front().contains(barcode);
    if (!dataset.sections.empty() || !(source.includesBackground || bare) ||
        !looksUnfiltered(dataset.matrix->totals(), source.includesBackground) ||
        classifyValues(*dataset.matrix) != ValueKind::Whole)
        return;
    const std::vector<int> cells = callCells(*dataset.matrix, progress);
    if (cells.empty()) {
        dataset.notes << Tr::tr(
            "The matrix is unfiltered, but no droplet stands out from the empty ones as a cell would. All were kept.");
        return;
    }
    dataset.notes
        << Tr::tr(
               "The matrix is unfiltered. Droplets that hold a cell, by the test of emptyDrops: %L1 of %L2. The others were left out.")
               .arg(cells.size())
               .arg(dataset.observationCount());
    dataset = *subset(std::make_shared<Dataset>(dataset), cells);
}

/// `expected` is how many of the observations should lie in it.
Section sectionOf(Dataset& dataset, const Tissue& tissue, qsizetype expected)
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
    if (const auto missing = expected - std::ssize(section.observations); missing > 0) {
        dataset.notes << Tr::tr("Spots with no position, which are not drawn on the tissue: %1 of %2.")
                             .arg(QString::number(missing), QString::number(expected));
    }
    return section;
}

void addLibrarySections(Dataset& dataset, const Source& source, const OpenOptions& options, Progress& progress)
{
    for (const Source& library : source.libraries) {
        const std::optional<Tissue> tissue = readTissue(library, options, progress);
        if (!tissue)
            continue;
        if (source.includesBackground)
            dropBackground(dataset, *tissue);
        const auto own = std::ranges::count_if(
            dataset.ids, [&library](const QString& id) { return id.endsWith(library.barcodeSuffix); });
        Section section = sectionOf(dataset, *tissue, own);
        dataset.sections.push_back(std::move(section));
    }
    dataset.notes.removeDuplicates();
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
    if (const QString first = dataset.features.symbols().value(0); first.startsWith(u"ENSMUSG"))
        dataset.notes << Tr::tr(
            "Mouse genes are found by symbol, and these have only ids. Add a GTF file, by dropping it on the window or with --aliases.");
    else if (first.contains(QRegularExpression("^ENS[A-Z]*T\\d{6}")))
        dataset.notes << Tr::tr(
            "These are transcripts. To sum them to genes, add a GTF file, by dropping it on the window or with --aliases.");
    if (const qsizetype repeats = repeatedIdCount(dataset); repeats > 0)
        dataset.notes << Tr::tr("Spots or cells that repeat an earlier id, and are kept apart: %1.").arg(repeats);
}

void settleSections(Dataset& dataset, const Unpacker& unpacker, Progress& progress)
{
    static const QRegularExpression bin(R"(s_\d+um_\d)");
    for (Section& section : dataset.sections) {
        section.squares = dataset.ids[section.observations.front()].contains(bin);
        if (unpacker.holds(section.transcriptsPath)) {
            section.transcripts = moleculesOf(section, progress);
            section.transcriptsPath.clear();
        }
    }
}

} // namespace

Dataset readSample(Source source, const OpenOptions& options, Unpacker& unpacker, Progress& progress,
                   const SectionPreview& onSection, SampleSurvey& survey)
{
    std::optional<Tissue> tissue = source.libraries.empty() ? readTissue(source, options, progress) : std::nullopt;
    if (tissue && unpacker.holds(tissue->section.originalImagePath))
        tissue->section.originalImagePath.clear();
    if (tissue && onSection)
        onSection(tissue->section);

    if (source.content == Content::Hdf5)
        source.matrixPath = unpacker.plain(source.matrixPath, progress);
    progress.beginStage(Tr::tr("Reading the counts"), source.content == Content::RObject ? 0.7 : 0.9);
    Counts counts = readCounts(source, options, survey, progress);
    const std::optional<ValueScale> scale = counts.scale;
    progress.beginStage(Tr::tr("Indexing the genes"), 1);
    Dataset dataset = datasetOf(std::move(counts), source.matrixPath, progress);
    dataset.name = source.name;
    dataset.simulated = source.simulated;
    dataset.notes = source.notes + dataset.notes;
    if (!source.libraries.empty()) {
        addSamples(dataset, source);
        addLibrarySections(dataset, source, options, progress);
    }
    dropMarkedBackground(dataset);
    if (tissue && source.includesBackground)
        dropBackground(dataset, *tissue);
    if (tissue)
        dataset.sections = {sectionOf(dataset, *tissue, dataset.ids.size())};
    else
        adjustSections(dataset, options, progress);
    if (tissue && options.positionsPath.isEmpty())
        addCellFiles(source, dataset, progress);
    settleSections(dataset, unpacker, progress);
    if (options.droplets != u"all")
        dropEmptyDroplets(dataset, source, progress);
    if (const std::optional<QHash<QString, GeneName>> genes = genesInGencodeNames(dataset.features))
        renameGenes(dataset, *genes, progress);
    describe(dataset);
    if (!dataset.sections.empty() &&
        (dataset.sections.front().outlines || source.umPerUnit || scale == ValueScale::Intensities))
        dataset.pooled = false;
    if (scale) {
        dataset.scale = *scale;
        dataset.scaleIsAssumed = false;
    }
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
    SampleSurvey survey;
    Counts counts = source.content == Content::Fragments
                        ? countFragments(readFragments(source.matrixPath, progress), tileSize)
                        : readCounts(source, options, survey, progress);
    if (!counts.featureTypes.isEmpty() && !counts.featureTypes.contains("Peaks", Qt::CaseInsensitive))
        throw InputError(path, Tr::tr("It has no peaks. Give the fragments, or a matrix of cells and peaks."));
    Dataset dataset = datasetOf(std::move(counts), path, progress, "Peaks");
    dataset.sourcePath = path;
    return dataset;
}

} // namespace tissuary
