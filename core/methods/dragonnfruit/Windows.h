#pragma once

#include "core/methods/dragonnfruit/GenomeData.h"
#include "core/methods/dragonnfruit/Net.h"

namespace tissuary::dragonnfruit {

/// How far training moves a peak's window to either side.
constexpr int jitter = 32;

/// The parts of the genome that are learnt from, and those that are held out. No window of the first reads a base of
/// the second.
struct Windows {
    std::vector<Window> peaks;
    std::vector<Window> background; ///< Outside all peaks.
    std::vector<Window> heldPeaks;
    std::vector<Interval> heldOut; ///< By key and start, and apart from each other.
};

/// From the input's peaks and held-out regions, or else from the study alone. Throws InputError or Cancelled.
Windows chooseWindows(const AnalysisInput& input, const GenomeData& study, const Size& size, QStringList& warnings,
                      Progress& progress);

/// Whether at most a tenth of them are unknown.
bool areKnown(const Bases& bases);

} // namespace tissuary::dragonnfruit
