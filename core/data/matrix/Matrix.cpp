#include "core/data/matrix/Matrix.h"

#include "core/data/matrix/MatrixBuilder.h"
#include "core/data/matrix/Spill.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <numeric>
#include <stdexcept>
#include <utility>
#include <variant>

namespace tissuary {

/// Consecutive observations, in the narrowest types that hold them exactly.
struct MatrixBlock {
    template <typename T>
    using Array = std::shared_ptr<const T[]>;

    std::vector<std::int64_t> offsets{0};
    std::variant<Array<std::uint16_t>, Array<std::int32_t>> features;
    std::variant<Array<std::uint8_t>, Array<std::uint16_t>, Array<float>> values;
    std::vector<double> totals;
    ValueKind kind = ValueKind::Whole;

    int rowCount() const { return static_cast<int>(offsets.size()) - 1; }

    /// Calls `action(features, values)` with pointers of the stored types.
    template <typename Action>
    void visit(const Action& action) const
    {
        std::visit([&](const auto& indices, const auto& numbers) { action(indices.get(), numbers.get()); }, features,
                   values);
    }
};

namespace {

void require(bool condition, const char* fault)
{
    if (!condition)
        throw std::invalid_argument(fault);
}

void checkOffsets(std::span<const std::int64_t> offsets)
{
    require(!offsets.empty() && offsets.front() == 0 && std::ranges::is_sorted(offsets), "row offsets fall");
}

void checkLengths(const CompressedRows& rows)
{
    checkOffsets(rows.offsets);
    require(rows.offsets.back() == std::ssize(rows.values) && rows.features.size() == rows.values.size(),
            "row offsets do not match the stored values");
}

struct Survey {
    bool hasZero = false;
    bool isFinite = true;
    ValueKind kind = ValueKind::Whole;
    std::uint32_t usedBits = 0; ///< Of counts: no smaller than the largest, and with the same highest bit.
};

/// Free of branches, so that the compiler vectorises it.
Survey survey(std::span<const float> values)
{
    constexpr float wholeFrom = 1 << 23; // Adding it rounds a smaller number, and leaves that in the low bits.
    std::uint32_t zero = 0;
    std::uint32_t infinite = 0;
    std::uint32_t negative = 0;
    std::uint32_t fraction = 0;
    std::uint32_t usedBits = 0;
    for (const float value : values) {
        const float size = std::abs(value);
        const float shifted = size + wholeFrom;
        zero |= static_cast<std::uint32_t>(value == 0);
        infinite |= static_cast<std::uint32_t>(!(size <= std::numeric_limits<float>::max()));
        negative |= static_cast<std::uint32_t>(value < 0);
        fraction |=
            static_cast<std::uint32_t>(shifted - wholeFrom != size) & static_cast<std::uint32_t>(size < wholeFrom);
        usedBits |= std::bit_cast<std::uint32_t>(shifted) ^ std::bit_cast<std::uint32_t>(wholeFrom);
    }
    const ValueKind ifPositive = fraction != 0 ? ValueKind::Fractional : ValueKind::Whole;
    return {.hasZero = zero != 0,
            .isFinite = infinite == 0,
            .kind = negative != 0 ? ValueKind::Signed : ifPositive,
            .usedBits = usedBits};
}

/// Whether the features of every row are in range and strictly ascending.
bool isInOrder(const CompressedRows& rows)
{
    const std::int32_t* features = rows.features.data();
    for (std::size_t row = 1; row < rows.offsets.size(); ++row) {
        const std::int64_t begin = rows.offsets[row - 1];
        const std::int64_t end = rows.offsets[row];
        if (begin == end)
            continue;
        std::uint32_t falls = 0;
        for (std::int64_t at = begin + 1; at < end; ++at)
            falls |= static_cast<std::uint32_t>(features[at] <= features[at - 1]);
        if (falls != 0 || features[begin] < 0 || features[end - 1] >= rows.featureCount)
            return false;
    }
    return true;
}

/// Sorts `features`, and returns those that differ. `marks` has a bit for each feature, clear before and after.
std::span<std::int32_t> sortDistinct(std::span<std::int32_t> features, std::vector<std::uint64_t>& marks)
{
    if (features.size() * 16 < marks.size()) {
        std::ranges::sort(features);
        return features.first(features.size() - std::ranges::unique(features).size());
    }
    for (const std::int32_t feature : features)
        marks[feature >> 6] |= std::uint64_t{1} << (feature & 63);
    std::size_t count = 0;
    for (std::size_t word = 0; word < marks.size(); ++word) {
        for (std::uint64_t bits = std::exchange(marks[word], 0); bits != 0; bits &= bits - 1)
            features[count++] = static_cast<std::int32_t>(word * 64) + std::countr_zero(bits);
    }
    return features.first(count);
}

/// Sorts each row, adds up repeated entries and drops zeros.
void tidy(CompressedRows& rows)
{
    std::vector<float> sums(rows.featureCount);
    std::vector<std::uint64_t> marks((sums.size() + 63) / 64);
    std::int64_t kept = 0;
    std::int64_t begin = 0;
    for (std::size_t row = 1; row < rows.offsets.size(); ++row) {
        const std::int64_t end = rows.offsets[row];
        for (std::int64_t at = begin; at < end; ++at) {
            require(rows.features[at] >= 0 && rows.features[at] < rows.featureCount, "a feature is out of range");
            sums[rows.features[at]] += rows.values[at];
        }
        for (const std::int32_t feature : sortDistinct(std::span(rows.features).subspan(begin, end - begin), marks)) {
            if (const float sum = std::exchange(sums[feature], 0); sum != 0) {
                rows.features[kept] = feature;
                rows.values[kept++] = sum;
            }
        }
        rows.offsets[row] = kept;
        begin = end;
    }
    rows.features.resize(kept);
    rows.values.resize(kept);
}

template <typename To, typename From>
MatrixBlock::Array<To> narrowed(const std::vector<From>& wide)
{
    auto narrow = std::make_unique_for_overwrite<To[]>(wide.size());
    std::transform(wide.begin(), wide.end(), narrow.get(), [](From value) { return static_cast<To>(value); });
    return heldOrMapped(std::move(narrow), wide.size());
}

template <typename T>
double sumOf(const T* begin, const T* end)
{
    using Sum = std::conditional_t<std::is_integral_v<T>, std::uint64_t, double>;
    if constexpr (std::is_integral_v<T>)
        return static_cast<double>(std::accumulate(begin, end, Sum{}));
    else
        return std::transform_reduce(begin, end, Sum{}, std::plus(), [](T value) { return Sum{value}; });
}

MatrixBlock pack(CompressedRows& rows)
{
    checkLengths(rows);
    Survey found = survey(rows.values);
    if (found.hasZero || !isInOrder(rows)) {
        tidy(rows);
        found = survey(rows.values);
    }
    require(found.isFinite, "a value is not finite");

    MatrixBlock block;
    block.offsets = rows.offsets;
    block.kind = found.kind;
    if (rows.featureCount <= 1 << 16)
        block.features = narrowed<std::uint16_t>(rows.features);
    else
        block.features = narrowed<std::int32_t>(rows.features);
    if (found.kind == ValueKind::Whole && found.usedBits < 1U << 8)
        block.values = narrowed<std::uint8_t>(rows.values);
    else if (found.kind == ValueKind::Whole && found.usedBits < 1U << 16)
        block.values = narrowed<std::uint16_t>(rows.values);
    else
        block.values = narrowed<float>(rows.values);
    block.totals.reserve(block.rowCount());
    std::visit(
        [&](const auto& values) {
            for (int row = 0; row < block.rowCount(); ++row)
                block.totals.push_back(sumOf(values.get() + block.offsets[row], values.get() + block.offsets[row + 1]));
        },
        block.values);
    return block;
}

/// Searches many rows in step, so that their waits for memory overlap.
template <typename Index, typename Value>
void findInRows(std::span<const std::int64_t> offsets, const Index* features, const Value* values, int feature,
                float* found)
{
    constexpr std::size_t lanes = 32;
    std::array<std::int64_t, lanes> at{};
    std::array<std::int64_t, lanes> left{};
    for (std::size_t first = 0; first + 1 < offsets.size(); first += lanes) {
        const std::size_t count = std::min(lanes, offsets.size() - 1 - first);
        std::int64_t longest = 0;
        for (std::size_t lane = 0; lane < count; ++lane) {
            left[lane] = offsets[first + lane + 1] - offsets[first + lane];
            at[lane] = left[lane] > 0 ? offsets[first + lane] : 0;
            longest = std::max(longest, left[lane]);
        }
        for (; longest > 1; longest -= longest / 2) {
            for (std::size_t lane = 0; lane < count; ++lane) {
                const std::int64_t half = left[lane] >> 1;
                at[lane] += half & -static_cast<std::int64_t>(features[at[lane] + half] <= feature);
                left[lane] -= half;
            }
        }
        for (std::size_t lane = 0; lane < count; ++lane) {
            if (left[lane] > 0 && features[at[lane]] == feature)
                found[first + lane] = values[at[lane]];
        }
    }
}

class PackedMatrix final : public Matrix {
public:
    PackedMatrix(int featureCount, std::vector<MatrixBlock> blocks)
        : m_featureCount(featureCount), m_blocks(std::move(blocks))
    {
        for (MatrixBlock& block : m_blocks) {
            m_firstRows.push_back(static_cast<int>(m_totals.size()));
            std::ranges::copy(std::exchange(block.totals, {}), std::back_inserter(m_totals));
            m_nonZeroCount += block.offsets.back();
            m_kind = std::max(m_kind, block.kind);
        }
    }

    int observationCount() const override { return static_cast<int>(m_totals.size()); }
    int featureCount() const override { return m_featureCount; }
    std::int64_t nonZeroCount() const override { return m_nonZeroCount; }
    const std::vector<double>& totals() const override { return m_totals; }
    ValueKind kind() const { return m_kind; }

    void appendTo(std::vector<MatrixBlock>& blocks) const
    {
        for (std::size_t i = 0; i < m_blocks.size(); ++i) {
            const auto first = m_totals.begin() + m_firstRows[i];
            blocks.emplace_back(m_blocks[i]).totals.assign(first, first + m_blocks[i].rowCount());
        }
    }

    void readRow(int observation, SparseRow& row) const override
    {
        const auto index = std::ranges::upper_bound(m_firstRows, observation) - m_firstRows.begin() - 1;
        const MatrixBlock& block = m_blocks[index];
        const std::int64_t begin = block.offsets[observation - m_firstRows[index]];
        const std::int64_t end = block.offsets[observation - m_firstRows[index] + 1];
        block.visit([&](const auto* features, const auto* values) {
            row.features.assign(features + begin, features + end);
            row.values.assign(values + begin, values + end);
        });
    }

    std::vector<float> featureValues(int feature) const override
    {
        std::vector<float> found(m_totals.size());
        for (std::size_t i = 0; i < m_blocks.size(); ++i) {
            m_blocks[i].visit([&](const auto* features, const auto* values) {
                findInRows(m_blocks[i].offsets, features, values, feature, found.data() + m_firstRows[i]);
            });
        }
        return found;
    }

private:
    int m_featureCount;
    std::vector<MatrixBlock> m_blocks;
    std::vector<int> m_firstRows;
    std::vector<double> m_totals;
    std::int64_t m_nonZeroCount = 0;
    ValueKind m_kind = ValueKind::Whole;
};

} // namespace

MatrixBuilder::MatrixBuilder(int featureCount, int blockCount) : m_featureCount(featureCount), m_blocks(blockCount)
{
    require(featureCount >= 0 && featureCount <= mostFeatures, "there are too many features");
}

MatrixBuilder::~MatrixBuilder() = default;

void MatrixBuilder::setBlock(int block, CompressedRows& rows)
{
    rows.featureCount = m_featureCount;
    m_blocks[block] = pack(rows);
}

void MatrixBuilder::appendBlock(CompressedRows& rows)
{
    m_blocks.emplace_back();
    setBlock(static_cast<int>(m_blocks.size()) - 1, rows);
}

std::shared_ptr<const Matrix> MatrixBuilder::finish()
{
    return std::make_shared<PackedMatrix>(m_featureCount, std::move(m_blocks));
}

std::vector<int> blockStarts(std::span<const std::int64_t> offsets, std::int64_t entries)
{
    checkOffsets(offsets);
    const int rowCount = static_cast<int>(offsets.size()) - 1;
    std::vector<int> starts{0};
    for (int row = 1; row <= rowCount; ++row) {
        if (row == rowCount || offsets[row] - offsets[starts.back()] >= entries)
            starts.push_back(row);
    }
    return starts;
}

void cutOffsets(std::span<const std::int64_t> offsets, int firstRow, int endRow, CompressedRows& block)
{
    block.offsets.assign(offsets.begin() + firstRow, offsets.begin() + endRow + 1);
    for (std::int64_t& offset : block.offsets)
        offset -= offsets[firstRow];
    block.features.resize(block.offsets.back());
    block.values.resize(block.offsets.back());
}

std::shared_ptr<const Matrix> makeMatrix(CompressedRows rows)
{
    checkLengths(rows);
    const std::vector<int> starts = blockStarts(rows.offsets);
    const int blockCount = static_cast<int>(starts.size()) - 1;
    MatrixBuilder builder(rows.featureCount, blockCount);
    CompressedRows block;
    for (int i = 0; i < blockCount; ++i) {
        cutOffsets(rows.offsets, starts[i], starts[i + 1], block);
        const std::int64_t first = rows.offsets[starts[i]];
        std::copy_n(rows.features.begin() + first, block.features.size(), block.features.begin());
        std::copy_n(rows.values.begin() + first, block.values.size(), block.values.begin());
        builder.setBlock(i, block);
    }
    return builder.finish();
}

std::shared_ptr<const Matrix> sharingRows(const std::vector<const Matrix*>& matrices)
{
    std::vector<MatrixBlock> blocks;
    for (const Matrix* matrix : matrices) {
        const auto* packed = dynamic_cast<const PackedMatrix*>(matrix);
        if (packed == nullptr || packed->featureCount() != matrices.front()->featureCount())
            return nullptr;
        packed->appendTo(blocks);
    }
    return std::make_shared<PackedMatrix>(matrices.front()->featureCount(), std::move(blocks));
}

ValueKind classifyValues(const Matrix& matrix)
{
    if (const auto* packed = dynamic_cast<const PackedMatrix*>(&matrix))
        return packed->kind();
    ValueKind kind = ValueKind::Whole;
    SparseRow row;
    for (int i = 0; i < matrix.observationCount() && kind != ValueKind::Signed; ++i) {
        matrix.readRow(i, row);
        kind = std::max(kind, classifyValues(row.values));
    }
    return kind;
}

ValueKind classifyValues(std::span<const float> values)
{
    return survey(values).kind;
}

} // namespace tissuary
