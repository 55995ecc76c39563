#include "core/methods/replicates/Pseudobulk.h"

#include "core/methods/replicates/QuasiLikelihood.h"
#include <cmath>

namespace tissuary {

std::vector<Contrast> Pseudobulk::test(const Design& design, Workers& workers) const
{
    return sizes.size() > 0 ? quasiLikelihoodTest(values, sizes, design, workers) : linearTest(values, design, true);
}

Pseudobulk pseudobulkOf(const Dataset& dataset, const Design& design, Workers& workers, const Checkpoint& checkpoint)
{
    const auto count = static_cast<int>(design.pools.size());
    Pseudobulk bulk{.values = Eigen::ArrayXXd::Zero(dataset.features.size(), count), .sizes = {}};
    const bool linear = dataset.scale == ValueScale::Linear;
    workers.forEach(count, checkpoint, [&](int pool) {
        SparseRow row;
        auto own = bulk.values.col(pool);
        for (const int observation : design.pools[pool].observations) {
            dataset.matrix->readRow(observation, row);
            for (std::size_t at = 0; at < row.values.size(); ++at)
                own[row.features[at]] += linear ? std::log1p(row.values[at]) : row.values[at];
        }
        own /= dataset.hasCounts() ? 1 : static_cast<double>(design.pools[pool].observations.size());
    });
    if (dataset.hasCounts())
        bulk.sizes = librarySizes(bulk.values, design);
    return bulk;
}

} // namespace tissuary
