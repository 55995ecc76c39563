#pragma once

#include <functional>

namespace tissuary {

/// Called by a long loop with the fraction done, from 0 to 1. It may throw to stop the loop.
using Checkpoint = std::function<void(double)>;

/// The checkpoint of a caller who is not watching.
void unwatched(double fraction);

/// The checkpoint of a step that takes `whole` from `begin` to `end`. It must not outlive `whole`.
Checkpoint partOf(const Checkpoint& whole, double begin, double end);

} // namespace tissuary
