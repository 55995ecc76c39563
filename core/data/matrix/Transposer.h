#pragma once

#include "core/data/matrix/Matrix.h"

#include <functional>
#include <mutex>

namespace tissuary {

/// Turns entries that arrive feature by feature into blocks for a MatrixBuilder. It deals them into bands of
/// observations and then sorts each band, so that neither step writes to more places than the processor's cache holds.
class Transposer {
public:
    explicit Transposer(int observationCount);
    Transposer(const Transposer&) = delete;
    Transposer& operator=(const Transposer&) = delete;
    ~Transposer();

    /// How many entries a strip should have, for them to be stored compactly.
    std::int64_t entriesPerStrip() const;
    /// The rows of `strip` are the features from `firstFeature` on. Several threads may add strips, in any order.
    /// Throws std::invalid_argument if an observation is out of range.
    void addStrip(int firstFeature, const CompressedRows& strip);

    int blockCount() const { return static_cast<int>(m_bands.size()); }
    /// After the last strip, moves a block into `rows`. Several threads may each take blocks of their own.
    void takeBlock(int block, CompressedRows& rows);

private:
    struct Tile;
    template <typename Value>
    void deal(int firstFeature, const CompressedRows& strip, int firstRow, int endRow);

    int m_observationCount;
    std::mutex m_mutex;
    std::vector<std::vector<Tile>> m_bands;
};

/// Swaps the axes. `checkpoint` is told how much is done.
std::shared_ptr<const Matrix> transposedMatrix(const Matrix& matrix, const std::function<void(double)>& checkpoint);

} // namespace tissuary
