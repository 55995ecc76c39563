#include "core/numerics/Factorisation.h"

#include "core/numerics/Padded.h"

#include <array>

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numerics/Factorisation.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>
#include <utility>

HWY_BEFORE_NAMESPACE();
namespace tissuary::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// The lanes hold the totals of `Count` terms from `first` on, which is far quicker than adding up each by itself.
template <std::size_t Count, class D, class Term>
HWY_INLINE hn::Vec<D> totalsOf([[maybe_unused]] D d, const Term& term, std::size_t first)
{
#if HWY_TARGET != HWY_SCALAR
    if constexpr (Count > 1) {
        const auto low = totalsOf<Count / 2>(d, term, first);
        const auto high = totalsOf<Count / 2>(d, term, first + (Count / 2));
        return hn::Add(hn::ConcatEven(d, high, low), hn::ConcatOdd(d, high, low));
    }
#endif
    return term(first);
}

/// Rows have `Vectors` vectors, or if that is 0, `anyWidth` numbers.
template <std::size_t Vectors, class D>
void addRowBy(D d, kernels::Entries entries, std::size_t anyWidth, const float* left, const float* right,
              const float* weights, float* ofLeft, float* ofRight)
{
    constexpr std::size_t lanes = hn::MaxLanes(D());
    const std::size_t width = Vectors > 0 ? Vectors * lanes : anyWidth;
    std::array<std::int32_t, lanes> lastColumns{};
    std::array<float, lanes> ratios{};
    for (std::size_t first = 0; first < entries.values.size(); first += lanes) {
        const std::size_t count = std::min(lanes, entries.values.size() - first);
        const std::int32_t* columns = &entries.columns[first];
        const float* values = &entries.values[first];
        if (count < lanes) {
            lastColumns.fill(*columns);
            ratios.fill(0);
            std::copy_n(std::exchange(columns, lastColumns.data()), count, lastColumns.begin());
            std::copy_n(std::exchange(values, ratios.data()), count, ratios.begin());
        }
        const auto term = [&](std::size_t i) HWY_ATTR {
            const float* row = right + (columns[i] * width);
            auto sum = hn::Mul(hn::LoadU(d, left), hn::LoadU(d, row));
            for (std::size_t j = lanes; j < width; j += lanes)
                sum = hn::MulAdd(hn::LoadU(d, left + j), hn::LoadU(d, row + j), sum);
            return sum;
        };
        hn::StoreU(hn::Div(hn::LoadU(d, values), totalsOf<lanes>(d, term, 0)), d, ratios.data());
        for (std::size_t j = 0; ofLeft != nullptr && j < width; j += lanes) {
            auto sum = hn::Zero(d);
#pragma GCC unroll 16
            for (std::size_t i = 0; i < lanes; ++i)
                sum = hn::MulAdd(hn::Set(d, ratios[i] * weights[columns[i]]),
                                 hn::LoadU(d, right + (columns[i] * width) + j), sum);
            hn::StoreU(hn::Add(sum, hn::LoadU(d, ofLeft + j)), d, ofLeft + j);
        }
        for (std::size_t j = 0; ofRight != nullptr && j < width; j += lanes) {
            const auto own = hn::LoadU(d, left + j);
#pragma GCC unroll 16
            for (std::size_t i = 0; i < lanes; ++i) {
                float* sums = ofRight + (columns[i] * width) + j;
                hn::StoreU(hn::MulAdd(hn::Set(d, ratios[i]), own, hn::LoadU(d, sums)), d, sums);
            }
        }
    }
}

void addRow(kernels::Entries entries, std::size_t width, const float* left, const float* right, const float* weights,
            float* ofLeft, float* ofRight)
{
    const auto add = [&](auto d) HWY_ATTR {
        constexpr std::array versions{&addRowBy<0, decltype(d)>, &addRowBy<1, decltype(d)>, &addRowBy<2, decltype(d)>,
                                      &addRowBy<3, decltype(d)>};
        const std::size_t vectors = width / hn::Lanes(d);
        versions[vectors < versions.size() ? vectors : 0](d, entries, width, left, right, weights, ofLeft, ofRight);
    };
#if HWY_HAVE_SCALABLE
    add(hn::FixedTag<float, 4>());
#else
    // With narrow vectors, the two are the same.
    if (width % 16 == 0) // NOLINT(bugprone-branch-clone)
        add(hn::CappedTag<float, 16>());
    else
        add(hn::CappedTag<float, kernels::widthMultiple>());
#endif
}

} // namespace
} // namespace tissuary::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tissuary {
namespace {

HWY_EXPORT(addRow);

} // namespace

Multipliers multipliersOf(const SparseRows& counts, const RowMatrix& left, const RowMatrix& right, Factors wanted,
                          Workers& workers, const Eigen::RowVectorXf& columnWeights)
{
    constexpr int mostParts = 16;
    const int blockSize = std::max(512, (counts.rowCount() / mostParts) + 1);
    const Eigen::RowVectorXf weights =
        columnWeights.size() > 0 ? columnWeights : Eigen::RowVectorXf::Ones(right.rows());
    Padded table(right);
    std::vector<Padded> parts((counts.rowCount() + blockSize - 1) / blockSize);
    Multipliers result{.ofLeft = RowMatrix(wanted == Factors::Right ? 0 : left.rows(), left.cols()),
                       .ofRight = RowMatrix::Zero(wanted == Factors::Left ? 0 : right.rows(), right.cols())};
    workers.forBlocks(counts.rowCount(), blockSize, [&](int begin, int end) {
        Padded& part = parts[begin / blockSize] = Padded(result.ofRight.rows(), right.cols());
        Padded own(left.middleRows(begin, end - begin));
        Padded sums(wanted == Factors::Right ? 0 : end - begin, left.cols());
        for (int i = begin; i < end; ++i)
            HWY_DYNAMIC_DISPATCH(addRow)(counts.row(i), table.width(), own.row(i - begin), table.row(0), weights.data(),
                                         sums.row(i - begin), part.row(0));
        if (wanted != Factors::Right)
            result.ofLeft.middleRows(begin, end - begin) = sums.values();
    });
    for (Padded& part : parts)
        result.ofRight += part.values();
    return result;
}

} // namespace tissuary
#endif
