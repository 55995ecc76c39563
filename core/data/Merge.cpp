#include "core/data/Merge.h"

#include "core/data/Columns.h"
#include "core/data/Description.h"
#include "core/data/InputError.h"
#include "core/data/Subset.h"
#include "core/data/Tr.h"
#include "core/data/genes/Panels.h"
#include "core/data/genes/SharedGenes.h"

#include <algorithm>
#include <array>
#include <numeric>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace tissuary {
namespace {

constexpr QLatin1StringView sampleColumn("sample");

/// Gives `all` the scale that the parts share. Normalised values of several scales go onto the surest logarithmic one.
void chooseScale(Dataset& all, const std::vector<DatasetPtr>& parts)
{
    const Dataset& lead = *std::ranges::min(parts, {}, [](const DatasetPtr& part) {
        return std::pair(logFactorOf(part->scale) == 0, part->scaleIsAssumed);
    });
    all.scale = lead.scale;
    all.scaleIsAssumed = lead.scaleIsAssumed;
    for (const DatasetPtr& part : parts) {
        if (coarseKeyOf(part->scale) != coarseKeyOf(lead.scale)) {
            throw InputError(
                part->sourcePath,
                Tr::tr(
                    "The values of %1 are %2, but those of %3 are %4, and they cannot be compared. Give the raw counts "
                    "of every sample, or for bulk samples log2(TPM + 1) throughout.")
                    .arg(part->name, keywordOf(part->scale).title, lead.name, keywordOf(lead.scale).title));
        }
    }
}

/// Unset if the part's values can stay.
std::function<float(float)> conversionOf(const Dataset& part, ValueScale to)
{
    if (part.scale == to || part.scaleIsAssumed)
        return {};
    return [from = logFactorOf(part.scale), to = logFactorOf(to)](float value) {
        return static_cast<float>((from > 0 ? from * value : std::log1p(value)) / to);
    };
}

/// The part's notes under its name. What all parts say is said once.
QStringList notesOf(const std::vector<DatasetPtr>& parts, const SharedGenes& shared)
{
    QStringList notes;
    QStringList reduced;
    auto places = shared.places.begin();
    auto measured = shared.measured.begin();
    for (const DatasetPtr& part : parts) {
        for (const QString& note : part->notes) {
            const auto says = [&](const DatasetPtr& other) { return other->notes.contains(note); };
            notes << (std::ranges::all_of(parts, says) ? note : Tr::tr("%1: %2").arg(part->name, note));
        }
        const auto unseen = std::ranges::count(*places++, -1);
        const auto lacking = std::ranges::count(*measured++, false);
        if (unseen > lacking)
            notes << Tr::tr(
                "Some samples list only the genes that were seen in them. Their other genes count as zero.");
        if (lacking > 0)
            reduced << Tr::tr("%1 in %2").arg(QString::number(lacking), part->name);
        if (!part->embeddings.empty())
            notes << Tr::tr("The inputs' own embeddings were left out, since each has axes of its own.");
    }
    notes.removeDuplicates();
    if (!reduced.isEmpty()) {
        notes
            << Tr::tr(
                   "The samples have different panels of genes. Not measured: %1. Views show those as missing, and an analysis uses the genes that all of its samples have.")
                   .arg(someOf(reduced));
    }
    return notes;
}

/// Human and mouse symbols often differ in letter case alone, which makes them easy to merge by mistake.
QStringList notesOnPairing(const std::vector<DatasetPtr>& parts, const std::vector<std::vector<int>>& genes)
{
    QStringList notes;
    for (std::size_t part = 1; part < parts.size(); ++part) {
        int count = 0;
        QStringList renamed;
        std::pair<QString, QString> example;
        for (std::size_t gene = 0; gene < genes[part].size(); ++gene) {
            const QString ours = parts.front()->features.symbols().value(genes.front()[gene]);
            const QString theirs = parts[part]->features.symbols().value(genes[part][gene]);
            if (ours != theirs && ours.compare(theirs, Qt::CaseInsensitive) == 0 && count++ == 0)
                example = {theirs, ours};
            if (!ours.isEmpty() && !theirs.isEmpty() && Features::keyOf(ours) != Features::keyOf(theirs))
                renamed << theirs + " = " + ours;
        }
        if (!renamed.isEmpty())
            notes << Tr::tr("Genes of %1 that were paired by id or alias, under another name: %2 (%3).")
                         .arg(parts[part]->name, QString::number(renamed.size()), someOf(renamed));
        if (count > 0) {
            notes << Tr::tr("Genes of %1 that match those of %2 only if letter case is ignored: %3, such as %4 and %5. "
                            "If these are different species, such as mouse and human, a shared name does not make "
                            "genes orthologues: rename them by a table of orthologues, or open the samples apart.")
                         .arg(parts[part]->name, parts.front()->name, QString::number(count), example.first,
                              example.second);
        }
    }
    return notes;
}

/// Adds the part's ids, sections and samples. Its own samples stay apart if they are needed to tell its spots apart.
void appendObservations(const Dataset& part, Dataset& all, Column& samples)
{
    const Column* own = part.samples();
    if (own != nullptr && part.sections.size() < 2 && QStringList(part.ids).removeDuplicates() == 0)
        own = nullptr;
    const int firstCode = static_cast<int>(samples.categories.size());
    for (int row = 0; row < part.observationCount(); ++row)
        samples.codes.push_back(own == nullptr || own->codes[row] < 0 ? firstCode : firstCode + 1 + own->codes[row]);
    samples.categories << part.name;
    for (const QString& name : own == nullptr ? QStringList() : own->categories)
        samples.categories << part.name + '/' + name;
    for (Section section : part.sections) {
        section.name = own == nullptr ? part.name : part.name + '/' + section.name;
        for (int& observation : section.observations)
            observation += all.observationCount();
        all.sections.push_back(std::move(section));
    }
    all.ids += part.ids;
    all.simulated = all.simulated || part.simulated;
}

} // namespace

Dataset merged(std::vector<DatasetPtr> parts, Progress& progress)
{
    Dataset all;
    chooseScale(all, parts);
    const SharedGenes shared = sharedGenes(parts, progress);
    const std::vector<std::vector<int>>& genes = shared.places;
    if (std::ranges::all_of(parts, [&](const DatasetPtr& part) { return part->pooled == parts.front()->pooled; }))
        all.pooled = parts.front()->pooled;
    all.features = shared.features;
    all.featureAnnotations = rowsOf(parts.front()->featureAnnotations, genes.front());
    all.notes = notesOnPairing(parts, genes) + notesOf(parts, shared);

    Column samples = Column::ofCategories(sampleColumn, {}, {});
    std::vector<Table> annotations;
    std::vector<int> rowCounts;
    std::vector<MatrixPart> matrices;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const DatasetPtr part = std::move(parts[i]);
        matrices.push_back({.matrix = part->matrix, .features = genes[i], .convert = conversionOf(*part, all.scale)});
        if (matrices.back().convert)
            all.notes << Tr::tr("The values of %1 were turned into %2, as the others are.")
                             .arg(part->name, keywordOf(all.scale).title);
        appendObservations(*part, all, samples);
        annotations.push_back(part->annotations);
        rowCounts.push_back(part->observationCount());
    }
    all.matrix = gathered(std::move(matrices), progress);
#ifdef __GLIBC__
    // The parts' small blocks would stay with the process, where an analysis' large arrays cannot reuse them.
    malloc_trim(0);
#endif

    all.annotations = stacked(annotations, rowCounts);
    for (Column& column : all.annotations.columns) {
        if (column.name == sampleColumn) {
            column.name = freeName(all.annotations, "original_sample");
            all.notes << Tr::tr("The inputs' own column \"sample\" is now called \"%1\".").arg(column.name);
        }
    }
    std::vector<int> everyRow(all.ids.size());
    std::iota(everyRow.begin(), everyRow.end(), 0);
    all.annotations.columns.insert(all.annotations.columns.begin(), rowsOf(samples, everyRow));
    all.sampleColumn = sampleColumn;
    recordPanels(all, shared.measured, rowCounts);
    return all;
}

} // namespace tissuary
