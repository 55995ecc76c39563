#pragma once

#include "core/numerics/Dense.h"

namespace tissuary::branches {

/// A stretch between two branch points, or between one and the root or an end.
struct Segment {
    std::vector<int> ends; ///< Those that it leads to.
    int parent = -1;
    float last = 1; ///< The time at which it branches.
};

/// The segments to the ends come first, in their order, and the trunk last.
class Tree {
public:
    /// `arrivals` has the time at which each end's own cells begin.
    Tree(const Eigen::VectorXf& times, const RowMatrix& fates, const Eigen::VectorXf& arrivals);

    const std::vector<Segment>& segments() const { return m_segments; }
    int segmentOf(float time, const Eigen::RowVectorXf& fates) const;
    /// Whether `segment` is `later`, or lies on the way to it.
    bool leadsTo(int segment, int later) const;
    /// Where a diagram draws each segment, from 0 to 1.
    std::vector<float> heights() const;

private:
    std::vector<Segment> m_segments;
};

} // namespace tissuary::branches
