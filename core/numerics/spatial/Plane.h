#pragma once

#include "core/numerics/embedding/Neighbours.h"

#include <Eigen/Core>
#include <vector>

namespace tissuary {

/// A row for each point: x, then y.
using PlanePoints = Eigen::Matrix<double, Eigen::Dynamic, 2, Eigen::RowMajor>;

/// For each point, its neighbours in ascending order. Links are mutual, and no point is its own neighbour.
using Adjacency = std::vector<std::vector<int>>;

Adjacency neighboursWithin(const PlanePoints& points, double radius);

/// The six or eight points around each one of a lattice with this pitch. Scattered points reach further, up to about
/// three pitches, until they have four neighbours on average.
Adjacency touchingNeighbours(const PlanePoints& points, double pitch);

/// A row for each of `points`: the `count` nearest of `targets`, or all if there are fewer. A point that is among the
/// targets is its own nearest.
Neighbours nearestInPlane(const PlanePoints& points, const PlanePoints& targets, int count, Workers& workers);

/// From each of `points` to the nearest of `targets`, of which there is at least one.
Eigen::VectorXd distancesToNearest(const PlanePoints& points, const PlanePoints& targets);

} // namespace tissuary
