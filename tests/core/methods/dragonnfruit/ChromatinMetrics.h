#pragma once

#include "core/simulate/Reprogramming.h"
#include "tests/support/Metrics.h"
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
std::vector<Metric> plantedMetrics(const ExportedStudy& study, const Result& result);
std::vector<Metric> yeastMetrics(std::uint64_t seed);
std::vector<Metric> shiftMetrics();
/// How well the two maps of paired Decipher part a late branch that only the chromatin shows.
std::vector<Metric> pairedMetrics(const ReprogrammingOptions& options, int steps);

} // namespace tissuary::testing
