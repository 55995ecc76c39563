#pragma once

#include "core/data/Progress.h"

#include <QPoint>
#include <QPointF>

namespace tissuary {

/// A row of a table of positions.
struct Position {
    QString id;
    QPointF fullResPx;
    bool inTissue = true;
    std::optional<QPoint> arrayIndex{}; ///< Column and row, in Space Ranger's tables.
};

/// Reads Space Ranger's positions, with or without a header, a first-generation ST selection, or any table of ids
/// with x and y, as text, workbook or Parquet.
std::vector<Position> readPositions(const QString& path, Progress& progress);

/// For each of `ids`, its place in `positions`, or -1, as `matchIds` finds it.
std::vector<int> matchPositions(const QStringList& ids, const std::vector<Position>& positions);

/// The columns of x and y in a header, or -1 for both.
std::pair<int, int> positionColumnsIn(const QStringList& header);

} // namespace tissuary
