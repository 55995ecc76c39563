#pragma once

#include "core/data/Dataset.h"
#include "core/methods/starfysh/Spots.h"

namespace tissuary::starfysh {

struct Sections {
    std::vector<Placement> placements;
    /// For each spot of the data set; NaN where they were not counted. Empty if they were counted nowhere.
    std::vector<double> nuclei;
};

/// Where the spots lie.
std::vector<Placement> placementsOf(const Dataset& dataset);

/// Where the spots lie and, `withImages`, what they look like. Adds to `warnings` what kept an image from being used.
Sections readSections(const Dataset& dataset, bool withImages, QStringList& warnings, Workers& workers,
                      const Checkpoint& checkpoint);

/// The sample of each spot, numbered from 0. Spots of no sample form one of their own.
std::vector<int> samplesOf(const Dataset& dataset);

} // namespace tissuary::starfysh
