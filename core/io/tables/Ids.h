#pragma once

#include <QStringList>
#include <vector>

namespace tissuary {

/// For each of `wanted`, its first place in `offered`, or -1. Letter case, a suffix `-1` and R's rewriting of names
/// are overlooked where that leaves no doubt.
std::vector<int> matchIds(const QStringList& wanted, const QStringList& offered);

} // namespace tissuary
