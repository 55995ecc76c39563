#include "core/numerics/Moderation.h"

#include "core/numerics/Statistics.h"
#include <algorithm>
#include <boost/math/special_functions/digamma.hpp>
#include <cmath>
#include <map>
#include <numeric>

namespace tissuary {
namespace {

struct Tails {
    double low;
    double high;
};

/// The distribution of the logarithm of Fisher's F, on a grid.
class LogF {
public:
    LogF(double degrees, double priorDegrees)
    {
        // Each tail falls exponentially, at half the degrees of freedom on its side.
        const auto reach = [](double side) { return (30 / side) + (8 / std::sqrt(side)); };
        m_places = Eigen::ArrayXd::LinSpaced(1500, -reach(degrees), reach(priorDegrees));
        m_weights = (degrees / 2 * m_places) -
                    ((degrees + priorDegrees) / 2 * (m_places.exp() * degrees / priorDegrees).log1p());
        m_weights = (m_weights - m_weights.maxCoeff()).exp();
        m_weights /= m_weights.sum();
        m_above.resize(m_weights.size());
        std::partial_sum(std::make_reverse_iterator(m_weights.end()), std::make_reverse_iterator(m_weights.begin()),
                         std::make_reverse_iterator(m_above.end()));
        m_above -= m_weights / 2;
    }

    double above(double value) const
    {
        return m_above[std::min(std::ranges::lower_bound(m_places, value) - m_places.begin(), m_places.size() - 1)];
    }

    /// The mean and the variance once the tails are pulled in to those quantiles.
    std::pair<double, double> winsorised(const Tails& tails) const
    {
        const Eigen::ArrayXd pulled = m_places.max(quantileAt(tails.low)).min(quantileAt(tails.high));
        const double mean = (pulled * m_weights).sum();
        return {mean, ((pulled - mean).square() * m_weights).sum()};
    }

private:
    double quantileAt(double fraction) const
    {
        const auto next = std::clamp<Eigen::Index>((m_above > 1 - fraction).count(), 1, m_above.size() - 1);
        return std::lerp(m_places[next - 1], m_places[next],
                         (m_above[next - 1] - (1 - fraction)) / (m_above[next - 1] - m_above[next]));
    }

    Eigen::ArrayXd m_places;
    Eigen::ArrayXd m_weights;
    Eigen::ArrayXd m_above;
};

/// Their logarithms, shifted to where they would lie if all had the same degrees of freedom.
Eigen::ArrayXd comparableLogs(const std::vector<Variance>& estimates, const std::vector<int>& chosen, double degrees)
{
    std::map<double, double> biases;
    const auto biasOf = [&biases](double own) {
        const auto [place, isNew] = biases.try_emplace(own);
        return isNew ? place->second = boost::math::digamma(own / 2) - std::log(own / 2) : place->second;
    };
    std::vector<double> values(chosen.size());
    std::ranges::transform(chosen, values.begin(), [&estimates](int each) { return estimates[each].value; });
    // Counts can fit exactly.
    const double least = std::max(1e-12, 1e-4 * median(values));
    Eigen::ArrayXd logs(chosen.size());
    for (int at = 0; at < logs.size(); ++at)
        logs[at] = std::log(std::max(values[at], least)) - biasOf(estimates[chosen[at]].degrees) + biasOf(degrees);
    return logs;
}

/// Through the winsorised means of runs of `values`, whose `levels` ascend.
Trend trendOf(const Eigen::ArrayXd& levels, const Eigen::ArrayXd& values, bool flat)
{
    const Eigen::Index runs = flat ? 1 : std::clamp<Eigen::Index>(values.size() / 200, 1, 12);
    Trend trend;
    for (Eigen::Index run = 0; run < runs; ++run) {
        const auto span = Eigen::seq(run * values.size() / runs, ((run + 1) * values.size() / runs) - 1);
        const Eigen::ArrayXd own = values(span);
        const std::vector<double> listed(own.begin(), own.end());
        trend.points.emplace_back(levels(span).mean(),
                                  own.max(quantile(listed, 0.1)).min(quantile(listed, 0.9)).mean());
    }
    return trend;
}

} // namespace

std::vector<Variance> moderated(const std::vector<Variance>& estimates, const std::vector<double>& abundance)
{
    std::vector<int> usable = indices(static_cast<int>(estimates.size()));
    std::erase_if(usable, [&estimates](int each) { return estimates[each].degrees <= 0; });
    if (usable.size() < 3)
        return estimates;
    const auto levelOf = [&abundance](int each) { return abundance.empty() ? 0 : abundance[each]; };
    std::ranges::stable_sort(usable, {}, levelOf);
    const double degrees = std::ranges::max(estimates, {}, &Variance::degrees).degrees;
    const auto count = std::ssize(usable);
    Eigen::ArrayXd logs = comparableLogs(estimates, usable, degrees);
    Eigen::ArrayXd levels(count);
    std::ranges::transform(usable, levels.begin(), levelOf);
    const Trend trend = trendOf(levels, logs, abundance.empty());
    logs -= levels.unaryExpr([&trend](double level) { return trend.at(level); });

    // Too few to tell outliers from the rest are taken as they are.
    const Tails tails = count < 20 ? Tails{1e-4, 1 - 1e-4} : Tails{0.05, 0.9};
    const std::vector<double> all(logs.begin(), logs.end());
    const Eigen::ArrayXd pulled = logs.max(quantile(all, tails.low)).min(quantile(all, tails.high));
    const double spread = (pulled - pulled.mean()).square().sum() / static_cast<double>(count - 1);
    double low = 0.2;
    double high = std::min(50.0, static_cast<double>(count - 1));
    while (high > 1.005 * low) {
        const double middle = std::sqrt(low * high);
        (LogF(degrees, middle).winsorised(tails).second > spread ? low : high) = middle;
    }
    const LogF expected(degrees, high);
    const double offset = pulled.mean() - expected.winsorised(tails).first;

    std::vector<double> priorDegrees(estimates.size(), high);
    // A variance keeps as much of the prior as the chance that the prior explains it, and a larger one never more.
    double kept = 1;
    const std::vector<int> falling = largest(logs.cast<float>(), static_cast<int>((count + 1) / 2));
    for (auto rank = std::ssize(falling) - 1; rank >= 0; --rank) {
        const double seen = (static_cast<double>(rank) + 0.5) / static_cast<double>(count);
        kept = std::min(kept, expected.above(logs[falling[rank]] - offset) / seen);
        priorDegrees[usable[falling[rank]]] = high * std::max(kept, 0.02);
    }
    std::vector<Variance> drawn(estimates.size());
    for (int each = 0; each < std::ssize(drawn); ++each) {
        const Variance& own = estimates[each];
        const double prior = std::exp(trend.at(levelOf(each)) + offset);
        drawn[each].degrees = std::max(0.0, own.degrees) + priorDegrees[each];
        drawn[each].value =
            ((own.value * std::max(0.0, own.degrees)) + (prior * priorDegrees[each])) / drawn[each].degrees;
    }
    return drawn;
}

double Trend::at(double x) const
{
    const auto next = std::ranges::lower_bound(points, x, {}, &std::pair<double, double>::first);
    if (next == points.begin() || next == points.end())
        return next == points.begin() ? next->second : points.back().second;
    const auto& [left, value] = *std::prev(next);
    return std::lerp(value, next->second, (x - left) / (next->first - left));
}

} // namespace tissuary
