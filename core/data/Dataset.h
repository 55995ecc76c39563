#pragma once

#include "core/data/Features.h"
#include "core/data/Matrix.h"
#include "core/data/Section.h"
#include "core/data/Table.h"

namespace tissuary {

/// Observations (spots, cells, samples) x features. Once read, it is shared between threads and never changed.
struct Dataset {
    QString name;
    QString sourcePath; ///< What the user opened; empty for data made in memory.
    bool simulated = false;

    std::shared_ptr<const Matrix> matrix;
    ValueKind valueKind = ValueKind::Counts;
    QStringList ids; ///< One for each observation, as in the input.
    Features features;
    Table annotations; ///< A row for each observation, or no columns.
    std::vector<Section> sections;

    QStringList notes; ///< What the user should know about how the input was read.

    int observationCount() const { return static_cast<int>(ids.size()); }
    /// How many observations have a position.
    int positionCount() const;
};

using DatasetPtr = std::shared_ptr<const Dataset>;

} // namespace tissuary
