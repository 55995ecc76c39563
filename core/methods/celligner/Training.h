#pragma once

#include "core/methods/celligner/Fitted.h"
#include "core/numerics/embedding/Pca.h"

namespace tissuary::celligner {

struct TrainingOptions {
    std::optional<int> steps{}; ///< Unset, there are 600, and more for many samples or data sets.
    int removedAxes = 4;
    std::uint64_t seed = 1;
    std::function<void(const std::vector<double>&)> lossSoFar = [](const std::vector<double>&) {};
};

// These two take centred logs. They give a model with no ids, calls, map or groups for its new samples, which are in
// the order of the rows.

/// `components` are those of the logs. `extras` has further inputs for each row, or no columns. `space`
/// becomes the coordinates in which pairs were sought.
Fitted train(const Dataset& dataset, const Cohorts& cohorts, PcaResult components, const RowMatrix& extras,
             const std::vector<Column>& labels, RowMatrix& space, const TrainingOptions& options, Workers& workers,
             const Checkpoint& checkpoint = unwatched);
/// Trains only what belongs to the new data sets, so that the samples of `model` stay where they are.
Fitted extend(Fitted model, const Dataset& dataset, const Cohorts& cohorts, const TrainingOptions& options,
              Workers& workers, const Checkpoint& checkpoint = unwatched);

} // namespace tissuary::celligner
