#pragma once

#include "core/io/source/Content.h"
#include "core/io/source/Survey.h"

namespace tissuary {

class Unpacker;

/// A file of this name marks the folder that holds it as simulated.
constexpr QLatin1StringView simulationLabel("SIMULATED.txt");

/// The files of one sample. A part that is absent has an empty path.
struct Source {
    Content content = Content::Table; ///< Never an archive.
    QString name;                     ///< The sample's.
    QString matrixPath;
    bool includesBackground = false; ///< A raw matrix, with the spots beside the tissue.
    bool simulated = false;

    QString positionsPath;
    std::optional<double> umPerUnit; ///< Of the positions of single cells.
    QString outlinesPath;
    QString nucleiPath;
    QString transcriptsPath;
    QString scaleFactorsPath;
    QString hiresImagePath;
    QString lowresImagePath;
    QString scanPath; ///< An image that lies with the counts, and may or may not be at the scale of the positions.
    QStringList notes;
    std::vector<SurveyedPart> passedOver; ///< Files beside the matrix that are not read.

    // Of a run that `aggr` has pooled.
    QString aggregationPath;
    std::vector<Source> libraries; ///< Their names and the files of their tissue.
    QString barcodeSuffix;         ///< What the barcodes of such a library end with.
};

/// The files that are read for it, and those that are not.
SampleSurvey surveyOf(const Source& source, const OpenOptions& options);

/// Finds the samples in or around `options.path`, at least one. Advances the current stage. Throws InputError.
std::vector<Source> recognise(const OpenOptions& options, Unpacker& unpacker, Progress& progress);

} // namespace tissuary
