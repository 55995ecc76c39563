#include "core/numerics/PointKernels.h"

#include <algorithm>

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numerics/PointKernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace tissuary::kernels::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<float, laneCount>;
using Vector = hn::Vec<Tag>;

int placesBelow(std::span<const float> values, float limit, std::int32_t* places)
{
    const Tag d;
    const auto size = static_cast<int>(values.size());
    const auto width = static_cast<int>(hn::Lanes(d));
    int count = 0;
    for (int first = 0; first < size; first += width) {
        if (first + width <= size && hn::AllFalse(d, hn::Lt(hn::LoadU(d, &values[first]), hn::Set(d, limit))))
            continue;
        for (int place = first; place < std::min(size, first + width); ++place) {
            places[count] = place;
            count += values[place] < limit ? 1 : 0;
        }
    }
    return count;
}

/// Within 1%, from the bits of a float, which are nearly its logarithm. `base` is positive.
HWY_INLINE Vector power(Vector base, float exponent)
{
    constexpr float unit = 1 << 23;
    const Tag d;
    const hn::RebindToSigned<Tag> whole;
    const Vector rough = hn::Mul(hn::ConvertTo(d, hn::BitCast(whole, base)), hn::Set(d, 1 / unit));
    Vector part = hn::Sub(rough, hn::Floor(rough));
    const Vector logarithm = hn::MulAdd(hn::NegMulAdd(part, part, part), hn::Set(d, 0.346607F), rough);
    const Vector scaled =
        hn::Max(hn::MulAdd(logarithm, hn::Set(d, exponent), hn::Set(d, 127 * (1 - exponent))), hn::Set(d, 1.0F));
    part = hn::Sub(scaled, hn::Floor(scaled));
    return hn::BitCast(
        d, hn::ConvertTo(whole, hn::Mul(hn::NegMulAdd(hn::NegMulAdd(part, part, part), hn::Set(d, 0.33971F), scaled),
                                        hn::Set(d, unit))));
}

/// Adds `weight` times `strength` times `offset`, of which the last two are held within the longest step.
HWY_INLINE Vector addStep(Vector sum, Vector offset, Vector strength, Vector weight)
{
    const Vector longest = hn::Set(Tag(), 4.0F);
    return hn::MulAdd(weight, hn::Max(hn::Min(hn::Mul(offset, strength), longest), hn::Neg(longest)), sum);
}

void takeUmapSteps(LanePoints& points, std::span<const UmapStep> steps, std::ptrdiff_t stride, float a, float b)
{
    const Tag d;
    const Vector one = hn::Set(d, 1.0F);
    for (std::size_t lane = 0; lane < laneCount; lane += hn::Lanes(d)) {
        Vector x = hn::LoadU(d, &points[0][lane]);
        Vector y = hn::LoadU(d, &points[1][lane]);
        Vector z = hn::LoadU(d, &points[2][lane]);
        for (const UmapStep& step : steps) {
            const Vector rate = hn::LoadU(d, &step.rates[lane]);
            Vector nextX = x;
            Vector nextY = y;
            Vector nextZ = z;
            for (std::size_t other = 0; other <= step.negatives.size(); ++other) {
                const bool pulls = other == step.negatives.size();
                const float* first = (pulls ? step.neighbours[0].data() : step.negatives[other]) + lane;
                const Vector toX = hn::Sub(hn::LoadU(d, first), x);
                const Vector toY = hn::Sub(hn::LoadU(d, pulls ? &step.neighbours[1][lane] : first + stride), y);
                const Vector toZ = hn::Sub(hn::LoadU(d, pulls ? &step.neighbours[2][lane] : first + (2 * stride)), z);
                const Vector square = hn::MulAdd(
                    toX, toX, hn::MulAdd(toY, toY, hn::MulAdd(toZ, toZ, hn::Set(d, pulls ? 1e-12F : 1e-3F))));
                const Vector far = hn::Mul(hn::Set(d, a), power(square, b));
                const Vector strength =
                    hn::Div(hn::Mul(hn::Set(d, 2 * b), pulls ? far : hn::Neg(one)), hn::Mul(square, hn::Add(one, far)));
                // The pull counts twice, as the link's other end does not move this point. The four pushes stand for
                // five.
                const Vector weight = hn::Mul(rate, hn::Set(d, pulls ? 2.0F : 1.25F));
                nextX = addStep(nextX, toX, strength, weight);
                nextY = addStep(nextY, toY, strength, weight);
                nextZ = addStep(nextZ, toZ, strength, weight);
            }
            x = nextX;
            y = nextY;
            z = nextZ;
        }
        hn::StoreU(x, d, &points[0][lane]);
        hn::StoreU(y, d, &points[1][lane]);
        hn::StoreU(z, d, &points[2][lane]);
    }
}

} // namespace
} // namespace tissuary::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tissuary::kernels {

HWY_EXPORT(placesBelow);
HWY_EXPORT(takeUmapSteps);

int placesBelow(std::span<const float> values, float limit, std::int32_t* places)
{
    return HWY_DYNAMIC_DISPATCH(placesBelow)(values, limit, places);
}

void takeUmapSteps(LanePoints& points, std::span<const UmapStep> steps, std::ptrdiff_t stride, float a, float b)
{
    HWY_DYNAMIC_DISPATCH(takeUmapSteps)(points, steps, stride, a, b);
}

} // namespace tissuary::kernels
#endif
