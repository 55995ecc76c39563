#pragma once

#include "core/data/Dataset.h"
#include "core/data/Progress.h"

namespace tissuary {

/// One data set of several, in order, each a sample under its `name`. It has the genes that all of them measured,
/// matched by id or symbol. Each part is let go once it is copied. Advances the current stage.
/// Throws InputError if they share no gene or hold different kinds of value.
Dataset merged(std::vector<DatasetPtr> parts, Progress& progress);

} // namespace tissuary
