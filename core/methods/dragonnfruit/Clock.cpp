#include "core/methods/dragonnfruit/Clock.h"

#include "core/numerics/Statistics.h"

namespace tissuary::dragonnfruit {

Eigen::VectorXf scaledRanks(const Eigen::VectorXf& values)
{
    return ranksOf(values) / std::max<Eigen::Index>(1, values.size() - 1);
}

std::pair<int, int> handoverOf(const RowMatrix& uses, const Eigen::VectorXf& time)
{
    const Eigen::VectorXf trends = product(centred(uses), centred(time), Transpose::Left);
    const std::vector<int> order = largest(trends, columnCount(uses));
    return {order.back(), order.front()};
}

Eigen::VectorXf clockOf(const Eigen::VectorXf& early, const Eigen::VectorXf& late)
{
    return scaledRanks(standardised(late) - standardised(early));
}

bool isFlat(const Eigen::VectorXf& uses)
{
    return uses.maxCoeff() - uses.minCoeff() < 0.4F * uses.cwiseAbs().maxCoeff();
}

} // namespace tissuary::dragonnfruit
