#pragma once

#include <cstdint>
#include <memory>
#include <vector>

namespace tissuary {

/// The stored entries of one observation, by ascending feature.
struct SparseRow {
    std::vector<std::int32_t> features;
    std::vector<float> values;
};

/// Observations x features, immutable and safe to read from several threads. The storage is hidden.
class Matrix {
public:
    Matrix() = default;
    Matrix(const Matrix&) = delete;
    Matrix& operator=(const Matrix&) = delete;
    virtual ~Matrix() = default;

    virtual int observationCount() const = 0;
    virtual int featureCount() const = 0;
    virtual std::int64_t nonZeroCount() const = 0;

    /// Replaces the content of `row`. Pass the same one again and again to save allocations.
    virtual void readRow(int observation, SparseRow& row) const = 0;
    /// One value an observation, zeros included.
    virtual std::vector<float> featureValues(int feature) const = 0;
    /// The sum of each observation's values.
    virtual const std::vector<double>& totals() const = 0;
};

/// Compressed rows: observation i owns the entries from `offsets[i]` up to `offsets[i + 1]`.
struct CompressedRows {
    int featureCount = 0;
    std::vector<std::int64_t> offsets{0};
    std::vector<std::int32_t> features;
    std::vector<float> values;
};

/// Sorts each row, adds up repeated entries and drops zeros. Counts then take three or four bytes each.
/// Throws std::invalid_argument if the arrays contradict each other or a value is not finite.
std::shared_ptr<const Matrix> makeMatrix(CompressedRows rows);

enum class ValueKind : std::uint8_t { Whole, Fractional, Signed };

/// Signed if any value is negative, and otherwise fractional if any is not whole.
ValueKind classifyValues(const Matrix& matrix);

} // namespace tissuary
