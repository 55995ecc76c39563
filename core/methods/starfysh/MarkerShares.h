#pragma once

#include "core/methods/starfysh/Spots.h"

namespace tissuary::starfysh {

/// How far a state is bound to its markers.
enum class Role : std::uint8_t {
    Marked,      ///< Its share is held to that of its markers.
    Unconfirmed, ///< So is this one's, but its markers agree no more than random genes, as those of a rare type may.
    Absent,      ///< It keeps no counts but those of its markers.
    Unexplained, ///< It has no markers, and takes what the others may not.
};

/// What the markers say before anything is fitted. The last state is Unexplained.
struct MarkerShares {
    Markers markers;
    std::vector<Role> roles;
    RowMatrix shares; ///< Spots x states.
    /// Spots x states: 1 where a state takes what the markers of the others leave, and is not held to its own.
    RowMatrix takesRest;
    Eigen::RowVectorXf credit; ///< For each state, as by MarkerEvidence::credit.
    RowMatrix floors;          ///< Samples x states: the least share of a state's RNA that its markers must hold.
};

/// A state whose genes differ between patients, such as a tumour.
struct Epithelium {
    int state = 0;
    float counted = 1; ///< The fraction of its listed markers that the data have counts for.
};

/// For each spot, the share of its counts that states with these `amounts` (spots x states, each on a scale of its own)
/// do not account for, against the spots that they account for best. Unset if there is no clear gap.
std::optional<Eigen::VectorXf> remainderOf(const Counts& counts, const RowMatrix& amounts);

/// Every state but the last has a marker. `epithelia` take the remainder in the `samples` where it expresses their
/// markers, and Unexplained takes it in the others.
MarkerShares sharesFromMarkers(const Counts& counts, const std::vector<int>& samples, const Markers& markers,
                               const std::vector<Epithelium>& epithelia, Workers& workers);

} // namespace tissuary::starfysh
