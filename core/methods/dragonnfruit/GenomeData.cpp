#include "core/methods/dragonnfruit/GenomeData.h"

#include "core/data/Columns.h"
#include "core/data/Tr.h"
#include "core/io/source/Content.h"
#include "core/io/tables/Ids.h"
#include "core/methods/dragonnfruit/Bias.h"
#include "core/numerics/Statistics.h"
#include <QFileInfo>
#include <QRegularExpression>

namespace tissuary::dragonnfruit {
namespace {

constexpr int fewestCells = 20;
constexpr int widestShift = 12;

QStringList fragmentPaths(const AnalysisInput& input)
{
    QStringList paths = input.values["fragments"].toStringList();
    if (paths.isEmpty()) {
        paths = input.dataset->inputPaths;
        paths.removeIf(
            [](const QString& path) { return !QFileInfo(path).isFile() || contentOf(path) != Content::Fragments; });
    }
    if (paths.isEmpty())
        throw InputError(
            input.dataset->source(),
            Tr::tr(
                "These are not ATAC fragments, or their file has moved. Open a fragments file, or name the one that goes with these cells (--fragments)."));
    std::ranges::transform(paths, paths.begin(),
                           [](const QString& path) { return QFileInfo(path).absoluteFilePath(); });
    return paths;
}

/// For each of a file's barcodes, its cell or -1.
std::vector<int> cellsOf(const Sources& sources, int file, const QStringList& barcodes)
{
    std::vector<int> cells(barcodes.size(), sources.barcodes.isEmpty() ? 0 : -1);
    const std::vector<int> places = matchIds(sources.barcodes, barcodes);
    for (int cell = 0; cell < std::ssize(places); ++cell) {
        if (places[cell] >= 0 && (sources.files[cell] < 0 || sources.files[cell] == file))
            cells[places[cell]] = cell;
    }
    return cells;
}

/// Moves a file's fragments into the study. Returns how many belong to no cell.
std::int64_t absorb(GenomeData& study, Fragments& fragments, const Sources& sources, int file, const Progress& progress)
{
    const std::vector<int> cells = cellsOf(sources, file, fragments.barcodes);
    const Shift shift = sources.shifts[file];
    std::int64_t strays = 0;
    for (auto& [key, own] : fragments.contigs) {
        progress.throwIfCancelled();
        if (!study.genome.contains(key))
            continue;
        strays += static_cast<std::int64_t>(
            std::erase_if(own, [&cells](const Fragment& fragment) { return cells[fragment.cell] < 0; }));
        for (Fragment& fragment : own) {
            const int first = fragment.start + shift.start;
            fragment = {.start = first,
                        .cell = static_cast<std::uint32_t>(cells[fragment.cell]),
                        .length = static_cast<std::uint32_t>(
                            std::clamp(fragment.end() + shift.end - first, 0, Fragment::longest))};
        }
        std::vector<Fragment>& all = study.fragments[key];
        if (all.empty())
            all.swap(own);
        std::ranges::inplace_merge(all, all.insert(all.end(), own.begin(), own.end()), {}, &Fragment::start);
        own = std::vector<Fragment>();
        study.names.insert(key, fragments.names[key]);
    }
    return strays;
}

void checkAgainstGenome(const Fragments& fragments, const Genome& genome, const QString& path, QStringList& warnings)
{
    QStringList unknown;
    std::int64_t unplaced = 0;
    std::int64_t placed = 0;
    std::int64_t beyond = 0;
    for (const auto& [key, own] : fragments.contigs) {
        if (const auto contig = genome.find(key); contig != genome.end()) {
            placed += std::ssize(own);
            beyond += own.end() - std::ranges::lower_bound(own, contig->second.end(), {}, &Fragment::start);
        } else {
            unknown << fragments.names[key];
            unplaced += std::ssize(own);
        }
    }
    if (100 * beyond > placed)
        throw InputError(
            path,
            Tr::tr(
                "%L1 of %L2 fragments lie past the ends of its chromosomes, so this is the wrong genome. Give the one that the reads were aligned to.")
                .arg(beyond)
                .arg(placed));
    if (beyond > 0)
        warnings << Tr::tr("Fragments left out for lying past the end of their chromosome: %L1.").arg(beyond);
    if (unplaced > 0)
        warnings << Tr::tr("Fragments left out for lying on chromosomes that the genome lacks: %L1 (%2).")
                        .arg(unplaced)
                        .arg(someOf(unknown));
}

/// Adds it to the table of shifts.
Shift shiftOf(const AnalysisInput& input, const Fragments& fragments, const QString& path, Opened& opened,
              QStringList& warnings)
{
    constexpr double clear = 5;
    constexpr int ample = 1000;
    const FoundShift found = detectShift(fragments.contigs, opened.study.genome, widestShift);
    Shift shift = found.shift;
    if (input.values.contains("shift")) {
        const QRegularExpressionMatch typed =
            QRegularExpression(R"(^\s*([-+]?\d+)[,;/\s]+([-+]?\d+)\s*$)").match(input.values["shift"].toString());
        shift = {.start = typed.captured(1).toInt(), .end = typed.captured(2).toInt()};
        if (!typed.hasMatch() || std::max(std::abs(shift.start), std::abs(shift.end)) > widestShift)
            throw InputError(Tr::tr("\"%1\" is not a shift. Give two whole numbers from -12 to 12, such as 4,-5.")
                                 .arg(input.values["shift"].toString()));
    } else if (found.patchy) {
        throw InputError(
            opened.sources.genome,
            Tr::tr(
                "The ends of the fragments in %1 show the sequence preference of Tn5 in only parts of it, so this seems to be another release of the genome. Give the one that the reads were aligned to, or set the shift yourself (--shift 0,0).")
                .arg(QFileInfo(path).fileName()));
    } else if (found.clarity < clear && found.positions >= ample) {
        throw InputError(
            opened.sources.genome,
            Tr::tr(
                "The ends of the fragments in %1 show no sequence preference of Tn5 in it, so this seems to be the wrong genome. Give the one that the reads were aligned to, or set the shift yourself (--shift 0,0).")
                .arg(QFileInfo(path).fileName()));
    } else if (found.clarity < clear) {
        shift = {};
        warnings
            << Tr::tr(
                   "Too few fragments of %1 have sequence to tell their Tn5 shift, or the genome is wrong. They were taken as shifted already.")
                   .arg(QFileInfo(path).fileName());
    }
    // Cell Ranger gives every sample's file the same name.
    const QString name = QFileInfo(path).fileName();
    const auto isNamesake = [&name](const QString& other) { return QFileInfo(other).fileName() == name; };
    opened.shifts.columns[0].texts << (std::ranges::count_if(opened.sources.fragments, isNamesake) > 1 ? path : name);
    opened.shifts.columns[1].numbers.push_back(shift.start);
    opened.shifts.columns[2].numbers.push_back(shift.end);
    opened.shifts.columns[3].numbers.push_back(found.clarity);
    return shift;
}

void listCells(const Dataset& dataset, Opened& opened)
{
    if (dataset.observationCount() < fewestCells)
        return;
    Sources& sources = opened.sources;
    const Column* samples = dataset.samples();
    const bool bySample = samples != nullptr && samples->categories.size() == sources.fragments.size();
    if (!bySample && QStringList(dataset.ids).removeDuplicates() > 0)
        throw InputError(
            dataset.source(),
            Tr::tr("Some barcodes occur in several samples. Give one fragments file for each sample, in their order."));
    sources.barcodes = dataset.ids;
    sources.files = bySample ? samples->codes.items() : std::vector<int>(dataset.ids.size(), -1);
    opened.observations = indices(dataset.observationCount());
}

/// Sets the depths, and drops the cells that have no fragment.
void keepFilledCells(const Dataset& dataset, Opened& opened, QStringList& warnings)
{
    Sources& sources = opened.sources;
    Eigen::VectorXd depths = Eigen::VectorXd::Zero(sources.cellCount());
    for (const auto& [key, own] : opened.study.fragments) {
        for (const Fragment& fragment : own)
            depths[fragment.cell] += 2;
    }
    opened.depths = depths.cast<float>();
    const auto empty = std::erase_if(opened.observations, [&depths](int cell) { return depths[cell] == 0; });
    if (empty == 0)
        return;
    if (std::ssize(opened.observations) < fewestCells)
        throw InputError(
            sources.fragments.front(),
            Tr::tr(
                "Its barcodes match only %1 of the cells, which have ids such as \"%2\". Give the fragments of these cells.")
                .arg(QString::number(opened.observations.size()), dataset.ids.front()));
    warnings << Tr::tr("Cells left out for having no fragment: %L1.").arg(empty);
    std::vector<std::uint32_t> places(depths.size());
    for (std::uint32_t cell = 0; cell < opened.observations.size(); ++cell) {
        places[opened.observations[cell]] = cell;
        sources.barcodes[cell] = dataset.ids[opened.observations[cell]];
        sources.files[cell] = sources.files[opened.observations[cell]];
    }
    sources.barcodes.resize(std::ssize(opened.observations));
    sources.files.resize(opened.observations.size());
    opened.depths = depths(opened.observations).cast<float>();
    for (auto& [key, own] : opened.study.fragments) {
        for (Fragment& fragment : own)
            fragment.cell = places[fragment.cell];
    }
}

} // namespace

Bases GenomeData::bases(const Window& window, int length, int flank) const
{
    const auto contig = genome.find(window.contig);
    return contig != genome.end() ? contig->second.bases(window.start - flank, length + (2 * flank))
                                  : Bases(length + (2 * flank), unknownBase);
}

Eigen::RowVectorXf GenomeData::insertions(const Window& window, int length, const std::vector<bool>& members) const
{
    Eigen::RowVectorXf counts = Eigen::RowVectorXf::Zero(length);
    forEachInsertion(window, length,
                     [&](int place, int cell) { counts[place] += members.empty() || members[cell] ? 1 : 0; });
    return counts;
}

Opened openStudy(const AnalysisInput& input, QStringList& warnings, Progress& progress)
{
    Opened opened;
    Sources& sources = opened.sources;
    sources.genome = QFileInfo(input.values["genome"].toString()).absoluteFilePath();
    sources.fragments = fragmentPaths(input);
    listCells(*input.dataset, opened);
    std::vector<Fragments> files;
    QSet<QString> keys;
    for (const QString& path : std::as_const(sources.fragments)) {
        progress.beginStage(Tr::tr("Reading the fragments"), 0.6 * static_cast<double>(files.size() + 1) /
                                                                 static_cast<double>(sources.fragments.size()));
        for (const auto& [key, own] : files.emplace_back(readFragments(path, progress)).contigs)
            keys << key;
        warnings << files.back().notes;
    }
    progress.beginStage(Tr::tr("Reading the genome"), 0.9);
    opened.study.genome = readGenome(sources.genome, keys, progress);
    progress.beginStage(Tr::tr("Detecting the Tn5 shift"), 1);
    opened.shifts = {{Column::ofTexts("file", {}), Column::ofNumbers("start", {}), Column::ofNumbers("end", {}),
                      Column::ofNumbers("clarity", {})}};
    std::int64_t strays = 0;
    for (int file = 0; file < std::ssize(files); ++file) {
        checkAgainstGenome(files[file], opened.study.genome, sources.genome, warnings);
        sources.shifts.push_back(shiftOf(input, files[file], sources.fragments[file], opened, warnings));
        strays += absorb(opened.study, files[file], sources, file, progress);
    }
    keepFilledCells(*input.dataset, opened, warnings);
    if (strays > 0)
        warnings << Tr::tr("Fragments left out for a barcode that matches no cell: %L1.").arg(strays);
    return opened;
}

GenomeData readStretch(const Sources& sources, const Interval& stretch, Progress& progress)
{
    GenomeData study;
    study.genome = readGenome(sources.genome, stretch, progress);
    for (int file = 0; file < sources.fragments.size(); ++file) {
        Fragments fragments = readFragments(sources.fragments[file], progress, stretch);
        absorb(study, fragments, sources, file, progress);
    }
    return study;
}

} // namespace tissuary::dragonnfruit
