#pragma once

#include "widgets/drawing/Drawing.h"
#include <vector>

class QAbstractItemModel;

namespace tissuary {

/// The text of the model's header and of its first 60 rows. `order` lists the columns, if not as the model has them.
/// To fit `roomPx`, cells are wrapped, and the columns that are left go on underneath.
Drawing tableDrawing(const QAbstractItemModel& model, int roomPx, const std::vector<int>& order = {});

} // namespace tissuary
