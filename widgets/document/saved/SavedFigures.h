#pragma once

#include "widgets/document/Document.h"
#include <QJsonArray>

namespace tissuary {

/// Panels name their data sets by their places in the state.
QJsonArray figuresToJson(const DocumentState& state);
/// `retired` are the results that only panels hold.
std::vector<Figure> figuresFrom(const QJsonArray& json, const std::vector<DataEntry>& entries,
                                const std::vector<ResultEntry>& retired);

} // namespace tissuary
