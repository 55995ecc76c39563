#pragma once

#include "core/methods/Analysis.h"

namespace tissuary {

/// Every analysis, in menu order.
const std::vector<Analysis>& analyses();

/// Null if there is no such command.
const Analysis* findAnalysis(const QString& command);

} // namespace tissuary
