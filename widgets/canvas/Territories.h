#pragma once

#include <QPainterPath>
#include <vector>

namespace tissuary {

/// For each category, smooth closed outlines around its spots, with holes by the even-odd rule. `codes` has one
/// entry for each position, and -1 for none. `pitch` is the usual distance between neighbouring spots.
std::vector<QPainterPath> territories(const std::vector<QPointF>& positions, const std::vector<int>& codes,
                                      int categoryCount, double pitch);

} // namespace tissuary
