#pragma once

#include "widgets/document/DataEntry.h"

namespace tissuary {

/// Those of the kinds of data and of all analyses, in the order of the bar, each id once.
const std::vector<Tab>& allTabs();

/// Those of the result that suit it, the one to open first.
std::vector<const Tab*> tabsOf(const Result& result, const DataEntry& entry);

/// The ids of all that suit the data set and its results.
QStringList offeredTabs(const DataEntry& entry);

} // namespace tissuary
