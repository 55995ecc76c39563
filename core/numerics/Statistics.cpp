#include "core/numerics/Statistics.h"

#include <algorithm>
#include <numeric>

namespace tissuary {

std::vector<int> indices(int count)
{
    std::vector<int> all(count);
    std::iota(all.begin(), all.end(), 0);
    return all;
}

std::vector<int> largest(const Eigen::VectorXf& values, int count)
{
    std::vector<int> order = indices(static_cast<int>(values.size()));
    const auto end = order.begin() + std::min<Eigen::Index>(count, values.size());
    std::partial_sort(order.begin(), end, order.end(),
                      [&values](int a, int b) { return values[a] != values[b] ? values[a] > values[b] : a < b; });
    return {order.begin(), end};
}

double median(std::vector<double> values)
{
    if (values.empty())
        return 0;
    const auto middle = values.begin() + (std::ssize(values) / 2);
    std::ranges::nth_element(values, middle);
    return values.size() % 2 == 1 ? *middle : (*middle + *std::max_element(values.begin(), middle)) / 2;
}

double correlation(const Eigen::VectorXf& first, const Eigen::VectorXf& second)
{
    if (first.size() == 0)
        return 0;
    const Eigen::VectorXd a = first.cast<double>().array() - first.cast<double>().mean();
    const Eigen::VectorXd b = second.cast<double>().array() - second.cast<double>().mean();
    const double scale = a.norm() * b.norm();
    return scale > 0 ? std::clamp(a.dot(b) / scale, -1.0, 1.0) : 0;
}

double areaUnderRoc(const std::vector<double>& positives, std::vector<double> negatives)
{
    if (positives.empty() || negatives.empty())
        return 0.5;
    std::ranges::sort(negatives);
    double wins = 0;
    for (const double score : positives) {
        const auto ties = std::ranges::equal_range(negatives, score);
        wins += static_cast<double>(ties.begin() - negatives.begin()) + (static_cast<double>(ties.size()) / 2);
    }
    return wins / static_cast<double>(positives.size()) / static_cast<double>(negatives.size());
}

double adjustedRandIndex(const std::vector<int>& first, const std::vector<int>& second)
{
    if (first.size() < 2)
        return 1;
    Eigen::ArrayXXd table = Eigen::ArrayXXd::Zero(std::ranges::max(first) + 1, std::ranges::max(second) + 1);
    for (std::size_t i = 0; i < first.size(); ++i)
        ++table(first[i], second[i]);
    const auto pairs = [](const Eigen::ArrayXXd& counts) { return (counts * (counts - 1)).sum() / 2; };
    const double inFirst = pairs(table.rowwise().sum());
    const double inSecond = pairs(table.colwise().sum());
    const double byChance = inFirst * inSecond / (table.sum() * (table.sum() - 1) / 2);
    const double room = ((inFirst + inSecond) / 2) - byChance;
    return room > 0 ? (pairs(table) - byChance) / room : 1;
}

} // namespace tissuary
