#pragma once

#include "core/methods/Run.h"
#include "tests/support/Metrics.h"

namespace tissuary::testing {

/// A run of an analysis on simulated data, and how to score it against their truth.
struct Trial {
    RunRequest request;
    Metric size;
    std::function<Metric(const Result&)> accuracy;
};

/// For each command, what makes its trial at that many times the usual size.
const QHash<QString, std::function<Trial(int)>>& trials();

} // namespace tissuary::testing
