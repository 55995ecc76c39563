#pragma once

#include "core/io/genome/MotifReader.h"
#include "core/methods/dragonnfruit/Trained.h"

namespace tissuary::dragonnfruit {

/// What planting motifs in shuffled peaks does.
struct Activity {
    QStringList names; ///< Of the motifs that do most, the strongest first.
    RowMatrix effects; ///< Landmarks x those: the change in log accessibility.
    Table motifs;      ///< All of them.
    Table footprints;  ///< The change in the log profile around the strongest, each in the state in which it does most.
};

Activity activityOf(const Trained& model, const std::vector<Motif>& motifs, Workers& workers,
                    const Checkpoint& checkpoint = unwatched);

/// The effect of two motifs at each gap, in the state in which they do most together, beside the sum of their own
/// effects.
Table spacingOf(const Trained& model, const Motif& first, const Motif& second, Workers& workers,
                const Checkpoint& checkpoint = unwatched);

} // namespace tissuary::dragonnfruit
