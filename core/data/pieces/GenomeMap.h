#pragma once

#include "core/data/Result.h"

#include <optional>

namespace tissuary {

/// Copy number along the genome, for rows of like cells, with a tree over the rows.
struct GenomeMap {
    QStringList chromosomes;   ///< Of each column.
    std::vector<float> ratios; ///< Row by row: log2 of the ratio to normal cells.
    std::vector<float> rows;   ///< For each observation, its row, or -1.
    /// Four numbers for each line: the height, from 0 to 1, and the row of one end, and those of the other.
    std::vector<float> tree;

    int rowCount() const { return static_cast<int>(ratios.size() / chromosomes.size()); }

    Piece piece(const QString& title) const;
    /// Unset if the piece is not such a one, for that many observations.
    static std::optional<GenomeMap> of(const Piece& piece, int observationCount);
};

} // namespace tissuary
