#pragma once

#include "core/data/Description.h"
#include <cmath>

namespace tissuary {

/// The total that a cell's counts are scaled to.
constexpr double perCounts = 1e4;

/// What views show of a count: ln(1 + counts per 10,000).
inline float logNormalised(float count, double total)
{
    return static_cast<float>(std::log1p(perCounts * count / total));
}

/// A value of that scale, with any logarithm undone.
inline double linearOf(double value, ValueScale scale)
{
    const double factor = logFactorOf(scale);
    return factor > 0 ? std::expm1(factor * value) : value;
}

/// Log-normalises a data set's values: counts are scaled to one total, they and linear values become ln(1 + x),
/// intensities become arcsinh(x / 5), and the others stay as they are.
class LogScale {
public:
    /// Counts are scaled to `total`, or else to the median total of `observations`.
    LogScale(const Dataset& dataset, const std::vector<int>& observations, std::optional<double> total = {});

    LogScale(ValueScale scale, double total) : m_scale(scale), m_total(scale == ValueScale::Counts ? total : 0) {}

    ValueScale scale() const { return m_scale; }
    double total() const { return m_total; }
    /// What multiplies the values of an observation with this total, before the logarithm.
    float factorOf(double total) const { return m_total > 0 ? static_cast<float>(m_total / std::max(total, 1.0)) : 1; }
    /// In place.
    void apply(SparseRow& row) const;
    float of(float value, float factor) const
    {
        if (m_scale == ValueScale::Intensities)
            return std::asinh(value / 5);
        return m_scale > ValueScale::Linear ? value : std::log1p(value * factor);
    }
    /// What turns its values into natural logarithms.
    float toNatural() const { return logFactorOf(m_scale) > 0 ? static_cast<float>(logFactorOf(m_scale)) : 1; }

private:
    ValueScale m_scale;
    double m_total = 0;
};

} // namespace tissuary
