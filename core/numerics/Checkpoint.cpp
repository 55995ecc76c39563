#include "core/numerics/Checkpoint.h"

namespace tissuary {

void unwatched(double /*fraction*/) {}

Checkpoint partOf(const Checkpoint& whole, double begin, double end)
{
    return [&whole, begin, end](double fraction) { whole(begin + (fraction * (end - begin))); };
}

} // namespace tissuary
