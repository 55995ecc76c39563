#pragma once

#include "widgets/drawing/Drawing.h"

class QAbstractItemModel;

namespace tissuary {

/// The text of the model's header and of its first 60 rows.
Drawing tableDrawing(const QAbstractItemModel& model);

} // namespace tissuary
