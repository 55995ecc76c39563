#pragma once

#include "core/methods/a2sign/Factors.h"

namespace tissuary::a2sign {

struct Component {
    int round = 0;
    int column = 0;          ///< Of its round's factors.
    double clusterIndex = 0; ///< Over how many clusters it spreads.
    double subjectIndex = 0; ///< Likewise.
    double robustness = 0;   ///< That, as a share of the subjects in which its top cluster was seen.
    bool kept = false;
    std::vector<int> members{};
};

struct Round {
    std::vector<int> clusters; ///< Those that were still in the tensor.
    Factors factors;
};

/// The rounds from one start, each of which takes the clusters of its sparse and robust components out of the tensor.
struct Recursion {
    std::vector<Round> rounds;
    std::vector<Component> components;
    Eigen::ArrayXXd together; ///< Clusters x clusters: 1 for those of one group.
};

struct Consensus {
    std::vector<int> groups;  ///< For each cluster, the first cluster of its group.
    Eigen::ArrayXXd together; ///< How often two clusters were in one group.
    Recursion typical;        ///< The one that agrees best with that.
    std::vector<int> features;
};

/// Joins the clusters that are collinear from at least half of the starts.
Consensus regroup(const Tensor& tensor, const Features& features, int starts, std::uint64_t seed, int threads,
                  const Checkpoint& checkpoint = unwatched);

} // namespace tissuary::a2sign
