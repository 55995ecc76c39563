#pragma once

#include "core/io/arrays/StoredArray.h"

#include <QJsonObject>

namespace tissuary::zarr {

/// The array in the folder `name` of a store, which `description` describes in version 2 or 3 of the format.
StoredArray openArray(const QString& store, const QString& name, const QJsonObject& description);

} // namespace tissuary::zarr
