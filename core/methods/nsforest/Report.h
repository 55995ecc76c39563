#pragma once

#include "core/methods/Analysis.h"
#include "core/methods/common/Requirements.h"
#include "core/methods/nsforest/Search.h"

namespace tissuary::nsforest {

struct ClusteredCells {
    const AnalysisInput& input;
    std::vector<int> cells;
    Column clusters; ///< With a row for each of `cells`.
    std::vector<Gene> genes{};
    SearchOptions options{};

    int clusterCount() const { return static_cast<int>(clusters.categories.size()); }
    Column columnFor(const QString& parameter) const
    {
        return groupsAmong(*input.dataset, input.values[parameter].toString(), cells);
    }
};

struct Outcome {
    int cluster = 0;
    Finding finding;
    Confusion own;
    Confusion heldOut{};
};

/// Gives the result its title, tables and layout.
void reportMarkers(Result& result, const ClusteredCells& study, const Search& search,
                   const std::vector<Outcome>& outcomes);

} // namespace tissuary::nsforest
