#pragma once

#include "core/methods/celligner/Fitted.h"

namespace tissuary::celligner {

/// Answers the input's questions from the result's model: what some samples would be in another data set, which genes
/// differ, and which genes make them what they are called. Throws InputError.
void ask(Result& result, const AnalysisInput& input, const Checkpoint& checkpoint = unwatched);

/// What makes a level's logit what it is for some samples, against the mean profile of their data sets.
struct Explanation {
    RowMatrix integrated;  ///< Samples x inputs: the mean gradient on the way from that profile.
    RowMatrix relevance;   ///< Samples x inputs: what layer-wise relevance propagation multiplies each input by.
    Eigen::VectorXf gains; ///< The logit less that of the profile.
};

Explanation explain(const Fitted& model, const std::vector<int>& rows, int level);

} // namespace tissuary::celligner
