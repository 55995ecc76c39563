#pragma once

#include "widgets/document/Document.h"
#include <QJsonArray>

namespace tissuary {

/// Panels name their data sets by their places in the state.
QJsonArray figuresToJson(const DocumentState& state);
std::vector<Figure> figuresFrom(const QJsonArray& json, const std::vector<DataEntry>& entries);

} // namespace tissuary
