#pragma once

#include "core/methods/starfysh/Spots.h"

namespace tissuary::starfysh {

/// What a section's image says of the shares of its pictured spots.
struct ImageExpert {
    /// A row for each pictured spot: departures from the mean shares, learnt from other parts of the section alone.
    /// They are zero for a state about which the image tells nothing.
    RowMatrix predictions;
    /// For each state, the fraction of its variance that those predictions explain.
    Eigen::RowVectorXf explained;
};

/// `shares` has a row for each spot of the data set.
ImageExpert imageExpert(const RowMatrix& shares, const Placement& section);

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
