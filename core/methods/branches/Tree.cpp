#include "core/methods/branches/Tree.h"

#include "core/numerics/Statistics.h"

namespace tissuary::branches {
namespace {

/// Ends x ends: the first time at which their cells are mostly others.
Eigen::MatrixXf partingsOf(const Eigen::VectorXf& times, const RowMatrix& fates, const Eigen::VectorXf& arrivals)
{
    Eigen::MatrixXf partings =
        arrivals.replicate(1, arrivals.size()).cwiseMin(arrivals.transpose().replicate(arrivals.size(), 1));
    for (const float time : Eigen::ArrayXf::LinSpaced(51, 0, 1).eval()) {
        Eigen::ArrayXXf weights =
            fates.array().colwise() * (-((times.array() - time) / 0.03F).square() / 2).max(-40).exp();
        weights.rowwise() /= weights.colwise().sum().max(1e-30F).eval();
        for (int first = 0; first < fates.cols(); ++first) {
            for (int second = 0; second < first; ++second) {
                if (time < partings(first, second) && weights.col(first).min(weights.col(second)).sum() < 0.7F)
                    partings(first, second) = partings.transpose()(first, second) = time;
            }
        }
    }
    return partings;
}

} // namespace

Tree::Tree(const Eigen::VectorXf& times, const RowMatrix& fates, const Eigen::VectorXf& arrivals)
{
    const Eigen::MatrixXf partings = partingsOf(times, fates, arrivals);
    std::vector<int> open = indices(columnCount(fates));
    for (const int end : open)
        m_segments.push_back({{end}});
    while (open.size() > 1) {
        std::pair<int, int> pair;
        Segment joined{.ends = {}, .last = -1};
        for (const int first : open) {
            for (const int second : open) {
                const float time = partings(m_segments[first].ends, m_segments[second].ends).mean();
                if (first < second && time > joined.last)
                    std::tie(pair, joined.last) = std::pair(std::pair(first, second), time);
            }
        }
        for (const int child : {pair.first, pair.second}) {
            joined.ends.insert(joined.ends.end(), m_segments[child].ends.begin(), m_segments[child].ends.end());
            m_segments[child].parent = static_cast<int>(m_segments.size());
            std::erase(open, child);
        }
        joined.last = std::min(joined.last, arrivals(joined.ends).minCoeff());
        open.push_back(static_cast<int>(m_segments.size()));
        m_segments.push_back(joined);
    }
}

int Tree::segmentOf(float time, const Eigen::RowVectorXf& fates) const
{
    auto segment = static_cast<int>(m_segments.size()) - 1;
    while (m_segments[segment].ends.size() > 1 && time > m_segments[segment].last) {
        segment = std::ranges::max(indices(segment), {}, [&](int child) {
            return m_segments[child].parent == segment ? fates(m_segments[child].ends).sum() : -1;
        });
    }
    return segment;
}

bool Tree::leadsTo(int segment, int later) const
{
    while (later >= 0 && later != segment)
        later = m_segments[later].parent;
    return later >= 0;
}

std::vector<float> Tree::heights() const
{
    const std::vector<int>& order = m_segments.back().ends;
    std::vector<float> heights;
    for (const Segment& segment : m_segments) {
        const auto first = static_cast<float>(std::ranges::find(order, segment.ends.front()) - order.begin());
        heights.push_back((first + (static_cast<float>(segment.ends.size()) / 2)) / static_cast<float>(order.size()));
    }
    return heights;
}

} // namespace tissuary::branches
