#pragma once

#include "core/numerics/embedding/Graph.h"

namespace tissuary::branches {

/// With more cells, a sample is followed, and the others are placed by their nearest.
constexpr int mostFollowed = 4000;

/// Cells with their noise averaged out, and the ways between them.
struct Manifold {
    Manifold(const RowMatrix& scores, Workers& workers);

    /// The shortest ways from a cell, each step costing its length to that power, 1 or 2.
    struct Ways {
        Eigen::VectorXf costs;
        std::vector<int> previous;
    };
    Ways waysFrom(int cell, int power) const;
    /// A cell and its nearest, as many as make an end.
    std::vector<int> around(int cell) const;
    /// The members of a group, which is not empty, that lie among each other. Labels have strays.
    std::vector<int> bodyOf(const std::vector<int>& group) const;
    /// The middle of that body.
    int middleOf(const std::vector<int>& group) const;

    Graph affinities; ///< Among the cells as they were given.
    RowMatrix points;
    float noise = 0; ///< How far a cell usually lies from its point.
    Graph steps;     ///< Between near points, weighted by their distance. It is connected.
    Neighbours nearest;
    float widestGap = 0; ///< Between islands that had to be joined.
};

} // namespace tissuary::branches
