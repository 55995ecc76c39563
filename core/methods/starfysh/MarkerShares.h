#pragma once

#include "core/methods/starfysh/Spots.h"

namespace tissuary::starfysh {

/// How far a state is bound to its markers.
enum class Role : std::uint8_t {
    Marked, ///< Its share is held to that of its markers.
    Tumour, ///< It differs between patients, so it takes what the markers of the others leave.
    Absent, ///< It keeps no counts but those of its markers.
};

/// What the markers say before anything is fitted.
struct MarkerShares {
    Markers markers;
    std::vector<Role> roles;
    RowMatrix shares; ///< Spots x states.
};

/// Every state has a marker. `tumour` lists the states that make up the tumour, if any do.
MarkerShares sharesFromMarkers(const Counts& counts, const Markers& markers, const std::vector<int>& tumour,
                               Workers& workers);

} // namespace tissuary::starfysh
