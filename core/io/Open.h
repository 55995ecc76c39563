#pragma once

#include "core/data/Dataset.h"
#include "core/data/Progress.h"

namespace tissuary {

enum class GenesIn : std::uint8_t { Rows, Columns };

/// What to open. Only `path` is needed; the rest adds to, or overrides, what is found there.
struct OpenOptions {
    QString path;
    QString positionsPath{};
    QString imagePath{};
    std::optional<double> imageScale{};      ///< Image pixels for each unit of the positions.
    std::optional<double> micronsPerPixel{}; ///< Microns for each unit of the positions.
    std::optional<GenesIn> genesIn{};        ///< For a count table. Unset means to judge by the names.
    QString layer{};      ///< Which matrix of an AnnData or loom file. Empty means the raw counts, wherever they are.
    QString genome{};     ///< Which genome of a 10x Genomics file that has several.
    QString binSize{};    ///< Which bins of Visium HD, in microns.
    QString droplets{};   ///< `all` keeps the empty droplets of an unfiltered matrix. Empty means to call cells.
    QString sampleName{}; ///< Empty means the name of the file or folder.
    QStringList annotationPaths{}; ///< Tables to join on the ids.
    QString aliasesPath{};         ///< HGNC's table of old symbols and aliases, or a GTF file.
    QStringList where{};           ///< `COLUMN=VALUE`: keeps only the observations that match.
    QStringList corrections{};     ///< To the description of the whole, as `correct` takes them.
    QStringList columns{};         ///< `NAME=values` or `NAME=left-out`, for the columns of a count table.
    bool asRecords =
        false; ///< A table with no expression values, such as a time course: every column is an annotation.
};

struct SampleSurvey;
using Survey = std::vector<SampleSurvey>;

/// Gets the image and the spots under the tissue, with no `observations`, before the counts are read.
using SectionPreview = std::function<void(const Section&)>;

/// Reads any input that holds expression values, recognised by its content. A folder, archive or sheet of several
/// samples becomes one data set. Throws InputError or Cancelled.
DatasetPtr openDataset(const OpenOptions& options, Progress& progress, const SectionPreview& onSection = {});

/// Several inputs as one data set, keyed by sample and id, with the genes that all of them list. Tables of annotations
/// and conditions that all inputs name apply to the whole. `onSection` gets the first section only, and `survey` what
/// was followed.
DatasetPtr openDatasets(const std::vector<OpenOptions>& inputs, Progress& progress,
                        const SectionPreview& onSection = {}, Survey* survey = nullptr);

/// Opens a table with a row for each sample: `sample`, `path`, options, and any other columns as annotations.
/// `shared` holds the options for which a row has none.
DatasetPtr openSampleSheet(const QString& path, Progress& progress, const OpenOptions& shared = {},
                           Survey* survey = nullptr);

} // namespace tissuary
