#include "core/data/Dataset.h"

namespace tissuary {

int Dataset::positionCount() const
{
    std::size_t count = 0;
    for (const Section& section : sections)
        count += section.observations.size();
    return static_cast<int>(count);
}

} // namespace tissuary
