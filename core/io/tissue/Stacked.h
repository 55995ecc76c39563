#pragma once

#include "core/data/Dataset.h"

namespace tissuary {

/// If the one section of a data set is really several that lie over each other, parts it by the annotation that names
/// them.
void partStackedSections(Dataset& dataset);

} // namespace tissuary
