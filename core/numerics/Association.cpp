#include "core/numerics/Association.h"

#include "core/numerics/Random.h"
#include "core/numerics/Statistics.h"
#include <algorithm>
#include <map>

namespace tissuary {
namespace {

Eigen::VectorXd centredRanks(const Eigen::VectorXd& values)
{
    return ranksOf(values.cast<float>()).cast<double>().array() - (static_cast<double>(values.size() - 1) / 2);
}

double estimateOf(const Eigen::VectorXd& values, const Eigen::VectorXd& outcomes, bool binary)
{
    const Eigen::VectorXd ranks = centredRanks(values);
    if (binary)
        return 0.5 + (ranks.dot(outcomes) / (outcomes.sum() * (static_cast<double>(outcomes.size()) - outcomes.sum())));
    const Eigen::VectorXd others = centredRanks(outcomes);
    return ranks.dot(others) / (ranks.norm() * others.norm());
}

double distinctOrders(const Eigen::VectorXd& values)
{
    std::map<double, int> seen;
    double orders = 1;
    for (int at = 0; at < values.size(); ++at)
        orders *= (at + 1.0) / ++seen[values[at]];
    return orders;
}

} // namespace

Association rankAssociation(const std::vector<double>& values, const std::vector<double>& outcomes, bool binary,
                            std::uint64_t seed)
{
    const auto count = static_cast<int>(values.size());
    const Eigen::VectorXd x = Eigen::VectorXd::Map(values.data(), count);
    const Eigen::VectorXd y = Eigen::VectorXd::Map(outcomes.data(), count);
    if (count < 3 || y.minCoeff() == y.maxCoeff() || x.minCoeff() == x.maxCoeff())
        return {};
    Association found{.estimate = estimateOf(x, y, binary)};
    Random random(seed);
    const Eigen::VectorXd ranks = centredRanks(x);
    Eigen::VectorXd order = centredRanks(y);
    const double observed = std::abs(ranks.dot(order));
    std::vector<double> sizes;
    if (distinctOrders(y) <= 400000) {
        std::ranges::sort(order);
        for (bool more = true; more; more = std::next_permutation(order.begin(), order.end()))
            sizes.push_back(std::abs(ranks.dot(order)));
    } else {
        std::vector<int> places = indices(count);
        for (sizes = {HUGE_VAL}; sizes.size() <= 10000; sizes.push_back(std::abs(ranks.dot(order(places)))))
            random.shuffle(places);
    }
    const auto shareFrom = [&sizes](double least) {
        return static_cast<double>(std::ranges::count_if(sizes, [least](double size) { return size >= least; })) /
               static_cast<double>(sizes.size());
    };
    found.p = shareFrom(observed);
    found.leastP = shareFrom(std::ranges::max(sizes));

    std::vector<double> estimates;
    std::vector<int> drawn(count);
    for (int draw = 0; draw < 2000; ++draw) {
        std::ranges::generate(drawn, [&] { return random.below(count); });
        if (const double estimate = estimateOf(x(drawn), y(drawn), binary); std::isfinite(estimate))
            estimates.push_back(estimate);
    }
    found.lower = quantile(estimates, 0.025);
    found.upper = quantile(estimates, 0.975);
    return found;
}

Agreement agreementOf(const std::vector<double>& estimates, const std::vector<double>& known)
{
    const auto x = Eigen::ArrayXd::Map(estimates.data(), std::ssize(estimates));
    const auto y = Eigen::ArrayXd::Map(known.data(), std::ssize(known));
    const double covariance = ((x - x.mean()) * (y - y.mean())).mean();
    const double ofX = (x - x.mean()).square().mean();
    const double ofY = (y - y.mean()).square().mean();
    const bool varies = x.minCoeff() < x.maxCoeff() && y.minCoeff() < y.maxCoeff();
    return {varies ? covariance / std::sqrt(ofX * ofY) : NAN,
            varies ? 2 * covariance / (ofX + ofY + std::pow(x.mean() - y.mean(), 2)) : 0,
            std::sqrt((x - y).square().mean())};
}

} // namespace tissuary
