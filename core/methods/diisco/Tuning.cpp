#include "core/methods/diisco/Tuning.h"

#include "core/numerics/Statistics.h"

namespace tissuary::diisco {
namespace {

Unknown unless(std::optional<double> fixed, const Unknown& unknown)
{
    return fixed ? Unknown{.usual = *fixed, .least = *fixed, .most = *fixed} : unknown;
}

Smoothness smoothnessOf(const std::vector<double>& values)
{
    return {.kernel = {.length = values[0], .variance = values[1]}, .noise = values[2]};
}

double sizeOf(const Eigen::MatrixXd& values)
{
    return std::max(std::sqrt(values.squaredNorm() / static_cast<double>(values.size())), 1e-12);
}

double evidenceOf(Eigen::MatrixXd covariance, const Course& course, int type, double noise)
{
    covariance.diagonal().array() += course.counting.col(type).array() + (noise * noise);
    return Cholesky(std::move(covariance)).logDensity(course.values.col(type));
}

} // namespace

std::vector<Smoothness> tuneCurves(const Course& course, const Fixed& fixed, const Checkpoint& checkpoint)
{
    const double span = course.times.maxCoeff() - course.times.minCoeff();
    // A curve that turns between neighbouring samples cannot be told from noise.
    const double shortest = span / static_cast<double>(course.times.size());
    const auto tune = [&](const std::vector<int>& types, const Smoothness& usual, double spread) {
        const double size = std::max(sizeOf(course.values(Eigen::indexing::all, types)), 1e-6 * sizeOf(course.values));
        return smoothnessOf(
            mostProbable({unless(fixed.length, {usual.kernel.length, shortest, 2 * span, spread}),
                          unless(fixed.variance, {usual.kernel.variance, 0.05 * size * size, 10 * size * size, spread}),
                          unless(fixed.noise, {usual.noise, 0.02 * size, 1.5 * size, spread})},
                         [&](const std::vector<double>& values) {
                             checkpoint(static_cast<double>(types.front()) / static_cast<double>(course.values.cols()));
                             const Smoothness tried = smoothnessOf(values);
                             const Eigen::MatrixXd covariance = tried.kernel.between(course.times, course.times);
                             double sum = 0;
                             for (const int type : types)
                                 sum += evidenceOf(covariance, course, type, tried.noise);
                             return sum;
                         }));
    };
    const double size = sizeOf(course.values);
    const std::vector<int> types = indices(static_cast<int>(course.values.cols()));
    const Smoothness shared = tune(
        types, {.kernel = {.length = std::sqrt(shortest * span / 2), .variance = size * size}, .noise = 0.3 * size}, 1);
    std::vector<Smoothness> curves;
    curves.reserve(types.size());
    for (const int type : types) {
        const double own = std::max(sizeOf(course.values.col(type)) / size, 1e-6);
        curves.push_back(
            tune({type},
                 {.kernel = {.length = shared.kernel.length, .variance = shared.kernel.variance * own * own},
                  .noise = shared.noise * own},
                 0.5));
    }
    return curves;
}

Smoothness tuneEdges(const Course& course, const Eigen::MatrixXd& prior, const std::vector<Smoothness>& curves,
                     const Fixed& fixed, const Checkpoint& checkpoint)
{
    std::vector<double> lengths;
    lengths.reserve(curves.size());
    for (const Smoothness& curve : curves)
        lengths.push_back(curve.kernel.length);
    // With the values in the place of the curves, a type that may act on itself would be explained perfectly.
    std::vector<std::pair<int, Eigen::MatrixXd>> targets;
    for (int target = 0; target < prior.rows(); ++target) {
        const Eigen::MatrixXd sources = course.values * prior.row(target).asDiagonal();
        if (prior(target, target) == 0 && prior.row(target).any())
            targets.emplace_back(target, sources * sources.transpose());
    }
    const double span = course.times.maxCoeff() - course.times.minCoeff();
    const double size = sizeOf(course.values);
    // Edges that changed faster than the curves would take up their dynamics.
    const double shortest = median(lengths);
    return smoothnessOf(mostProbable(
        {unless(fixed.length, {std::max(shortest, span / 3), shortest, 3 * span, 1}),
         unless(fixed.variance, {0.5, 0.01, 100, 1.5}), unless(fixed.noise, {0.4 * size, 0.02 * size, 1.5 * size, 1})},
        [&](const std::vector<double>& values) {
            checkpoint(0);
            const Smoothness tried = smoothnessOf(values);
            const Eigen::MatrixXd covariance = tried.kernel.between(course.times, course.times);
            double sum = 0;
            for (const auto& [target, products] : targets)
                sum += evidenceOf(covariance.cwiseProduct(products), course, target, tried.noise);
            return sum;
        }));
}

Posterior curveOf(const Course& course, int type, const Smoothness& smoothness, const Eigen::VectorXd& at)
{
    return regress(smoothness.kernel, course.times, course.values.col(type),
                   course.counting.col(type).array() + (smoothness.noise * smoothness.noise), at);
}

} // namespace tissuary::diisco
