#pragma once

#include "core/methods/starfysh/Spots.h"
#include "core/numerics/embedding/Consensus.h"

namespace tissuary::starfysh {

struct HubOptions {
    std::optional<int> count{};      ///< Unset, it is chosen from the data.
    std::optional<int> neighbours{}; ///< How many each spot is averaged over. Unset, it is chosen from the data.
    bool batchCorrection = true;
    /// The states of a tumour or an epithelium, whose genes differ between clones and between patients. With any, spots
    /// are grouped by their shares and their total counts, and not by their expression.
    std::vector<int> epithelium{};
    std::uint64_t seed = 1;
};

struct Hubs {
    Consensus consensus;
    int neighbours = 0;
    bool spatial = true;  ///< False if spots have positions, but neighbours are no more alike than others.
    bool distinct = true; ///< False if the spots differ by no more than noise.
};

/// Groups spots whose surroundings are alike. Fewer are found than asked for if the spots do not differ enough.
Hubs findHubs(const Counts& counts, const std::vector<Placement>& sections, const std::vector<int>& samples,
              const RowMatrix& shares, const HubOptions& options, Workers& workers,
              const Checkpoint& checkpoint = unwatched);

/// The same for single cells, by the types around them. `types` has a column for each, which is 1 for its cells.
Hubs findNiches(const RowMatrix& types, const std::vector<Placement>& sections, const HubOptions& options,
                Workers& workers, const Checkpoint& checkpoint);

enum class HubClass : std::uint8_t { Intratumoral, Peritumoral, Stromal };

/// Each spot's total over that which a tenth of its sample's spots reach. Tumour is rich in RNA, and stroma and fat are
/// poor.
Eigen::VectorXf relativeDepths(const Eigen::VectorXf& totals, const std::vector<int>& samples);

/// Hubs x columns.
RowMatrix meansByHub(const RowMatrix& values, const std::vector<int>& hubs);

/// A hub is intratumoral if `tumour`, a share for each spot, is on average a quarter and half that of the richest hub,
/// and it has a fifth of that hub's tumour RNA by the spots' `depths`: in sparse tissue, what has leaked from a tumour
/// nearby is a large share. Another is peritumoral if a third of its spots touch such a hub, or if it has that much RNA
/// and half that share. Empty if no hub is intratumoral.
std::vector<HubClass> classifyHubs(const std::vector<int>& hubs, const Eigen::VectorXf& tumour,
                                   const Eigen::VectorXf& depths, const Tissue& tissue);

} // namespace tissuary::starfysh
