#pragma once

#include "core/data/Table.h"

namespace tissuary {

/// A curve, and the limits of the band around it at each of its times.
struct Band {
    std::vector<double> times{};
    std::vector<double> mean{};
    std::vector<double> lower{};
    std::vector<double> upper{};

    /// Adds a row for each time to the columns `time`, `mean`, `lower` and `upper`, which are appended if they are new.
    /// `names` go into the table's first other columns, which hold texts or categories.
    void appendTo(Table& table, const QStringList& names = {}) const;
};

/// Each run of rows with the same texts in `keys`, after those texts. A key that the table lacks gives an empty one.
std::vector<std::pair<QStringList, Band>> bandsIn(const Table& table, const QStringList& keys);

} // namespace tissuary
