#pragma once

#include "widgets/document/DataEntry.h"

namespace tissuary {

/// The nuclei that were found in a section.
struct SectionNuclei {
    /// `result` has the role `nuclei`.
    SectionNuclei(const Result& result, const QString& section, const Affine& toFullRes);

    std::vector<int> rows;        ///< Of the result's outlines.
    std::vector<QPointF> centres; ///< In full-resolution pixels.
    std::vector<bool> positive;   ///< Empty unless they were classed.
};

/// A row for each region, ruler and count of points. It takes long with many nuclei.
Table measuredRegions(const DataEntry& entry);

} // namespace tissuary
