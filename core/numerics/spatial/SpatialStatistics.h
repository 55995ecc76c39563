#pragma once

#include "core/numerics/spatial/Plane.h"

namespace tissuary {

/// The chance of a standard normal score above `z`. It is never zero.
double upperP(double z);

/// Four measures of each point, which are worked on side by side.
using FourFields = Eigen::Array<float, Eigen::Dynamic, 4, Eigen::RowMajor>;

/// Four correlations, each weighted by the independent points behind it. Those of separate sections add up.
struct Association {
    Eigen::Array4d weightedFisher = Eigen::Array4d::Zero();
    Eigen::Array4d weight = Eigen::Array4d::Zero();

    void operator+=(const Association& other);
    /// Zero where a field is constant.
    Eigen::Array4d correlation() const;
    /// Standard normal if the fields are independent.
    Eigen::Array4d z() const;
};

/// Tests correlation between smooth fields by their effective number of points (Clifford, Richardson and Hémon 1989).
/// Each field's covariance is measured at every distance and direction. Distant points are taken in ever larger
/// squares, so the time is linear.
class Correlogram {
public:
    /// `spacing` is the usual distance between neighbouring points.
    Correlogram(const PlanePoints& points, double spacing);

    /// Column by column. Both have a row for each point.
    Association associate(const FourFields& first, const FourFields& second) const;

private:
    /// The pairs of squares of one size that lie at one offset from each other.
    struct Lag {
        std::vector<std::pair<int, int>> squares;
        double pairsOfPoints = 0;
    };

    /// The square around each point, and then around each square but the largest. Both share one numbering.
    std::vector<int> m_parents;
    int m_nodeCount = 0;
    std::vector<Lag> m_lags;
};

/// What Moran's I and its test need of one section. Those of separate sections add up.
struct MoranSums {
    double products = 0; ///< Of the centred values of neighbours.
    double scale = 0;    ///< What `products` is when I is one.
    /// Of `products`, when values are shuffled within each section.
    double mean = 0;
    double variance = 0;
    double thirdCumulant = 0;

    void operator+=(const MoranSums& other);
    /// These three are NaN for constant values.
    double moranI() const;
    double z() const;
    /// One-sided. It allows for skew, which is great when few values are not zero.
    double p() const;
};

/// Moran's I with a weight of one between neighbours.
class Moran {
public:
    explicit Moran(const Adjacency& neighbours);

    MoranSums of(Eigen::ArrayXd values) const;

private:
    std::vector<std::pair<int, int>> m_links;
    double m_squaredDegrees = 0;
    double m_triangles = 0;
};

} // namespace tissuary
