#pragma once

#include "core/numerics/embedding/Neighbours.h"
#include <QStringList>

namespace tissuary::celligner {

/// What the nearest labelled samples say of each sample.
struct Calls {
    std::vector<int> labels;   ///< The commonest among them; a tie goes to the first in the alphabet.
    Eigen::VectorXf votes;     ///< Its share of them.
    Eigen::VectorXf distances; ///< Their mean.
    Neighbours nearest;        ///< Rows of the points. A labelled sample is not among its own.
};

/// `labels` has a code into `levels` for each labelled row of `points`, of which there are two or more, and otherwise
/// -1.
Calls callsOf(const RowMatrix& points, const std::vector<int>& labels, const QStringList& levels, Workers& workers,
              const Checkpoint& checkpoint = unwatched);

/// For each sample, the cosine between its `profile` and the mean profile of its nearest labelled samples.
Eigen::VectorXf resemblanceOf(const RowMatrix& profiles, const Calls& calls);

} // namespace tissuary::celligner
