#include "core/data/pieces/GenomeMap.h"

#include <algorithm>

namespace tissuary {

Piece GenomeMap::piece(const QString& title) const
{
    return {"genome",
            title,
            Piece::Kind::Model,
            {{Column::ofTexts("chromosome", chromosomes)}},
            {{"ratios", {rowCount(), chromosomes.size()}, ratios},
             {"rows", {std::ssize(rows)}, rows},
             {"tree", {std::ssize(tree) / 4, 4}, tree}}};
}

std::optional<GenomeMap> GenomeMap::of(const Piece& piece, int observationCount)
{
    if (piece.arrays.size() != 3 || piece.table.columnCount() != 1 || piece.table.columns.front().texts.isEmpty())
        return std::nullopt;
    GenomeMap map{piece.table.columns.front().texts, piece.arrays[0].values, piece.arrays[1].values,
                  piece.arrays[2].values};
    const auto isRow = [count = static_cast<float>(map.rowCount())](float row) { return row >= -1 && row < count; };
    return std::ssize(map.rows) == observationCount && std::ranges::all_of(map.rows, isRow) ? std::optional(map)
                                                                                            : std::nullopt;
}

} // namespace tissuary
