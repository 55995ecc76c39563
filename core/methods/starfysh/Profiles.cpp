#include "core/methods/starfysh/Profiles.h"

#include "core/expression/Values.h"
#include "core/numerics/Factorisation.h"
#include "core/numerics/Momentum.h"
#include "core/numerics/Statistics.h"

#include <algorithm>

namespace tissuary::starfysh {

RowMatrix profilesOfAllFeatures(const Matrix& matrix, const Eigen::VectorXf& totals, const Counts& counts,
                                const Mixture& mixture, Workers& workers, const Checkpoint& checkpoint)
{
    constexpr double mostEntries = 3e7;
    constexpr int steps = 25;
    std::vector<int> others = indices(matrix.featureCount());
    std::erase_if(others, [&](int f) { return totals[f] <= 0 || std::ranges::binary_search(counts.features, f); });
    RowMatrix profiles = RowMatrix::Zero(mixture.profiles.rows(), matrix.featureCount());
    profiles(Eigen::indexing::all, counts.features) = mixture.profiles;
    if (others.empty())
        return profiles;

    const double kept = std::min(1.0, mostEntries / static_cast<double>(matrix.nonZeroCount()));
    const std::vector<int> spots =
        Random(1).sample(counts.filledSpots, static_cast<int>(std::ceil(kept * counts.spotCount())));
    const SparseRows values = readValues(matrix, spots, others, partOf(checkpoint, 0, 0.2));
    // Rates are counts of a feature for each count of the model genes.
    const RowMatrix amounts = rowsOf(mixture.shares, spots).array().colwise() * counts.totals(spots).array();
    const Eigen::RowVectorXf exposures = columnMeans(amounts) * amounts.rows();
    const Eigen::VectorXf average = totals(others) / counts.totals.sum();
    RowMatrix rates = average.replicate(1, amounts.cols());

    for (Momentum momentum(counts.spotCount()); momentum.rounds() < steps;) {
        checkpoint(0.2 + (0.8 * momentum.rounds() / steps));
        momentum.carry({&rates});

        // A fraction of a count at the average rate steadies rare features and rare states.
        constexpr float pseudoCount = 0.2F;
        rates = rates.cwiseProduct(multipliersOf(values, amounts, rates, Factors::Right, workers).ofRight).array() +
                pseudoCount;
        for (int state = 0; state < rates.cols(); ++state)
            rates.col(state).array() /= exposures[state] + (pseudoCount / average.array());
    }
    profiles(Eigen::indexing::all, others) = rates.transpose();
    normaliseRows(profiles);
    return profiles;
}

} // namespace tissuary::starfysh
