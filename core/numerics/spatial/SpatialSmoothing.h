#pragma once

#include "core/numerics/embedding/Pca.h"
#include "core/numerics/spatial/Plane.h"

namespace tissuary {

/// Points of one plane, such as the spots of a section.
struct PlacedRows {
    std::vector<int> rows; ///< Of the values that the functions below take.
    PlanePoints points;    ///< One for each of `rows`.
};

/// Rows x rows, symmetric: times values, it gives about the mean of each row's six nearest neighbours, itself left out.
/// Rows that lie in no plane have none.
SparseRows neighbourAverager(const std::vector<PlacedRows>& planes, int rowCount, Workers& workers);

/// The scores of the rows of a centred `matrix` on the axes along which neighbours agree most.
RowMatrix spatialComponents(const Operand& matrix, const SparseRows& averager, const PcaOptions& options,
                            Workers& workers, const Checkpoint& checkpoint = unwatched);

/// Whether neighbours agree in any column of `values` far more than by chance.
bool hasSpatialPattern(const RowMatrix& values, const SparseRows& averager, Workers& workers);

/// The largest number of neighbours, from 4 to 200, whose mean predicts a row about as well as any number does.
int bestNeighbourCount(const RowMatrix& values, const std::vector<PlacedRows>& planes, Workers& workers);

/// Each row averaged over about that many `neighbours`. Those that differ from it count less, so the border between two
/// territories does not become a third. Rows of no `weights` take from their neighbours and give nothing.
RowMatrix smoothedWithinBorders(const RowMatrix& values, const Eigen::VectorXf& weights, const PlanePoints& points,
                                int neighbours, Workers& workers);

} // namespace tissuary
