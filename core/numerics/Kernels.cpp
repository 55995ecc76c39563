#include "core/numerics/Kernels.h"

#include <array>
#include <cmath>

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numerics/Kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace tissuary::kernels::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Narrow = hn::CappedTag<float, widthMultiple>;

/// Calls `body(tag, index)` on whole vectors, then on each element that is left.
template <class Body>
HWY_INLINE void forVectors(std::size_t count, const Body& body)
{
    const hn::ScalableTag<float> wide;
    std::size_t i = 0;
    for (; i + hn::Lanes(wide) <= count; i += hn::Lanes(wide))
        body(wide, i);
    for (; i < count; ++i)
        body(hn::CappedTag<float, 1>(), i);
}

template <class D>
HWY_INLINE float total(D d, hn::Vec<D> vector)
{
    return hn::GetLane(hn::SumOfLanes(d, vector));
}

/// Stirling's series at x + 2, stepped back down: good to about 1e-6 for any positive x.
template <class D>
HWY_INLINE void gammaFunctions(D d, hn::Vec<D> x, hn::Vec<D>& logGamma, hn::Vec<D>& digamma)
{
    const auto one = hn::Set(d, 1.0F);
    const auto half = hn::Set(d, 0.5F);
    const auto next = hn::Add(x, one);
    const auto steps = hn::Mul(x, next);
    const auto y = hn::Add(next, one);
    const auto logY = hn::Log(d, y);
    const auto inverse = hn::Div(one, y);
    const auto square = hn::Mul(inverse, inverse);

    auto series = hn::MulAdd(square, hn::Set(d, -1.0F / 1680), hn::Set(d, 1.0F / 1260));
    series = hn::MulAdd(square, series, hn::Set(d, -1.0F / 360));
    series = hn::MulAdd(square, series, hn::Set(d, 1.0F / 12));
    const auto halfLogTwoPi = hn::Set(d, 0.91893853F);
    logGamma = hn::MulAdd(hn::Sub(y, half), logY, hn::MulAdd(inverse, series, hn::Sub(halfLogTwoPi, y)));
    logGamma = hn::Sub(logGamma, hn::Log(d, steps));

    series = hn::MulAdd(square, hn::Set(d, -1.0F / 240), hn::Set(d, 1.0F / 252));
    series = hn::MulAdd(square, series, hn::Set(d, -1.0F / 120));
    series = hn::MulAdd(square, series, hn::Set(d, 1.0F / 12));
    digamma = hn::NegMulAdd(square, series, hn::NegMulAdd(half, inverse, logY));
    digamma = hn::Sub(digamma, hn::Div(hn::Add(x, next), steps));
}

/// Cuts a row into stretches of as many vectors as the registers hold, and calls `body(vectors, first)` on each.
template <std::size_t Vectors = 8, class Body>
HWY_INLINE void forStretches(std::size_t first, std::size_t width, const Body& body)
{
    const std::size_t length = Vectors * hn::Lanes(Narrow());
    for (; first + length <= width; first += length)
        body(std::integral_constant<std::size_t, Vectors>(), first);
    if constexpr (Vectors > 1)
        forStretches<Vectors - 1>(first, width, body);
}

void gatherRows(Entries entries, const float* table, std::span<float> vector)
{
    forStretches(0, vector.size(), [&](auto vectors, std::size_t first) HWY_ATTR {
        const Narrow d;
        std::array<hn::Vec<Narrow>, vectors> sums;
        sums.fill(hn::Zero(d));
        for (std::size_t i = 0; i < entries.values.size(); ++i) {
            const float* row = table + (entries.columns[i] * vector.size()) + first;
            const auto value = hn::Set(d, entries.values[i]);
#pragma GCC unroll 8
            for (std::size_t j = 0; j < sums.size(); ++j)
                sums[j] = hn::MulAdd(value, hn::LoadU(d, row + (j * hn::Lanes(d))), sums[j]);
        }
#pragma GCC unroll 8
        for (std::size_t j = 0; j < sums.size(); ++j)
            hn::StoreU(sums[j], d, &vector[first + (j * hn::Lanes(d))]);
    });
}

void scatterRows(Entries entries, std::span<const float> vector, float* table)
{
    forStretches(0, vector.size(), [&](auto vectors, std::size_t first) HWY_ATTR {
        const Narrow d;
        const Entries own = entries;
        const std::size_t width = vector.size();
        float* const start = table + first;
        std::array<hn::Vec<Narrow>, vectors> terms;
#pragma GCC unroll 8
        for (std::size_t j = 0; j < terms.size(); ++j)
            terms[j] = hn::LoadU(d, &vector[first + (j * hn::Lanes(d))]);
        for (std::size_t i = 0; i < own.values.size(); ++i) {
            float* row = start + (own.columns[i] * width);
            const auto value = hn::Set(d, own.values[i]);
#pragma GCC unroll 8
            for (std::size_t j = 0; j < terms.size(); ++j, row += hn::Lanes(d))
                hn::StoreU(hn::MulAdd(value, terms[j], hn::LoadU(d, row)), d, row);
        }
    });
}

void divideByDots(Entries entries, std::span<const float> vector, const float* table, float* quotients)
{
    const Narrow d;
    for (std::size_t i = 0; i < entries.values.size(); ++i) {
        const float* row = table + (entries.columns[i] * vector.size());
        auto dot = hn::Zero(d);
        for (std::size_t j = 0; j < vector.size(); j += hn::Lanes(d))
            dot = hn::MulAdd(hn::LoadU(d, &vector[j]), hn::LoadU(d, row + j), dot);
        quotients[i] = entries.values[i] / total(d, dot);
    }
}

void logOnePlus(std::span<const float> values, float scale, float* logarithms)
{
    forVectors(values.size(), [&](auto d, std::size_t i) HWY_ATTR {
        const auto argument = hn::MulAdd(hn::LoadU(d, &values[i]), hn::Set(d, scale), hn::Set(d, 1.0F));
        hn::StoreU(hn::Log(d, argument), d, logarithms + i);
    });
}

float multiplyByExp(std::span<const float> values, const float* exponents, float* products)
{
    float sum = 0;
    forVectors(values.size(), [&](auto d, std::size_t i) HWY_ATTR {
        const auto exponent = hn::Clamp(hn::LoadU(d, exponents + i), hn::Set(d, -20.0F), hn::Set(d, 20.0F));
        const auto product = hn::Mul(hn::LoadU(d, &values[i]), hn::Exp(d, exponent));
        hn::StoreU(product, d, products + i);
        sum += total(d, product);
    });
    return sum;
}

void fillDispersion(std::span<const float> logTheta, Dispersion& dispersion)
{
    forVectors(logTheta.size(), [&](auto d, std::size_t i) HWY_ATTR {
        const auto theta = hn::Exp(d, hn::LoadU(d, &logTheta[i]));
        auto logGamma = hn::Zero(d);
        auto digamma = hn::Zero(d);
        gammaFunctions(d, theta, logGamma, digamma);
        hn::StoreU(theta, d, &dispersion.theta[i]);
        hn::StoreU(logGamma, d, &dispersion.logGamma[i]);
        hn::StoreU(digamma, d, &dispersion.digamma[i]);
    });
}

/// The loss and gradients as if every count were zero.
double lossOfZeros(std::span<const float> means, const Dispersion& dispersion, float* byLogMean, float* byLogTheta)
{
    double loss = 0;
    forVectors(means.size(), [&](auto d, std::size_t i) HWY_ATTR {
        const auto mean = hn::LoadU(d, &means[i]);
        const auto theta = hn::LoadU(d, &dispersion.theta[i]);
        const auto ratio = hn::Add(hn::Div(mean, theta), hn::Set(d, 1.0F));
        const auto term = hn::Mul(theta, hn::Log(d, ratio));
        const auto slope = hn::Div(mean, ratio);
        hn::StoreU(slope, d, byLogMean + i);
        hn::StoreU(hn::Add(hn::LoadU(d, byLogTheta + i), hn::Sub(term, slope)), d, byLogTheta + i);
        loss += total(d, term);
    });
    return loss;
}

double negativeBinomialLoss(Entries counts, std::span<const float> means, const Dispersion& dispersion,
                            float* byLogMean, float* byLogTheta)
{
    double loss = lossOfZeros(means, dispersion, byLogMean, byLogTheta);
    forVectors(counts.values.size(), [&](auto d, std::size_t i) HWY_ATTR {
        const auto genes = hn::LoadU(hn::RebindToSigned<decltype(d)>(), &counts.columns[i]);
        const auto count = hn::LoadU(d, &counts.values[i]);
        const auto mean = hn::GatherIndex(d, means.data(), genes);
        const auto theta = hn::GatherIndex(d, dispersion.theta.data(), genes);
        auto logGamma = hn::Zero(d);
        auto digamma = hn::Zero(d);
        gammaFunctions(d, hn::Add(count, theta), logGamma, digamma);
        logGamma = hn::Sub(logGamma, hn::GatherIndex(d, dispersion.logGamma.data(), genes));
        digamma = hn::Sub(digamma, hn::GatherIndex(d, dispersion.digamma.data(), genes));

        const auto inverse = hn::Div(hn::Set(d, 1.0F), hn::Add(theta, mean));
        const auto weight = hn::Mul(theta, inverse);
        loss -= total(d, hn::MulAdd(count, hn::Log(d, hn::Mul(mean, inverse)), logGamma));
        hn::ScatterIndex(hn::Mul(weight, hn::Sub(mean, count)), d, byLogMean, genes);
        const auto sum = hn::MulAdd(weight, count, hn::GatherIndex(d, byLogTheta, genes));
        hn::ScatterIndex(hn::NegMulAdd(theta, digamma, sum), d, byLogTheta, genes);
    });
    return loss;
}

void adamStep(std::span<float> values, const float* gradient, float* mean, float* meanSquare, float rate, int step)
{
    const auto corrected = static_cast<float>(rate * std::sqrt(1 - std::pow(0.999, step)) / (1 - std::pow(0.9, step)));
    forVectors(values.size(), [&](auto d, std::size_t i) HWY_ATTR {
        // The tiny offset keeps the moments of an unused weight from decaying into slow denormal numbers.
        const auto slope = hn::Add(hn::LoadU(d, gradient + i), hn::Set(d, 1e-16F));
        auto first = hn::LoadU(d, mean + i);
        auto second = hn::LoadU(d, meanSquare + i);
        first = hn::MulAdd(hn::Set(d, 0.1F), hn::Sub(slope, first), first);
        second = hn::MulAdd(hn::Set(d, 0.001F), hn::MulSub(slope, slope, second), second);
        const auto direction = hn::Div(first, hn::Add(hn::Sqrt(second), hn::Set(d, 1e-8F)));
        hn::StoreU(first, d, mean + i);
        hn::StoreU(second, d, meanSquare + i);
        hn::StoreU(hn::NegMulAdd(hn::Set(d, corrected), direction, hn::LoadU(d, &values[i])), d, &values[i]);
    });
}

} // namespace
} // namespace tissuary::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tissuary::kernels {

HWY_EXPORT(gatherRows);
HWY_EXPORT(scatterRows);
HWY_EXPORT(divideByDots);
HWY_EXPORT(logOnePlus);
HWY_EXPORT(multiplyByExp);
HWY_EXPORT(fillDispersion);
HWY_EXPORT(negativeBinomialLoss);
HWY_EXPORT(adamStep);

void gatherRows(Entries entries, const float* table, std::span<float> vector)
{
    HWY_DYNAMIC_DISPATCH(gatherRows)(entries, table, vector);
}

void scatterRows(Entries entries, std::span<const float> vector, float* table)
{
    HWY_DYNAMIC_DISPATCH(scatterRows)(entries, vector, table);
}

void divideByDots(Entries entries, std::span<const float> vector, const float* table, float* quotients)
{
    HWY_DYNAMIC_DISPATCH(divideByDots)(entries, vector, table, quotients);
}

void logOnePlus(std::span<const float> values, float scale, float* logarithms)
{
    HWY_DYNAMIC_DISPATCH(logOnePlus)(values, scale, logarithms);
}

float multiplyByExp(std::span<const float> values, const float* exponents, float* products)
{
    return HWY_DYNAMIC_DISPATCH(multiplyByExp)(values, exponents, products);
}

Dispersion::Dispersion(std::span<const float> logTheta)
    : theta(logTheta.size()), logGamma(logTheta.size()), digamma(logTheta.size())
{
    HWY_DYNAMIC_DISPATCH(fillDispersion)(logTheta, *this);
}

double negativeBinomialLoss(Entries counts, std::span<const float> means, const Dispersion& dispersion,
                            float* byLogMean, float* byLogTheta)
{
    return HWY_DYNAMIC_DISPATCH(negativeBinomialLoss)(counts, means, dispersion, byLogMean, byLogTheta);
}

void adamStep(std::span<float> values, const float* gradient, float* mean, float* meanSquare, float rate, int step)
{
    HWY_DYNAMIC_DISPATCH(adamStep)(values, gradient, mean, meanSquare, rate, step);
}

} // namespace tissuary::kernels
#endif
