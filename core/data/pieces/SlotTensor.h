#pragma once

#include "core/data/Table.h"
#include <optional>

namespace tissuary {

/// Genes in each group of cells of each subject. The slots run by group, and within one by subject.
struct SlotTensor {
    QStringList groups;
    QStringList subjects;
    std::vector<double> cells; ///< Of each slot.
    std::vector<Column> genes; ///< Each has a number for each slot, of which NaN is a missing one.

    Table table() const;
    /// Unset if the table is not such a one.
    static std::optional<SlotTensor> of(const Table& table);
};

} // namespace tissuary
