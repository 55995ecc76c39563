#pragma once

#include "core/data/Slide.h"
#include "core/methods/Analysis.h"
#include "core/regions/Region.h"

namespace tissuary {

/// `regions` and `class`.
std::vector<Parameter> regionParameters(const QString& help, bool revisable);

/// Those of the input's regions that lie on that section and have the class or name that it asks for. Throws
/// InputError.
std::vector<Region> chosenRegions(const AnalysisInput& input, const Section& section);

/// The sharpest picture of a section.
struct Picture {
    std::shared_ptr<const Slide> slide; ///< Null if it has none.
    Affine toFullRes;
};

/// It may open a file, within the current stage. Throws InputError.
Picture pictureOf(const Section& section, Progress& progress);

} // namespace tissuary
