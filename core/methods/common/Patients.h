#pragma once

#include "core/data/Dataset.h"

namespace tissuary {

/// The patient of each observation, numbered from 0, if an annotation names patients, donors or subjects. Otherwise it
/// is empty. Observations of no patient form one of their own.
std::vector<int> patientsOf(const Dataset& dataset);

} // namespace tissuary
