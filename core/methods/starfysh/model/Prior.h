#pragma once

#include "core/methods/starfysh/Spots.h"

namespace tissuary::starfysh {

/// What a section's image says of the shares of its pictured spots, or of their variation within states.
struct ImageExpert {
    /// A row for each pictured spot: departures from the mean shares, learnt from other parts of the section alone.
    /// They are zero for a state about which the image tells nothing.
    RowMatrix predictions;
    /// For each state, the fraction of its variance that those predictions explain.
    Eigen::RowVectorXf explained;
};

/// `shares` has a row for each spot of the data set.
ImageExpert imageExpert(const RowMatrix& shares, const Placement& section);

/// The image's Gaussian belief about each spot's variation within its states. Both are spots x latent axes.
/// Where the image is missing or tells nothing, it is the standard normal prior.
struct VariationExpert {
    RowMatrix means;
    RowMatrix variances;
};

VariationExpert silentExpert(Eigen::Index spots, Eigen::Index axes);
/// `variation` is what the counts alone say. The belief narrows by the variance that it predicts in held-out parts.
VariationExpert variationExpert(const RowMatrix& variation, const std::vector<Placement>& sections);

/// Both are spots x states.
struct Prior {
    RowMatrix shares;
    /// How many counts' worth of belief each share carries. It grows as the variance left unpredicted falls.
    RowMatrix strengths;
};

/// What the spots around it and the image predict for each spot's shares: a product of Gaussian experts, each weighted,
/// for each state and section, by how well it predicts the spot that it has not seen. So a scattered state takes
/// little from its neighbours, and nothing is taken from an image that does not belong.
Prior priorOf(const RowMatrix& shares, const Tissue& tissue);

} // namespace tissuary::starfysh
