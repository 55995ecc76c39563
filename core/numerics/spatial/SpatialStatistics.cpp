#include "core/numerics/spatial/SpatialStatistics.h"

#include "core/numerics/Significance.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <unsupported/Eigen/SpecialFunctions>
#include <utility>

namespace tissuary {
namespace {

using Square = std::array<std::int64_t, 2>;
using Lanes = Eigen::Array<float, 1, 8>;
using EightFields = Eigen::Array<float, Eigen::Dynamic, 8, Eigen::RowMajor>;

/// Squares further apart than this have parents that do not touch.
constexpr int furthestOffset = 3;
/// About how many points one chance meeting of two rare values covers, once fields are averaged over neighbours.
constexpr double pointsPerMeeting = 4;
/// Fields that are one broad slope prove nothing, but still have a correlation.
constexpr double leastWeight = 0.05;

Square parentOf(const Square& square)
{
    return {square[0] / 2, square[1] / 2};
}

bool touch(const Square& first, const Square& second)
{
    return std::abs(first[0] - second[0]) <= 1 && std::abs(first[1] - second[1]) <= 1;
}

/// Every pair of squares is counted at the largest size at which they do not touch, or else at the smallest size.
std::vector<std::pair<int, int>> pairsAt(const std::map<Square, int>& squares, int right, int down, bool smallest)
{
    std::vector<std::pair<int, int>> pairs;
    for (const auto& [square, node] : squares) {
        const Square other{square[0] + right, square[1] + down};
        if (!touch(parentOf(square), parentOf(other)) || (!smallest && touch(square, other)))
            continue;
        if (const auto found = squares.find(other); found != squares.end())
            pairs.emplace_back(node, found->second);
    }
    return pairs;
}

/// Mean zero and mean square one, or all zero if constant.
void standardise(Eigen::Ref<EightFields> fields)
{
    using Sums = Eigen::Array<double, 1, 8>;
    Sums sums = Sums::Zero();
    Sums squares = Sums::Zero();
    for (Eigen::Index i = 0; i < fields.rows(); ++i) {
        const Sums row = fields.row(i).cast<double>();
        sums += row;
        squares += row.square();
    }
    const auto count = static_cast<double>(fields.rows());
    const Sums variance = (squares / count) - (sums / count).square();
    const Lanes mean = (sums / count).cast<float>();
    const Lanes scale = (variance > 1e-9 * squares / count + 1e-40).select(variance.rsqrt(), 0).cast<float>();
    for (Eigen::Index i = 0; i < fields.rows(); ++i)
        fields.row(i) = (fields.row(i) - mean) * scale;
}

Eigen::Array4d productOfHalves(const Lanes& lanes)
{
    return (lanes.head<4>().cast<double>() * lanes.tail<4>().cast<double>()).transpose();
}

} // namespace

void Association::operator+=(const Association& other)
{
    weightedFisher += other.weightedFisher;
    weight += other.weight;
}

Eigen::Array4d Association::correlation() const
{
    return (weightedFisher / weight.max(1e-12)).tanh();
}

Eigen::Array4d Association::z() const
{
    return weightedFisher / weight.max(1e-12).sqrt();
}

Correlogram::Correlogram(const PlanePoints& points, double spacing) : m_nodeCount(static_cast<int>(points.rows()))
{
    const Eigen::RowVector2d corner = points.colwise().minCoeff();
    std::vector<Square> wanted;
    for (const auto point : points.rowwise()) {
        const Eigen::RowVector2d steps = ((point - corner) / spacing).cwiseMin(1e15);
        wanted.push_back({std::llround(steps.x()), std::llround(steps.y())});
    }
    std::vector<double> sizes(m_nodeCount, 1);
    for (bool smallest = true; wanted.size() > 1; smallest = false) {
        std::map<Square, int> squares;
        for (const Square& square : std::exchange(wanted, {})) {
            const auto [entry, isNew] = squares.try_emplace(square, m_nodeCount);
            if (isNew) {
                sizes.resize(++m_nodeCount);
                wanted.push_back(parentOf(square));
            }
            sizes[entry->second] += sizes[m_parents.size()];
            m_parents.push_back(entry->second);
        }
        for (int down = 0; down <= furthestOffset; ++down) {
            for (int right = down == 0 ? 0 : -furthestOffset; right <= furthestOffset; ++right) {
                Lag lag{.squares = pairsAt(squares, right, down, smallest)};
                for (const auto& [first, second] : lag.squares)
                    lag.pairsOfPoints += sizes[first] * sizes[second];
                if (!lag.squares.empty())
                    m_lags.push_back(std::move(lag));
            }
        }
    }
}

Association Correlogram::associate(const FourFields& first, const FourFields& second) const
{
    const Eigen::Index points = first.rows();
    const auto count = static_cast<double>(points);
    EightFields sums = EightFields::Zero(m_nodeCount, 8);
    sums.topLeftCorner(points, 4) = first;
    sums.topRightCorner(points, 4) = second;
    standardise(sums.topRows(points));
    Eigen::Array4d r = Eigen::Array4d::Zero();
    Eigen::Array4d squaredProducts = Eigen::Array4d::Zero();
    for (Eigen::Index i = 0; i < points; ++i) {
        const Eigen::Array4d products = productOfHalves(sums.row(i));
        r += products;
        squaredProducts += products.square();
    }
    r = (r / count).min(0.9999).max(-0.9999);
    for (std::size_t node = 0; node < m_parents.size(); ++node)
        sums.row(m_parents[node]) += sums.row(static_cast<Eigen::Index>(node));

    // The variance of the sum of products, in units of what it is for independent points.
    Eigen::Array4d inflation = Eigen::Array4d::Zero();
    for (const Lag& lag : m_lags) {
        Lanes covariance = Lanes::Zero();
        for (const auto& [one, other] : lag.squares)
            covariance += sums.row(one) * sums.row(other);
        const double directions = lag.squares.front().first == lag.squares.front().second ? 1 : 2;
        inflation += productOfHalves(covariance) * (directions / lag.pairsOfPoints / count);
    }
    inflation = inflation.max(1);
    // A few extreme points that both fields share carry less evidence than their weight in r suggests.
    const Eigen::Array4d excess = ((squaredProducts / count) - 1 - (2 * r.square())).max(0);
    inflation += excess * inflation.min(pointsPerMeeting);
    const Eigen::Array4d weight = (squaredProducts > 0).select(((count / inflation) - 2).max(leastWeight), 0);
    return {.weightedFisher = weight * ((1 + r) / (1 - r)).log() / 2, .weight = weight};
}

void MoranSums::operator+=(const MoranSums& other)
{
    products += other.products;
    scale += other.scale;
    mean += other.mean;
    variance += other.variance;
    thirdCumulant += other.thirdCumulant;
}

double MoranSums::moranI() const
{
    return variance > 0 ? products / scale : NAN;
}

double MoranSums::z() const
{
    return variance > 0 ? (products - mean) / std::sqrt(variance) : NAN;
}

double MoranSums::p() const
{
    if (variance <= 0)
        return NAN;
    // The tail of a gamma distribution with the same three moments.
    const double shape = 4 * std::pow(variance, 3) / std::max(thirdCumulant * thirdCumulant, 1e-300);
    const double normal = upperP(z());
    if (shape > 1e4 || z() <= 0)
        return normal;
    return std::max(normal, Eigen::numext::igammac(shape, shape + (z() * std::sqrt(shape))));
}

Moran::Moran(const Adjacency& neighbours)
{
    for (int point = 0; point < std::ssize(neighbours); ++point) {
        const std::vector<int>& around = neighbours[point];
        m_squaredDegrees += std::pow(static_cast<double>(around.size()), 2);
        for (auto other = std::ranges::upper_bound(around, point); other != around.end(); ++other) {
            m_links.emplace_back(point, *other);
            m_triangles += static_cast<double>(std::count_if(other + 1, around.end(), [&](int third) {
                return std::ranges::binary_search(neighbours[*other], third);
            }));
        }
    }
}

MoranSums Moran::of(Eigen::ArrayXd values) const
{
    if (values.size() < 4 || m_links.empty())
        return {};
    const double size = values.square().mean();
    values -= values.mean();
    const double second = values.square().mean();
    if (second <= 1e-12 * size)
        return {};
    double products = 0;
    for (const auto& [one, other] : m_links)
        products += values[one] * values[other];
    // Cliff and Ord's moments under randomisation.
    const auto n = static_cast<double>(values.size());
    const auto links = static_cast<double>(m_links.size());
    const double s0 = 2 * links;
    const double s1 = 2 * s0;
    const double s2 = 4 * m_squaredDegrees;
    const double kurtosis = values.square().square().mean() / (second * second);
    const double meanSquare = ((n * ((((n * n) - (3 * n) + 3) * s1) - (n * s2) + (3 * s0 * s0))) -
                               (kurtosis * ((((n * n) - n) * s1) - (2 * n * s2) + (6 * s0 * s0)))) /
                              ((n - 1) * (n - 2) * (n - 3) * s0 * s0);
    const double scale = links * second;
    return {.products = products,
            .scale = scale,
            .mean = -scale / (n - 1),
            .variance = scale * scale * std::max(0.0, meanSquare - (1 / ((n - 1) * (n - 1)))),
            .thirdCumulant = (links * std::pow(values.cube().mean(), 2)) + (6 * m_triangles * std::pow(second, 3))};
}

double upperP(double z)
{
    return z > 0 ? twoSidedP(z) / 2 : 1 - (twoSidedP(z) / 2);
}

} // namespace tissuary
