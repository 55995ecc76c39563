#pragma once

#include "core/methods/starfysh/States.h"

namespace tissuary::starfysh {

/// A different name for each row of `composition` (hubs x states): the found state that stands out most against the
/// `overall` shares, or Unexplained. Hubs that would share a name get a second state, or else one of their `topGenes`.
QStringList hubNames(const RowMatrix& composition, const Eigen::RowVectorXf& overall, const std::vector<State>& states,
                     const std::vector<QStringList>& topGenes);

} // namespace tissuary::starfysh
