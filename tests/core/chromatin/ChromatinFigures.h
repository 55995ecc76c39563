#pragma once

#include "core/simulate/Reprogramming.h"
#include "tests/support/Figures.h"
#include "tests/support/Running.h"
#include "tests/support/Scratch.h"

namespace tissuary::testing {

/// A simulated study in its files.
struct ExportedStudy {
    explicit ExportedStudy(const ReprogrammingOptions& options);

    /// The settings that name its files, and then `more`.
    QVariantMap values(const QVariantMap& more = {}) const;

    Reprogramming truth;
    Scratch folder;
    DatasetPtr cells; ///< The fragments, opened with `day` and `true_time`.
};

/// A model of `study`, explained at NANOG, against the planted truth.
std::vector<Figure> plantedFigures(const ExportedStudy& study, const Result& result);
std::vector<Figure> yeastFigures(std::uint64_t seed);
std::vector<Figure> shiftFigures();
/// How well the two maps of paired Decipher part a late branch that only the chromatin shows.
std::vector<Figure> pairedFigures(const ReprogrammingOptions& options, int steps);

} // namespace tissuary::testing
