#pragma once

#include "core/methods/celligner/Cohorts.h"
#include "core/numerics/Solvers.h"

namespace tissuary::celligner {

/// A sample of each of two data sets, by its row in its own.
struct Pair {
    int reference = 0;
    int target = 0;
};

/// The samples that are each among the other's nearest: a target's `references` and a reference's `targets`.
/// Ordered by target.
std::vector<Pair> mutualPairs(const RowMatrix& reference, const RowMatrix& target, int references, int targets,
                              Workers& workers, const Checkpoint& checkpoint = unwatched);

/// Clusters of the rows, from 0. A few rows form one.
std::vector<int> clustersOf(const MatrixView& values, std::uint64_t seed, Workers& workers,
                            const Checkpoint& checkpoint = unwatched);

/// A data set's values, and the cluster of each row.
struct Clustered {
    MatrixView values;
    std::vector<int> clusters;
};

/// For each gene, the moderated F across the clusters; with one cluster, its variance.
Eigen::VectorXf moderatedF(const Clustered& data);

/// The axes along which the target varies within its clusters most beyond what the reference does.
SymmetricEigen contrastiveAxes(const Clustered& target, const Clustered& reference, int count, Workers& workers,
                               const Checkpoint& checkpoint = unwatched);
/// `axes` has a column of unit length for each.
void removeAxes(Eigen::Ref<RowMatrix> values, const RowMatrix& axes, Workers& workers);

struct Correction {
    int pairs = 0;
    int anchors = 0;
};

/// Moves the target onto the reference by Marioni's correction, with pairs found on `genes`.
Correction correct(Eigen::Ref<RowMatrix> target, const MatrixView& reference, const std::vector<int>& genes,
                   int references, Workers& workers, const Checkpoint& checkpoint = unwatched);

struct MnnFit {
    SymmetricEigen removed;
    std::vector<Correction> corrections; ///< Of the labelled data set, then of the third and later ones.
};

/// All of Celligner 1, in place on centred logs. The second data set stays, and the others move to it.
MnnFit alignByNeighbours(Cohorts& cohorts, int axisCount, std::uint64_t seed, Workers& workers,
                         const Checkpoint& checkpoint = unwatched);

} // namespace tissuary::celligner
