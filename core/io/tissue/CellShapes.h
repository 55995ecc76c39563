#pragma once

#include "core/data/Progress.h"
#include "core/data/tissue/Affine.h"
#include "core/data/tissue/Outlines.h"

#include <QStringList>

#include <memory>

namespace tissuary {

/// Outlines as a file lists them. A circle is its centre alone.
struct CellShapes {
    QStringList ids;
    Outlines outlines;
};

/// Reads a table with a row for each corner, Parquet with a geometry for each cell, or Space Ranger's GeoJSON.
/// Advances the current stage. Throws InputError or Cancelled.
CellShapes readCellShapes(const QString& path, Progress& progress);

/// The centre of the area of its first ring. Unset for an empty shape.
std::optional<QPointF> centreOf(const Outlines& outlines, int shape);

/// Those shapes, moved. Null if none has an area.
std::shared_ptr<const Outlines> placedOutlines(const Outlines& outlines, const std::vector<int>& shapes,
                                               const Affine& map);

/// CosMx numbers the cells of each field of view anew.
inline QString idInField(const QString& cell, const QString& field)
{
    return cell + u'_' + field;
}

} // namespace tissuary
