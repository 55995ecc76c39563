#pragma once

#include "core/methods/diisco/Tuning.h"

namespace tissuary::diisco {

struct GibbsOptions {
    std::vector<Smoothness> curves; ///< For each type.
    Smoothness edges;
    /// The standard deviation of an edge from sample to sample, beyond its smooth change.
    double edgeNoise = 0;
    Eigen::VectorXd grid; ///< The times at which edges are reported.
    std::uint64_t seed = 1;
};

struct EdgePosterior {
    int source = 0;
    int target = 0;
    Eigen::ArrayXd mean{};          ///< At each time of the grid.
    Eigen::ArrayXd deviation{};     ///< Likewise.
    std::vector<double> averages{}; ///< Over the grid, in each draw.
};

/// DIISCO's posterior: each type's values are the sum over its sources of W(t) f(t), and noise. Both W given the curves
/// f, and f given W, are Gaussian, and are drawn in turn. The course must outlive it.
class Gibbs {
public:
    /// `prior` is targets x sources, and scales each edge's standard deviation.
    Gibbs(const Course& course, const Eigen::MatrixXd& prior, GibbsOptions options);

    /// One draw of everything. Only those that are kept enter the posterior.
    void sweep(bool kept);
    /// Of the edges that the prior allows, by target and then source. There has been a kept draw.
    std::vector<EdgePosterior> posterior() const;

private:
    struct Curve {
        Eigen::VectorXd mean;
        Eigen::MatrixXd covariance;
        Cholesky factor;
    };

    void drawEdgesOf(int target);
    void drawCurve(int source);

    const Course* m_course;
    GibbsOptions m_options;
    Random m_random;
    std::vector<Curve> m_priors; ///< Of each type's f.
    Eigen::MatrixXd m_edgeCovariance;
    Cholesky m_edgeFactor;
    Eigen::MatrixXd m_toGrid;
    Eigen::MatrixXd m_noise; ///< Samples x types: variances.

    std::vector<EdgePosterior> m_edges; ///< Their moments are filled in by `posterior`.
    std::vector<double> m_scales;       ///< The prior's entry for each.
    std::vector<std::vector<int>> m_into;
    std::vector<std::vector<int>> m_outOf;
    Eigen::MatrixXd m_f;         ///< Samples x types.
    Eigen::MatrixXd m_w;         ///< Samples x edges.
    Eigen::MatrixXd m_residuals; ///< Samples x types.
    Eigen::ArrayXXd m_sums;      ///< Grid x edges.
    Eigen::ArrayXXd m_squares;
};

} // namespace tissuary::diisco
