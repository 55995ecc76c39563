#pragma once

#include "core/data/Dataset.h"
#include "core/data/Progress.h"
#include "core/io/output/OutputFolder.h"

namespace tissuary {

struct SimulationRequest {
    QString directory;
    int size = 0;
    std::uint64_t seed = 1;
    int threads = 0;
};

/// A kind of made-up study, which can be written in its usual formats with its truth.
struct Simulation {
    QString kind;
    int usualSize = 0;
    int leastSize = 0;
    int mostSize = 0;
    void (*write)(const SimulationRequest&, Progress&) = nullptr;
};

const std::vector<Simulation>& simulations();

/// Writes `names` into `directory` through `write`, all or none, with a label that says they are simulated.
/// Throws InputError or Cancelled.
void writeSimulated(const QString& directory, const QStringList& names, const Progress& progress,
                    const std::function<void(OutputFolder&)>& write);

} // namespace tissuary
