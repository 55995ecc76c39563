#pragma once

#include "core/methods/starfysh/Spots.h"

#include <optional>

namespace tissuary::starfysh {

struct Hubs {
    std::vector<int> ofSpot; ///< Numbered from 0 by falling size. No hub is empty.
    std::vector<int> sizes;
    RowMatrix composition; ///< Hubs x states: the mean shares.
};

/// Groups spots whose surroundings have like shares and like expression. Without a `count`, it is the one from 4 to 10
/// that parts the spots most clearly. Fewer are found if the spots do not differ enough.
Hubs findHubs(const Counts& counts, const Tissue& tissue, const RowMatrix& shares, std::optional<int> count,
              std::uint64_t seed, Workers& workers, const Checkpoint& checkpoint = unwatched);

enum class HubClass : std::uint8_t { Intratumoral, Peritumoral, Stromal };

/// A hub is intratumoral if `tumour`, a share for each spot, is on average at least half of that in the richest hub,
/// and a quarter. Another is peritumoral if a third of its spots touch such a hub, or if it has half as much tumour as
/// that.
std::vector<HubClass> classifyHubs(const Hubs& hubs, const Eigen::VectorXf& tumour, const Tissue& tissue);

} // namespace tissuary::starfysh
