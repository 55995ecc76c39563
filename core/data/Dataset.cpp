#include "core/data/Dataset.h"

namespace tissuary {

DataKind Dataset::kind() const
{
    if (ids.isEmpty())
        return DataKind::Slide;
    if (features.size() == 0)
        return sections.empty() ? DataKind::Records : DataKind::CellsInTissue;
    if (featureAnnotations.find(chromosomeColumn) != nullptr)
        return DataKind::Fragments;
    if (sections.empty())
        return pooled.value_or(false) ? DataKind::Bulk : DataKind::Cells;
    return pooled.value_or(true) ? DataKind::Spots : DataKind::CellsInTissue;
}

int Dataset::positionCount() const
{
    std::size_t count = 0;
    for (const Section& section : sections)
        count += section.observations.size();
    return static_cast<int>(count);
}

} // namespace tissuary
