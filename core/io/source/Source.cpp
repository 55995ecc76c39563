#include "core/io/source/Source.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/io/source/Aggregation.h"
#include "core/io/source/FileNames.h"
#include "core/io/source/Folders.h"
#include "core/io/source/Layouts.h"
#include "core/io/source/Unpacker.h"

#include <QRegularExpression>
#include <algorithm>

namespace tissuary {
namespace {

using enum Layout::Holds;

constexpr int deepestNesting = 3;
constexpr QLatin1StringView imageEnding(R"(\.(png|jpe?g|tiff?)(\.gz)?)");

/// Where a sample's other files are to be looked for.
struct Surroundings {
    QDir folder;
    QString prefix; ///< A regular expression for how their names begin.
    bool alone;     ///< No other sample is here, so a file that names none is this one's.

    QString first(const QString& pattern) const { return entriesLike(folder, prefix + pattern).value(0); }
};

QString prefixPattern(const QString& prefix)
{
    return prefix.isEmpty() ? prefix : QRegularExpression::escape(prefix) + "[-_. ]+";
}

/// Space Ranger's `spatial` folder, which 10x Genomics and GEO hand out as an archive.
QString spatialFolder(const Surroundings& around, Unpacker& unpacker, Progress& progress)
{
    for (const QString& prefix : around.alone ? QStringList{around.prefix, {}} : QStringList{around.prefix}) {
        if (const QStringList found = entriesLike(around.folder, prefix + "spatial", QDir::Dirs); !found.isEmpty())
            return found.front();
    }
    const QString archive = around.first("spatial" + archiveEnding);
    return archive.isEmpty() ? archive : unpacker.unpack(archive, progress);
}

void addVisiumFiles(Source& source, const Surroundings& around, Unpacker& unpacker, Progress& progress)
{
    const QString spatial = spatialFolder(around, unpacker, progress);
    const auto find = [&](const QString& pattern) {
        if (!spatial.isEmpty()) {
            if (const QStringList own = entriesLike(spatial, "(" + around.prefix + ")?" + pattern); !own.isEmpty())
                return own.front();
            // Another prefix could be another sample's, unless the matrix has none.
            if (const QStringList any = entriesLike(spatial, ".*" + pattern);
                any.size() == 1 && around.prefix.isEmpty())
                return any.front();
        }
        // Visium HD keeps the images of all bin sizes in one place.
        if (binSizeOf(around.folder.dirName()) > 0)
            return entriesLike(parentOf(parentOf(around.folder)).filePath("spatial"), pattern).value(0);
        return around.first("(spatial[-_.])?" + pattern);
    };
    source.positionsPath = find(namesOf(SpotPositions));
    source.scaleFactorsPath = find(namesOf(ScaleFactors));
    source.hiresImagePath = find(namesOf(Hires));
    source.lowresImagePath = find(namesOf(Lowres));
    if (source.positionsPath.isEmpty() && !spatial.isEmpty()) {
        source.notes << Tr::tr("The spatial folder has no tissue_positions.csv, so the spots have no positions. Copy "
                               "that file there from Space Ranger's output.");
    }
}

void addShapeFiles(Source& source, const Surroundings& around)
{
    // Parquet is read sooner than text.
    const auto find = [&around](Layout::Holds holds) {
        const QStringList found = entriesLike(around.folder, around.prefix + namesOf(holds));
        return (found.filter(".parquet") + found).value(0);
    };
    source.outlinesPath = find(CellOutlines);
    source.nucleiPath = find(NucleusOutlines);
    source.transcriptsPath = find(Transcripts);
}

void addImagingFiles(Source& source, const Surroundings& around)
{
    constexpr double cosmxUmPerPx = 0.12028;
    source.positionsPath = around.first(namesOf(CellPositions));
    source.umPerUnit = 1;
    if (const QString fields = around.first(namesOf(FieldPositions)); !fields.isEmpty()) {
        source.positionsPath = fields;
        source.umPerUnit = cosmxUmPerPx;
        source.notes
            << Tr::tr(
                   "CosMx's tables give no pixel size, so the usual %L1 µm is assumed. Early runs had 0.18 or 0.168.")
                   .arg(cosmxUmPerPx);
    }
    if (source.positionsPath.isEmpty())
        source.notes << Tr::tr(
            "The cells have no positions. Put the instrument's table of cells beside them, such as cells.csv.gz or cell_metadata.csv.");
    addShapeFiles(source, around);
}

/// False unless the table is named as MERSCOPE's or CosMx's counts are.
bool addCellTableFiles(Source& source, const QFileInfo& table)
{
    const QRegularExpressionMatch match =
        QRegularExpression("^(.*?)[-_. ]*" + namesOf(CellCounts) + u'$', QRegularExpression::CaseInsensitiveOption)
            .match(table.fileName());
    if (match.hasMatch()) {
        addImagingFiles(source, {.folder = table.dir(), .prefix = prefixPattern(match.captured(1)), .alone = false});
        source.name = match.captured(1).isEmpty() ? sampleNameOfFolder(table.dir()) : match.captured(1);
    }
    return match.hasMatch();
}

/// Slide-seq's bead locations, or the selection file and the scan of first-generation ST.
void addTableFiles(Source& source, const QFileInfo& table)
{
    static const QRegularExpression role(R"([-_. ]*(MappedDGEForR|(matched[._])?digital_expression|stdata|counts?)$)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QString prefix = stemOf(table.filePath()).remove(role);
    const Surroundings around{.folder = table.dir(), .prefix = prefixPattern(prefix), .alone = false};
    source.positionsPath = around.first(namesOf(BeadPositions));
    if (!source.positionsPath.isEmpty())
        return;
    const QString selection = namesOf(Selection);
    source.positionsPath = around.first(selection);
    QStringList scans;
    if (!source.positionsPath.isEmpty()) {
        const bool alone = entriesLike(around.folder, ".*" + selection).size() == 1;
        scans = entriesLike(around.folder, QRegularExpression::escape(prefix) + "([-_. ].*)?" + imageEnding);
        if (scans.isEmpty() && alone)
            scans = entriesLike(around.folder, ".*" + imageEnding);
    } else if (around.folder.dirName() == u"ST-cnts") {
        const QDir study = parentOf(around.folder);
        source.positionsPath = entriesLike(study.filePath("ST-spotfiles"), around.prefix + selection).value(0);
        scans = entriesLike(study.filePath("ST-imgs/" + prefix.left(1) + '/' + prefix), ".*" + imageEnding);
    }
    if (scans.size() == 1)
        source.scanPath = scans.front();
}

/// Looks around `path`, which is the matrix or the archive that it came in.
void addSurroundings(Source& source, const QString& path, bool alone, Unpacker& unpacker, Progress& progress)
{
    const QString prefix = samplePrefix(path);
    const Surroundings around{
        .folder = QFileInfo(namedPart(path)).dir(), .prefix = prefixPattern(prefix), .alone = alone};
    source.name = prefix.isEmpty() ? sampleNameOfFolder(around.folder) : prefix;
    source.simulated = around.folder.exists(simulationLabel);
    source.includesBackground = isRawMatrix(path);
    if (namedPart(path).section(u'/', -1).contains(u"cell_feature_matrix", Qt::CaseInsensitive))
        addImagingFiles(source, around);
    else if (!addLibraries(source, around.folder))
        addVisiumFiles(source, around, unpacker, progress);
    if (namedPart(path).section(u'/', -1).contains(u"feature_cell_matrix", Qt::CaseInsensitive)) {
        addShapeFiles(source, around);
        source.positionsPath = source.outlinesPath;
        source.notes.clear();
    }
}

class Recogniser {
public:
    Recogniser(const OpenOptions& options, Unpacker& unpacker, Progress& progress)
        : m_options(&options), m_unpacker(&unpacker), m_progress(&progress)
    {
    }

    std::vector<Source> sourcesAt(const QString& path, int nesting)
    {
        const Findings findings = findMatrices(path, *m_options, *m_progress);
        m_choices.insert(m_choices.end(), findings.choices.begin(), findings.choices.end());
        QStringList folders;
        for (const QString& found : findings.paths)
            folders << QFileInfo(namedPart(found)).path();
        std::vector<Source> sources;
        for (qsizetype i = 0; i < findings.paths.size(); ++i) {
            for (Source& source : sourcesIn(findings.paths[i], folders.count(folders[i]) == 1, nesting)) {
                source.notes = findings.notes + source.notes;
                for (const auto& [other, reason] : findings.passedOver.values(findings.paths[i]))
                    source.passedOver.push_back({.name = other, .role = SurveyedPart::Role::LeftOut, .reason = reason});
                sources.push_back(std::move(source));
            }
        }
        const bool unnamed = samplePrefix(findings.paths.front()).isEmpty();
        if (const QFileInfo folder(path); sources.size() == 1 && folder.isDir() && unnamed)
            sources.front().name = sampleNameOfFolder(QDir::cleanPath(folder.absoluteFilePath()));
        return sources;
    }

    bool offered(QString OpenOptions::* setting) const
    {
        return std::ranges::count(m_choices, setting, &OpenChoice::setting) > 0;
    }

private:
    std::vector<Source> sourcesIn(const QString& file, bool alone, int nesting)
    {
        Source source;
        source.content = contentOf(file);
        source.matrixPath = file;
        if (source.content == Content::Archive)
            return sourcesInArchive(file, alone, nesting);
        if (source.content == Content::Table && addCellTableFiles(source, QFileInfo(file)))
            return {source};
        if (source.content == Content::Table)
            addTableFiles(source, QFileInfo(file));
        // AnnData, loom and R bring their own positions, and fragments have none.
        const bool selfContained = source.content >= Content::Zarr || isNamed(file, R"(.*\.(h5ad|h5mu|loom)(\.gz)?)");
        if (!selfContained && source.positionsPath.isEmpty())
            addSurroundings(source, file, alone && source.content != Content::Table, *m_unpacker, *m_progress);
        if (selfContained || source.content == Content::Table)
            source.name = selfContained ? stemOf(file) : sampleNameOfTable(file);
        return {source};
    }

    std::vector<Source> sourcesInArchive(const QString& archive, bool alone, int nesting)
    {
        if (nesting == deepestNesting) {
            throw InputError(archive, Tr::tr("Archives lie more than %1 deep in one another. Unpack them yourself, and "
                                             "open the folder.")
                                          .arg(deepestNesting));
        }
        std::vector<Source> sources = sourcesAt(m_unpacker->unpack(archive, *m_progress), nesting + 1);
        if (sources.size() == 1 && sources.front().positionsPath.isEmpty() && hasMatrixName(archive))
            addSurroundings(sources.front(), archive, alone, *m_unpacker, *m_progress);
        return sources;
    }

    const OpenOptions* m_options;
    Unpacker* m_unpacker;
    Progress* m_progress;
    std::vector<OpenChoice> m_choices;
};

} // namespace

SampleSurvey surveyOf(const Source& source, const OpenOptions& options)
{
    using Role = SurveyedPart::Role;
    SampleSurvey survey{.name = source.name};
    const auto addFirst = [&survey](Role role, QStringList paths) {
        if (paths.removeAll(QString()); !paths.isEmpty())
            survey.parts.push_back({.name = paths.front(), .role = role});
    };
    const auto addTissue = [&](const Source& tissue) {
        addFirst(Role::Positions, {options.positionsPath, tissue.positionsPath});
        for (const QString& path : {tissue.outlinesPath, tissue.nucleiPath, tissue.transcriptsPath})
            addFirst(Role::Positions, {path == tissue.positionsPath ? QString() : path});
        addFirst(Role::ScaleFactors, {tissue.scaleFactorsPath});
        addFirst(Role::Image, {options.imagePath, tissue.hiresImagePath, tissue.lowresImagePath, tissue.scanPath});
    };
    addFirst(Role::Values, {source.matrixPath});
    addFirst(Role::Annotation, {source.aggregationPath});
    addTissue(source);
    std::ranges::for_each(source.libraries, addTissue);
    std::ranges::copy(source.passedOver, std::back_inserter(survey.parts));
    return survey;
}

std::vector<Source> recognise(const OpenOptions& options, Unpacker& unpacker, Progress& progress)
{
    Recogniser recogniser(options, unpacker, progress);
    std::vector<Source> sources = recogniser.sourcesAt(options.path, 0);
    const bool hdf5 = std::ranges::count(sources, Content::Hdf5, &Source::content) > 0;
    const auto refuseIf = [&](bool unusable, const QString& message) {
        if (unusable)
            throw InputError(options.path, message);
    };
    refuseIf(!options.layer.isEmpty() && !hdf5 && sources.front().content != Content::Zarr &&
                 sources.front().content != Content::RObject,
             Tr::tr("It has no layers, as AnnData and loom files do. Leave the layer out."));
    refuseIf(!options.genome.isEmpty() && !hdf5 && !recogniser.offered(&OpenOptions::genome),
             Tr::tr("It has no genomes to choose from. Leave the genome out."));
    refuseIf(!options.binSize.isEmpty() && !recogniser.offered(&OpenOptions::binSize),
             Tr::tr("It has no bin sizes to choose from. Open the folder that holds binned_outputs, or leave the bin "
                    "size out."));
    refuseIf(sources.size() > 1 && !(options.positionsPath + options.imagePath).isEmpty(),
             Tr::tr("It holds several samples, but positions and an image belong to one. Use a sample sheet."));
    return sources;
}

} // namespace tissuary
