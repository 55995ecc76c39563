#pragma once

#include "core/methods/dragonnfruit/Trained.h"

namespace tissuary::dragonnfruit {

/// The same network, told only each cell's cluster.
struct Baseline {
    std::vector<int> clusters;
    Weights weights;
};

/// Observed and predicted insertions of all cells, in windows that tile the held-out regions.
Table heldOutOf(const Trained& model, const GenomeData& study, const Windows& windows, QStringList& warnings,
                Workers& workers, const Checkpoint& checkpoint = unwatched);

struct Judgement {
    Table accuracy;
    /// For each cell and its neighbours, how many more nats an insertion the model gives their own held-out reads than
    /// the baseline does.
    Eigen::VectorXf gains;
};

/// On the held-out peaks, of which there are some. No smoothing enters the likelihoods.
Judgement judge(const Trained& model, const Baseline& baseline, const GenomeData& study, const Windows& windows,
                Workers& workers, const Checkpoint& checkpoint = unwatched);

/// Some peaks to look at, those whose predicted accessibility changes most first. Sets the model's usual locus to a
/// strong held-out one whose bases hand over most clearly.
Table lociOf(Trained& model, const GenomeData& study, const Windows& windows, Workers& workers,
             const Checkpoint& checkpoint = unwatched);

/// Of the logarithms in the table of held-out windows. NaN if they are too few.
double heldOutCorrelation(const Table& held);
/// False if the model has been shown to predict too poorly for its attributions to mean anything.
bool predictsHeldOut(const Result& result);

} // namespace tissuary::dragonnfruit
