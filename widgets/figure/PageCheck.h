#pragma once

#include "widgets/figure/Page.h"

namespace tissuary {

/// What is wrong with the page as a whole, which has been laid out: its size and its font.
QStringList findingsOn(const Page& page);
/// What is wrong with what one panel drew: its text and its pictures. `lost` is the text that it had no room for.
QStringList findingsOn(const Sheet& sheet, const QStringList& lost, const Figure& figure);

} // namespace tissuary
