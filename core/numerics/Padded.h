#pragma once

#include "core/numerics/Dense.h"
#include "core/numerics/Kernels.h"

#include <memory>

namespace tissuary {

/// Zeros whose rows are padded to whole vectors, and start with a line of the processor's cache.
class Padded {
public:
    Padded() = default;
    Padded(Eigen::Index rows, Eigen::Index columns)
        : m_rows(rows), m_columns(columns), m_numbers((rows * width()) + (lineBytes / sizeof(float)))
    {
    }
    explicit Padded(const RowMatrix& matrix) : Padded(matrix.rows(), matrix.cols()) { values() = matrix; }

    Eigen::Index width() const
    {
        return (m_columns + kernels::widthMultiple - 1) / kernels::widthMultiple * kernels::widthMultiple;
    }

    /// Null if there are no rows.
    float* row(Eigen::Index index)
    {
        void* start = m_numbers.data();
        std::size_t room = m_numbers.size() * sizeof(float);
        return m_rows == 0 ? nullptr : static_cast<float*>(std::align(lineBytes, 0, start, room)) + (index * width());
    }

    std::span<float> paddedRow(Eigen::Index index) { return {row(index), static_cast<std::size_t>(width())}; }

    Eigen::Map<RowMatrix, 0, Eigen::OuterStride<>> values()
    {
        return {row(0), m_rows, m_columns, Eigen::OuterStride<>(width())};
    }

private:
    static constexpr std::size_t lineBytes = 64;

    Eigen::Index m_rows = 0;
    Eigen::Index m_columns = 0;
    std::vector<float> m_numbers;
};

} // namespace tissuary
