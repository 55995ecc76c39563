#pragma once

#include "widgets/document/DataEntry.h"

#include <QJsonObject>
#include <QMenu>

namespace tissuary {

/// The views of a layout, in reading order, with `place` made the tissue or the map.
std::vector<QJsonObject> viewsIn(const QJsonObject& layout, const DataEntry& entry);

/// By kind, the settings with which each view that has something to show does so.
QMap<QString, QJsonObject> offeredViews(const DataEntry& entry);

/// Lists those, in submenus if they are many, with a tick at `current`.
void offerViews(QMenu& menu, const DataEntry& entry, const QString& current,
                const std::function<void(const QString& kind, const QJsonObject& settings)>& choose);

/// The kind of view that shows where the observations lie.
QString placeKindOf(const DataEntry& entry);

} // namespace tissuary
