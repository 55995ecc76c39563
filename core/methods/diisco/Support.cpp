#include "core/methods/diisco/Support.h"

#include "core/numerics/GaussianProcess.h"
#include "core/numerics/Solvers.h"
#include <array>
#include <set>

namespace tissuary::diisco {
namespace {

constexpr int drawCount = 2000;
constexpr int fewestModes = 3;
constexpr std::size_t fewestTimes = 5;

/// The logarithms of the counts as independent modes of smooth change, in units of their noise.
struct Spectrum {
    Eigen::ArrayXd strengths;   ///< Of each mode, descending.
    Eigen::MatrixXd amplitudes; ///< Modes x types.
    Eigen::ArrayXd noises;      ///< Of each type.
    double cost = INFINITY;
    Kernel kernel{};
    double scatter = 0; ///< Of a sample around the curve, beyond counting.
};

/// The best fit of one smoothness for all types, among those of a grid.
Spectrum spectrumOf(const Eigen::VectorXd& times, const Eigen::MatrixXd& counts, const Checkpoint& checkpoint)
{
    constexpr std::array extraNoises{0.0, 0.05, 0.1, 0.2, 0.4, 0.55, 0.7, 0.9, 1.2, 1.6};
    Eigen::MatrixXd logarithms = (counts.array() + 0.5).log();
    logarithms.colwise() -= logarithms.rowwise().mean().eval();
    const Eigen::ArrayXd lengths =
        (times.maxCoeff() - times.minCoeff()) * Eigen::ArrayXd::LinSpaced(12, std::log(0.03), std::log(0.6)).exp();
    const Eigen::ArrayXd variances = Eigen::ArrayXd::LinSpaced(25, std::log(0.003), std::log(30)).exp();
    const auto others = static_cast<double>(counts.cols() - 1);
    Spectrum best;
    for (const double extra : extraNoises) {
        const Eigen::ArrayXXd noise = (counts.array() + 0.5).inverse() + (extra * extra);
        const Eigen::ArrayXd typical = noise.rowwise().mean();
        const Eigen::VectorXd weights = typical.rsqrt();
        // It whitens the noise, and takes out each type's mean.
        const Eigen::MatrixXd centring = Eigen::MatrixXd::Identity(times.size(), times.size()) -
                                         weights * weights.transpose() / weights.squaredNorm();
        const Eigen::MatrixXd projection = centring * weights.asDiagonal();
        const Eigen::MatrixXd projected = projection * logarithms;
        for (const double length : lengths) {
            checkpoint(extra / extraNoises.back());
            const Eigen::MatrixXd half = projection * Kernel{.length = length}.between(times, times);
            const SymmetricEigen modes = symmetricEigen(half * projection.transpose());
            const Eigen::MatrixXd amplitudes = modes.vectors.transpose() * projected;
            for (const double variance : variances) {
                const Eigen::ArrayXd strengths = variance * modes.values.array().max(0);
                const double cost =
                    (amplitudes.rowwise().squaredNorm().array() / (strengths + 1)).sum() +
                    (others * (strengths.log1p().sum() + typical.log().sum() + std::log(typical.inverse().sum())));
                if (cost < best.cost)
                    best = {.strengths = strengths.head((strengths > 0.1).count()),
                            .amplitudes = amplitudes,
                            .noises = (noise.colwise() / typical).colwise().mean(),
                            .cost = cost,
                            .kernel = {length, variance},
                            .scatter = extra};
            }
        }
    }
    // Types differ in their scatter between patients, which the modes without smooth change show.
    const Eigen::Index quiet = times.size() - 1 - (best.strengths > 1).count();
    const Eigen::ArrayXd inStrong = best.amplitudes.topRows((best.strengths > 1).count()).colwise().squaredNorm();
    const Eigen::ArrayXd inQuiet = best.amplitudes.colwise().squaredNorm().array().transpose() - inStrong;
    best.noises = best.noises.max(inQuiet / static_cast<double>(quiet + 2));
    return best;
}

/// Draws of how far each type swings, weighted by how well they explain the modes with no correlation.
class Null {
public:
    Null(const Spectrum& spectrum, std::uint64_t seed)
        : m_strengths(spectrum.strengths.cast<float>()), m_swings(drawCount, spectrum.noises.size())
    {
        Random random(seed);
        std::generate_n(m_swings.data(), m_swings.size(), [&random] { return std::exp(0.3F * random.normal()); });
        m_logWeights.setZero(drawCount);
        for (int mode = 0; mode < m_strengths.size(); ++mode) {
            const Eigen::ArrayXf seen = spectrum.amplitudes.row(mode).cast<float>();
            const Eigen::ArrayXXf precisions =
                ((m_strengths[mode] * m_swings.square()).rowwise() + spectrum.noises.cast<float>().transpose())
                    .inverse();
            const Eigen::ArrayXf sums = precisions.rowwise().sum();
            const Eigen::ArrayXf shared = (precisions.rowwise() * seen.transpose()).rowwise().sum() / sums;
            const Eigen::ArrayXXf offsets = seen.transpose().replicate(drawCount, 1).colwise() - shared;
            m_modes.push_back({.precisions = precisions, .sums = sums, .pulls = precisions * offsets});
            m_logWeights -= 0.5F * (sums.log() - precisions.log().rowwise().sum() +
                                    (precisions * offsets.square()).rowwise().sum());
        }
        m_logWeights -= m_logWeights.maxCoeff();
        m_logWeights -= std::log(m_logWeights.exp().sum());
    }

    /// The Bayes factor for that correlation between two types.
    double factorOf(int first, int second, float correlation) const
    {
        Eigen::ArrayXf gains = m_logWeights;
        for (int at = 0; at < m_strengths.size(); ++at) {
            const Mode& mode = m_modes[at];
            const auto p = mode.precisions.col(first);
            const auto q = mode.precisions.col(second);
            const auto u = mode.pulls.col(first);
            const auto v = mode.pulls.col(second);
            const Eigen::ArrayXf g = correlation * m_strengths[at] * m_swings.col(first) * m_swings.col(second);
            const Eigen::ArrayXf a = p - p.square() / mode.sums;
            const Eigen::ArrayXf b = q - q.square() / mode.sums;
            const Eigen::ArrayXf c = 1 - g * p * q / mode.sums;
            const Eigen::ArrayXf determinant = c.square() - g.square() * a * b;
            gains += 0.5F * ((2 * g * c * u * v - g.square() * (b * u.square() + a * v.square())) / determinant -
                             determinant.log());
        }
        return gains.cast<double>().min(600).exp().sum();
    }

private:
    /// Each has a row for each draw.
    struct Mode {
        Eigen::ArrayXXf precisions;
        Eigen::ArrayXf sums;
        Eigen::ArrayXXf pulls;
    };

    Eigen::ArrayXf m_strengths;
    Eigen::ArrayXXf m_swings; ///< Draws x types.
    std::vector<Mode> m_modes;
    Eigen::ArrayXf m_logWeights;
};

} // namespace

std::vector<Eigen::MatrixXd> independentCourses(const Eigen::VectorXd& times, const Eigen::MatrixXd& counts, int count,
                                                std::uint64_t seed, const Checkpoint& checkpoint)
{
    const Spectrum spectrum = spectrumOf(times, counts, checkpoint);
    Eigen::MatrixXd covariance = spectrum.kernel.between(times, times);
    covariance.diagonal().array() += (spectrum.scatter * spectrum.scatter) + (1e-5 * spectrum.kernel.variance);
    const Cholesky factor(covariance);
    const Eigen::ArrayXd means = (counts.array() + 0.5).log().colwise().mean();
    Random random(seed, 2);
    std::vector<Eigen::MatrixXd> courses(count, counts);
    for (Eigen::MatrixXd& course : courses) {
        for (int type = 0; type < counts.cols(); ++type) {
            const Eigen::ArrayXd curve = factor.draw(random);
            course.col(type) = (curve - curve.mean() + means[type]).exp();
        }
        course.array().colwise() *= (counts.rowwise().sum().array() / course.rowwise().sum().array()).eval();
        course = course.unaryExpr(
            [&random](double expected) { return static_cast<double>(random.poisson(static_cast<float>(expected))); });
    }
    return courses;
}

Support supportOf(const Eigen::VectorXd& times, const Eigen::MatrixXd& counts, std::uint64_t seed, Workers& workers,
                  const Checkpoint& checkpoint)
{
    constexpr std::array correlations{-0.95F, -0.85F, -0.7F, -0.5F, 0.5F, 0.7F, 0.85F, 0.95F};
    const auto types = static_cast<int>(counts.cols());
    Support support{.bayesFactors = Eigen::MatrixXd::Constant(types, types, NAN),
                    .correlations = Eigen::MatrixXd::Constant(types, types, NAN)};
    // Two types have only one ratio.
    if (types < 3 || std::set(times.begin(), times.end()).size() < fewestTimes)
        return support;
    const Spectrum spectrum = spectrumOf(times, counts, partOf(checkpoint, 0, 0.3));
    support.possible = spectrum.strengths.size() >= fewestModes;
    const Null null(spectrum, seed);
    for (int second = 1; second < types && support.possible; ++second) {
        checkpoint(0.3 + (0.7 * second * second / types / types));
        workers.forEach(second, [&](int first) {
            double sum = 1e-300;
            double moment = 0;
            for (const float correlation : correlations) {
                const double factor = null.factorOf(first, second, correlation);
                sum += factor;
                moment += factor * correlation;
            }
            support.bayesFactors(first, second) = support.bayesFactors(second, first) = sum / correlations.size();
            support.correlations(first, second) = support.correlations(second, first) = moment / sum;
        });
    }
    return support;
}

} // namespace tissuary::diisco
