#pragma once

#include "core/methods/common/Phenotypes.h"
#include "core/methods/dragonnfruit/Windows.h"

namespace tissuary::dragonnfruit {

/// Cells as points.
struct States {
    RowMatrix points;              ///< Distances between them find a cell's neighbours.
    std::vector<int> components{}; ///< If the points are principal components of RNA, which ones.
};

/// From the embedding that the input names, from its RNA, or else by LSI of the peaks that are learnt from. Pooled
/// fragments have one point. Throws InputError or Cancelled.
States statesOf(const AnalysisInput& input, const Opened& opened, const Windows& windows, int length, Workers& workers,
                Progress& progress);

/// Where the cells would lie if they did not express that feature. The states came from RNA.
RowMatrix pointsWithout(const AnalysisInput& input, const std::vector<int>& observations,
                        const std::vector<int>& components, int feature, Workers& workers,
                        const Checkpoint& checkpoint);

/// Cells that stand for the others: the one nearest to the centre of each of at most `count` groups.
struct Landmarks {
    std::vector<int> cells;
    std::vector<int> nearest; ///< For each cell, a place in `cells`.
};
Landmarks landmarksOf(const RowMatrix& points, int count, Workers& workers);

/// For each of `cells`, which are its nearest, itself included: a twentieth of all, but from 10 to 500.
std::vector<std::vector<bool>> neighbourhoodsOf(const RowMatrix& points, const std::vector<int>& cells,
                                                Workers& workers, const Checkpoint& checkpoint = unwatched);
float depthOf(const std::vector<bool>& members, const Eigen::VectorXf& depths);

} // namespace tissuary::dragonnfruit
