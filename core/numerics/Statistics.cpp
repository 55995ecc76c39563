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
    const auto before = [&values](int a, int b) { return values[a] != values[b] ? values[a] > values[b] : a < b; };
    if (end == order.end())
        std::ranges::stable_sort(order, before);
    else
        std::partial_sort(order.begin(), end, order.end(), before);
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

std::vector<int> byFallingSize(std::vector<int> labels)
{
    if (labels.empty())
        return labels;
    Eigen::VectorXf sizes = Eigen::VectorXf::Zero(std::ranges::max(labels) + 1);
    for (const int label : labels)
        ++sizes[label];
    std::vector<int> numbers(sizes.size());
    int next = 0;
    for (const int label : largest(sizes, static_cast<int>(sizes.size())))
        numbers[label] = next++;
    for (int& label : labels)
        label = numbers[label];
    return labels;
}

std::vector<std::vector<int>> membersOf(const std::vector<int>& labels, int count)
{
    std::vector<std::vector<int>> members(count);
    for (int place = 0; place < std::ssize(labels); ++place) {
        if (labels[place] >= 0)
            members[labels[place]].push_back(place);
    }
    return members;
}

float entropyOf(const Eigen::ArrayXf& counts)
{
    const Eigen::ArrayXf shares = counts / std::max(counts.sum(), 1e-12F);
    return std::abs((shares * shares.max(1e-12F).log()).sum());
}

double quantile(std::vector<double> values, double fraction)
{
    if (values.empty())
        return 0;
    const double place = fraction * static_cast<double>(values.size() - 1);
    const auto below = values.begin() + static_cast<std::ptrdiff_t>(place);
    std::ranges::nth_element(values, below);
    return below + 1 == values.end()
               ? *below
               : std::lerp(*below, *std::min_element(below + 1, values.end()), place - std::floor(place));
}

Eigen::VectorXf ranksOf(const Eigen::VectorXf& values)
{
    const std::vector<int> order = largest(-values, static_cast<int>(values.size()));
    Eigen::VectorXf ranks(values.size());
    for (std::size_t first = 0, end = 0; first < order.size(); first = end) {
        end = first + 1;
        while (end < order.size() && values[order[end]] == values[order[first]])
            ++end;
        for (std::size_t tied = first; tied < end; ++tied)
            ranks[order[tied]] = static_cast<float>(first + end - 1) / 2;
    }
    return ranks;
}

} // namespace tissuary
