#include "core/numerics/Significance.h"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <boost/math/special_functions/digamma.hpp>
#include <boost/math/special_functions/erf.hpp>
#include <boost/math/special_functions/trigamma.hpp>
#include <cmath>
#include <numbers>
#include <numeric>

namespace tissuary {
namespace {

constexpr double smallestP = 1e-300;

/// How far the logarithm of an estimated variance lies from that of the true one, on average.
double logBias(double degrees)
{
    return boost::math::digamma(degrees / 2) - std::log(degrees / 2);
}

} // namespace

double twoSidedP(double z)
{
    return std::max(smallestP, std::erfc(std::abs(z) / std::numbers::sqrt2));
}

double normalScoreOf(double t, double degrees)
{
    using InDoubles = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
    const double p = 2 * cdf(boost::math::students_t_distribution<double, InDoubles>(degrees), -std::abs(t));
    return p >= 1 ? 0
                  : std::copysign(std::numbers::sqrt2 * boost::math::erfc_inv(std::max(smallestP, p), InDoubles()), t);
}

std::vector<double> adjustedP(const std::vector<double>& p)
{
    std::vector<int> order(p.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&p](int test) { return p[test]; });
    std::vector<double> adjusted(p.size());
    double least = 1;
    for (std::size_t rank = p.size(); rank > 0; --rank) {
        least = std::min(least, p[order[rank - 1]] * static_cast<double>(p.size()) / static_cast<double>(rank));
        adjusted[order[rank - 1]] = least;
    }
    return adjusted;
}

std::vector<Variance> variancePriors(const std::vector<std::vector<Variance>>& groups)
{
    // Counts can fit exactly, and a logarithm near minus infinity would outweigh all others.
    const auto logOf = [](const Variance& one) { return std::log(std::max(one.value, 1e-4)) - logBias(one.degrees); };
    std::vector<double> means;
    double squares = 0;
    double noise = 0;
    double count = 0;
    for (const std::vector<Variance>& group : groups) {
        double sum = 0;
        for (const Variance& one : group)
            sum += logOf(one);
        means.push_back(sum / static_cast<double>(group.size()));
        for (const Variance& one : group) {
            squares += std::pow(logOf(one) - means.back(), 2);
            noise += boost::math::trigamma(one.degrees / 2);
            ++count;
        }
    }
    const double freedom = count - static_cast<double>(groups.size());
    if (freedom < 1)
        return std::vector<Variance>(groups.size());
    const double spread = (squares / freedom) - (noise / count);
    double low = 0.1;
    double high = std::min(50.0, freedom);
    while (high - low > 1e-6) {
        const double middle = (low + high) / 2;
        (boost::math::trigamma(middle / 2) > spread ? low : high) = middle;
    }
    std::vector<Variance> priors;
    priors.reserve(means.size());
    for (const double mean : means)
        priors.push_back({.value = std::exp(mean + logBias(high)), .degrees = high});
    return priors;
}

} // namespace tissuary
