#pragma once

#include "widgets/document/Document.h"
#include <span>

namespace tissuary {

/// The markers of a signature in each group and subject, laid out for drawing. It is immutable.
struct MarkerTensor {
    ResultPtr result;
    std::vector<LegendEntry> groups;
    std::vector<LegendEntry> subjects;
    std::vector<double> cells; ///< As a SlotTensor has them, and its genes.
    std::vector<Column> genes;
    std::vector<int> marked; ///< For each gene, the group that it marks.

    int slotOf(int group, int subject) const { return (group * static_cast<int>(subjects.size())) + subject; }
    /// Selects the cells of that slot, and colours the views by that gene. Either may be -1.
    void choose(Document& document, int slot, int gene, SelectMode mode) const;
};

/// That of the current data set, or null.
std::shared_ptr<const MarkerTensor> markerTensorOf(const Document& document);

/// What a view says when there is none.
QString markerTensorAdvice();

/// What the values are divided by for their colours: their 95th percentile, or their greatest if that is zero.
double ceilingOf(std::vector<double> values);

} // namespace tissuary
