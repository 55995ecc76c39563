#include "core/io/Open.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/io/MatrixMarket.h"
#include "core/io/hdf5/Hdf5Counts.h"
#include "core/io/tables/CountTable.h"
#include "core/io/tissue/Tissue.h"

#include <algorithm>

namespace tissuary {
namespace {

Counts readCounts(const Source& source, const OpenOptions& options, Progress& progress)
{
    switch (source.format) {
    case Source::Format::TenxHdf5:
        return readHdf5Counts(source.matrixPath, options, progress);
    case Source::Format::MatrixMarket:
        return readMatrixMarket(source.matrixPath, progress);
    case Source::Format::Table:
        break;
    }
    return readCountTable(source.matrixPath, options.genesIn, progress);
}

void dropBackground(Counts& counts, const Tissue& tissue)
{
    std::vector<bool> keep;
    for (const int match : matchPositions(counts.ids, tissue.positions))
        keep.push_back(match < 0 || tissue.positions[match].inTissue);
    if (const auto dropped = std::ranges::count(keep, false); dropped > 0 && dropped < std::ssize(keep)) {
        counts.notes << Tr::tr("This is a raw matrix. Spots beside the tissue left out: %1.").arg(dropped);
        keepObservations(counts, keep);
    }
}

void addSection(Dataset& dataset, const Tissue& tissue)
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
    dataset.notes += tissue.notes;
    if (const auto missing = std::ranges::count(matches, -1); missing > 0) {
        dataset.notes << Tr::tr("Spots with no position, which are not drawn on the tissue: %1 of %2.")
                             .arg(QString::number(missing), QString::number(matches.size()));
    }
    dataset.sections.push_back(std::move(section));
}

void noteContent(Dataset& dataset)
{
    if (dataset.simulated)
        dataset.notes << Tr::tr("These data are simulated.");
    if (const qsizetype repeats = QStringList(dataset.features.symbols()).removeDuplicates(); repeats > 0)
        dataset.notes << Tr::tr("Genes that repeat an earlier name, and are kept apart: %1.").arg(repeats);
    if (const qsizetype repeats = QStringList(dataset.ids).removeDuplicates(); repeats > 0)
        dataset.notes << Tr::tr("Spots or cells that repeat an earlier id, and are kept apart: %1.").arg(repeats);
    if (dataset.valueKind == ValueKind::Normalised)
        dataset.notes << Tr::tr("The values have fractions, so they are normalised and not raw counts.");
    if (dataset.valueKind == ValueKind::Scaled)
        dataset.notes << Tr::tr("Some values are negative, so they are scaled and not raw counts.");
}

} // namespace

DatasetPtr openDataset(const OpenOptions& options, Progress& progress,
                       const std::function<void(const Section&)>& onSection)
{
    const Source source = recognise(options.path);
    const std::optional<Tissue> tissue = readTissue(source, options, progress);
    if (tissue && onSection)
        onSection(tissue->section);

    progress.beginStage(Tr::tr("Reading the counts"), 0.9);
    Counts counts = readCounts(source, options, progress);
    progress.beginStage(Tr::tr("Indexing the genes"), 1);
    checkCounts(counts, source.matrixPath);
    keepGeneExpression(counts);
    if (tissue && source.includesBackground)
        dropBackground(counts, *tissue);

    auto dataset = std::make_shared<Dataset>();
    dataset->name = source.name;
    dataset->sourcePath = QDir::cleanPath(QFileInfo(options.path).absoluteFilePath());
    dataset->simulated = source.simulated;
    dataset->ids = counts.ids;
    dataset->notes = source.notes + counts.notes;
    if (tissue)
        addSection(*dataset, *tissue);
    dataset->features = Features(counts.symbols, counts.featureIds);
    progress.advance(0.3);
    dataset->matrix = makeMatrix(std::move(counts.rows));
    progress.advance(0.8);
    dataset->valueKind = classifyValues(*dataset->matrix);
    noteContent(*dataset);
    progress.advance(1);
    return dataset;
}

} // namespace tissuary
