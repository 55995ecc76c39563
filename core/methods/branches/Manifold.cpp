#include "core/methods/branches/Manifold.h"

#include "core/numerics/Statistics.h"
#include <queue>

namespace tissuary::branches {
namespace {

void link(Graph& graph, int first, int second, float weight)
{
    graph[first].push_back({second, weight});
    graph[second].push_back({first, weight});
}

} // namespace

Manifold::Manifold(const RowMatrix& scores, Workers& workers)
    : affinities(scores.rows()), points(scores), steps(scores.rows())
{
    const int count = rowCount(scores);
    const Neighbours near = nearestNeighbours(scores, {.count = std::min(25, count / 3)}, workers);
    for (int cell = 0; cell < count; ++cell) {
        const float width = std::max(near.distances(cell, std::min(7, columnCount(near.distances) - 1)), 1e-6F);
        for (int at = 0; at < near.points.cols(); ++at)
            link(affinities, cell, near.points(cell, at), std::exp(-std::min(near.distances(cell, at) / width, 20.0F)));
    }
    for (int round = 0; round < 4; ++round) {
        RowMatrix means = RowMatrix::Zero(count, points.cols());
        for (int cell = 0; cell < count; ++cell) {
            float sum = 0;
            for (const auto& [other, weight] : affinities[cell]) {
                means.row(cell) += weight * points.row(other);
                sum += weight;
            }
            means.row(cell) /= sum;
        }
        points = means;
    }
    const Eigen::VectorXf moved = (points - scores).rowwise().norm();
    noise = std::max(static_cast<float>(median({moved.begin(), moved.end()})), 1e-6F);
    nearest = nearestNeighbours(points, {.count = std::min(20, count / 3)}, workers);
    for (int cell = 0; cell < count; ++cell) {
        for (int at = 0; at < nearest.points.cols(); ++at)
            link(steps, cell, nearest.points(cell, at), nearest.distances(cell, at));
    }
    for (;;) {
        const Eigen::VectorXf costs = waysFrom(0, 1).costs;
        std::array<std::vector<int>, 2> sides;
        for (int cell = 0; cell < count; ++cell)
            sides[std::isfinite(costs[cell]) ? 0 : 1].push_back(cell);
        if (sides[1].empty())
            break;
        const Neighbours across = nearestAmong(rowsOf(points, sides[1]), rowsOf(points, sides[0]), 1, workers);
        int closest = 0;
        const float gap = across.distances.col(0).minCoeff(&closest);
        link(steps, sides[1][closest], sides[0][across.points(closest, 0)], gap);
        widestGap = std::max(widestGap, gap);
    }
}

Manifold::Ways Manifold::waysFrom(int cell, int power) const
{
    Ways ways{Eigen::VectorXf::Constant(points.rows(), INFINITY), std::vector<int>(points.rows(), -1)};
    std::priority_queue<std::pair<float, int>, std::vector<std::pair<float, int>>, std::greater<>> open;
    for (open.emplace(ways.costs[cell] = 0, cell); !open.empty();) {
        const auto [cost, from] = open.top();
        open.pop();
        if (cost > ways.costs[from])
            continue;
        for (const auto& [to, length] : steps[from]) {
            if (const float offer = cost + (power == 1 ? length : length * length); offer < ways.costs[to]) {
                open.emplace(ways.costs[to] = offer, to);
                ways.previous[to] = from;
            }
        }
    }
    return ways;
}

std::vector<int> Manifold::around(int cell) const
{
    std::vector<int> cells(nearest.points.row(cell).begin(), nearest.points.row(cell).end());
    cells.back() = cell;
    return cells;
}

std::vector<int> Manifold::bodyOf(const std::vector<int>& group) const
{
    std::vector<bool> inside(points.rows());
    for (const int cell : group)
        inside[cell] = true;
    std::vector<int> body = group;
    std::erase_if(body, [&](int cell) {
        float balance = 0;
        for (const auto& [other, weight] : affinities[cell])
            balance += inside[other] ? weight : -weight;
        return balance < 0;
    });
    return body.size() < 5 ? group : body;
}

int Manifold::middleOf(const std::vector<int>& group) const
{
    const std::vector<int> body = bodyOf(group);
    RowMatrix own = rowsOf(points, body);
    for (auto axis : own.colwise())
        axis.array() -= static_cast<float>(median({axis.begin(), axis.end()}));
    return body[largest(-own.rowwise().squaredNorm(), 1).front()];
}

} // namespace tissuary::branches
