#pragma once

#include "core/data/matrix/Matrix.h"

#include <span>

namespace tissuary {

struct MatrixBlock;

/// Makes a matrix from blocks of consecutive observations, so that a reader never holds all its input at once.
class MatrixBuilder {
public:
    /// A block of this many entries stays in the processor's cache while it is checked and packed.
    static constexpr std::int64_t entriesPerBlock = 1 << 16;
    /// Sorting takes memory for each feature, so a wider matrix is a std::invalid_argument.
    static constexpr int mostFeatures = 1 << 26;

    MatrixBuilder(int featureCount, int blockCount);
    MatrixBuilder(const MatrixBuilder&) = delete;
    MatrixBuilder& operator=(const MatrixBuilder&) = delete;
    ~MatrixBuilder();

    /// Takes the content of `rows` as `makeMatrix` does, and leaves them fit only for reuse as a buffer.
    /// Several threads may each set blocks of their own.
    void setBlock(int block, CompressedRows& rows);
    /// As `setBlock`, for one more block after the last. For one thread.
    void appendBlock(CompressedRows& rows);
    /// Call once, after the last block.
    std::shared_ptr<const Matrix> finish();

private:
    int m_featureCount;
    std::vector<MatrixBlock> m_blocks;
};

/// The first row of each block of about `entries` entries, and then the number of rows.
/// Throws std::invalid_argument unless the offsets start at 0 and never fall.
std::vector<int> blockStarts(std::span<const std::int64_t> offsets,
                             std::int64_t entries = MatrixBuilder::entriesPerBlock);

/// Gives `block` the offsets of the rows from `firstRow` up to `endRow`, and room for their entries.
void cutOffsets(std::span<const std::int64_t> offsets, int firstRow, int endRow, CompressedRows& block);

/// The rows of one after those of another, in the same storage. Null unless a builder made each, with as many features.
std::shared_ptr<const Matrix> sharingRows(const std::vector<const Matrix*>& matrices);

/// As for a matrix that holds these values.
ValueKind classifyValues(std::span<const float> values);

} // namespace tissuary
