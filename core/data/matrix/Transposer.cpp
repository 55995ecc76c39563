#include "core/data/matrix/Transposer.h"

#include "core/data/matrix/MatrixBuilder.h"
#include "core/data/matrix/Spill.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <stdexcept>
#include <utility>
#include <variant>

namespace tissuary {
namespace {

/// A tile has this many observations and features at most, so a byte holds each.
constexpr int side = 256;

template <typename Value>
struct Entry {
    using Words = std::array<std::uint16_t, sizeof(Value) / 2>; ///< Unlike a float, it needs no padding before it.

    std::uint16_t place; ///< `side` times the feature, plus the observation.
    Words words;

    float value() const { return std::bit_cast<Value>(words); }
};

bool areSmallCounts(std::span<const float> values)
{
    std::uint32_t large = 0;
    for (const float value : values)
        large |= static_cast<std::uint32_t>(!(value < 1 << 16));
    return large == 0 && classifyValues(values) == ValueKind::Whole;
}

} // namespace

struct Transposer::Tile {
    int firstFeature;
    std::size_t size;
    std::variant<std::shared_ptr<const Entry<std::uint16_t>[]>, std::shared_ptr<const Entry<float>[]>> entries;
};

Transposer::Transposer(int observationCount)
    : m_observationCount(observationCount), m_bands((std::int64_t{observationCount} + side - 1) / side)
{
}

Transposer::~Transposer() = default;

std::int64_t Transposer::entriesPerStrip() const
{
    return MatrixBuilder::entriesPerBlock + (std::int64_t{2} * m_observationCount);
}

void Transposer::addStrip(int firstFeature, const CompressedRows& strip)
{
    std::uint32_t outside = 0;
    for (const std::uint32_t observation : strip.features)
        outside |= static_cast<std::uint32_t>(observation >= static_cast<std::uint32_t>(m_observationCount));
    if (outside != 0)
        throw std::invalid_argument("an observation is out of range");
    const auto dealRows = areSmallCounts(strip.values) ? &Transposer::deal<std::uint16_t> : &Transposer::deal<float>;
    const int rowCount = static_cast<int>(strip.offsets.size()) - 1;
    for (int row = 0; row < rowCount; row += side)
        (this->*dealRows)(firstFeature + row, strip, row, std::min(row + side, rowCount));
}

template <typename Value>
void Transposer::deal(int firstFeature, const CompressedRows& strip, int firstRow, int endRow)
{
    const std::int32_t* observations = strip.features.data();
    const float* values = strip.values.data();
    std::vector<std::size_t> sizes(m_bands.size());
    for (std::int64_t at = strip.offsets[firstRow], end = strip.offsets[endRow]; at < end; ++at)
        ++sizes[static_cast<std::uint32_t>(observations[at]) / side];
    std::vector<std::unique_ptr<Entry<Value>[]>> tiles(m_bands.size());
    std::vector<Entry<Value>*> next(m_bands.size());
    for (std::size_t band = 0; band < tiles.size(); ++band) {
        if (sizes[band] > 0)
            tiles[band] = std::make_unique_for_overwrite<Entry<Value>[]>(sizes[band]);
        next[band] = tiles[band].get();
    }
    for (int row = firstRow; row < endRow; ++row) {
        for (std::int64_t at = strip.offsets[row], end = strip.offsets[row + 1]; at < end; ++at) {
            const std::uint32_t observation = observations[at];
            *next[observation / side]++ = {static_cast<std::uint16_t>(((row - firstRow) * side) + (observation % side)),
                                           std::bit_cast<typename Entry<Value>::Words>(static_cast<Value>(values[at]))};
        }
    }
    const std::scoped_lock lock(m_mutex);
    for (std::size_t band = 0; band < tiles.size(); ++band) {
        if (sizes[band] > 0)
            m_bands[band].push_back({firstFeature, sizes[band], heldOrMapped(std::move(tiles[band]), sizes[band])});
    }
}

void Transposer::takeBlock(int block, CompressedRows& rows)
{
    std::vector<Tile> tiles = std::exchange(m_bands[block], {});
    std::ranges::sort(tiles, {}, &Tile::firstFeature);
    const auto forEachEntry = [&tiles](const auto& take) {
        for (const Tile& tile : tiles) {
            std::visit(
                [&take, first = tile.firstFeature, size = tile.size](const auto& entries) {
                    for (const auto entry : std::span(entries.get(), size))
                        take(entry.place % side, first + (entry.place / side), entry.value());
                },
                tile.entries);
        }
    };
    std::array<std::int64_t, side + 1> next{};
    forEachEntry([&next](int row, int, float) { ++next[row + 1]; });
    std::partial_sum(next.begin(), next.end(), next.begin());
    cutOffsets(next, 0, std::min(side, m_observationCount - (block * side)), rows);
    forEachEntry(
        [&next, features = rows.features.data(), values = rows.values.data()](int row, int feature, float value) {
            const std::int64_t at = next[row]++;
            features[at] = feature;
            values[at] = value;
        });
}

std::shared_ptr<const Matrix> transposedMatrix(const Matrix& matrix, const std::function<void(double)>& checkpoint)
{
    Transposer transposer(matrix.featureCount());
    CompressedRows rows;
    SparseRow row;
    for (int first = 0, end = 0; first < matrix.observationCount(); first = end) {
        checkpoint(0.5 * first / matrix.observationCount());
        rows = {};
        for (; end < matrix.observationCount() && rows.offsets.back() < transposer.entriesPerStrip(); ++end) {
            matrix.readRow(end, row);
            rows.features.insert(rows.features.end(), row.features.begin(), row.features.end());
            rows.values.insert(rows.values.end(), row.values.begin(), row.values.end());
            rows.offsets.push_back(std::ssize(rows.values));
        }
        transposer.addStrip(first, rows);
    }
    MatrixBuilder builder(matrix.observationCount(), transposer.blockCount());
    for (int block = 0; block < transposer.blockCount(); ++block) {
        checkpoint(0.5 + (0.5 * block / transposer.blockCount()));
        transposer.takeBlock(block, rows);
        builder.setBlock(block, rows);
    }
    return builder.finish();
}

} // namespace tissuary
