#pragma once

#include <cstdint>
#include <span>
#include <vector>

/// Inner loops, compiled for several instruction sets; the best that the processor has is picked at run time.
namespace tissuary::kernels {

/// The stored entries of one sparse row. No column repeats.
struct Entries {
    std::span<const std::int32_t> columns;
    std::span<const float> values;
};

/// The three kernels below take a row-major `table` with a row for each column of `entries`. Its rows are as long as
/// `vector`, whose length is a multiple of this.
constexpr int widthMultiple = 8;

/// vector = sum of value * table[column].
void gatherRows(Entries entries, const float* table, std::span<float> vector);
/// table[column] += value * vector.
void scatterRows(Entries entries, std::span<const float> vector, float* table);
/// quotients[entry] = value / dot(vector, table[column]).
void divideByDots(Entries entries, std::span<const float> vector, const float* table, float* quotients);

/// logarithms[i] = ln(1 + scale * values[i]).
void logOnePlus(std::span<const float> values, float scale, float* logarithms);
/// products[i] = values[i] * exp(exponents[i]), with exponents held within 20 of zero. Returns their sum.
float multiplyByExp(std::span<const float> values, const float* exponents, float* products);

/// What the negative binomial needs of each gene's size theta. The variance is mean + mean^2 / theta.
struct Dispersion {
    Dispersion() = default;
    explicit Dispersion(std::span<const float> logTheta);

    std::vector<float> theta;
    std::vector<float> logGamma;
    std::vector<float> digamma;
};

/// Minus the log likelihood of one row of counts, leaving out the constant sum of ln(count!). Means are positive.
/// Sets `byLogMean` to the gradient by ln(mean), and adds the gradient by ln(theta) to `byLogTheta`.
/// Gamma functions are evaluated for non-zero counts only.
double negativeBinomialLoss(Entries counts, std::span<const float> means, const Dispersion& dispersion,
                            float* byLogMean, float* byLogTheta);

/// Step number `step` (from 1) of Adam, with decays 0.9 and 0.999.
void adamStep(std::span<float> values, const float* gradient, float* mean, float* meanSquare, float rate, int step);

} // namespace tissuary::kernels
