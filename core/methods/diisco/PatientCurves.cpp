#include "core/methods/diisco/PatientCurves.h"

#include "core/methods/diisco/Changes.h"
#include <set>

namespace tissuary::diisco {

bool followPatients(const std::vector<Sample>& samples)
{
    std::set<QString> patients;
    std::ranges::transform(samples, std::inserter(patients, patients.end()), &Sample::patient);
    return patients.size() > 1 && patients.size() < samples.size();
}

Posterior patientCurveOf(const std::vector<Sample>& samples, int type, const Eigen::VectorXd& at)
{
    const auto count = std::ssize(samples);
    Eigen::VectorXd times(count);
    Eigen::VectorXd values(count);
    Eigen::VectorXd counting(count);
    Eigen::MatrixXd same(count, count);
    for (int row = 0; row < count; ++row) {
        times[row] = samples[row].time;
        values[row] = logOddsOf(samples[row])[type];
        counting[row] = countingVarianceOf(samples[row])[type];
        std::ranges::transform(samples, same.col(row).begin(), [&own = samples[row]](const Sample& other) {
            return &other == &own || (!own.patient.isEmpty() && other.patient == own.patient) ? 1 : 0;
        });
    }
    const double mean = values.mean();
    values.array() -= mean;
    const double spread = std::max(std::sqrt(values.array().square().mean()), 1e-3);
    // The length, and the deviations of the curve, the patients and the samples.
    const auto shared = [spread](const std::vector<double>& sizes, const Eigen::VectorXd& rows,
                                 const Eigen::VectorXd& columns) -> Eigen::MatrixXd {
        return Kernel{sizes[0], sizes[1] * sizes[1]}.between(rows, columns).array() + (4 * spread * spread);
    };
    const auto factorOf = [&](const std::vector<double>& sizes) {
        Eigen::MatrixXd covariance = shared(sizes, times, times) + (sizes[2] * sizes[2] * same);
        covariance.diagonal().array() += counting.array() + (sizes[3] * sizes[3]);
        return Cholesky(std::move(covariance));
    };
    const auto around = [](double usual) { return Unknown{usual, usual / 10, usual * 10, 0.5}; };
    const std::vector<double> sizes =
        mostProbable({around(0.3 * (times.maxCoeff() - times.minCoeff())), around(spread / 2), around(spread / 2),
                      around(spread / 2)},
                     [&](const std::vector<double>& tried) { return factorOf(tried).logDensity(values); });
    const Eigen::MatrixXd across = shared(sizes, times, at);
    const Eigen::MatrixXd weights = factorOf(sizes).solveAll(across).transpose();
    return {(weights * values).array() + mean, shared(sizes, at, at) - (weights * across)};
}

} // namespace tissuary::diisco
