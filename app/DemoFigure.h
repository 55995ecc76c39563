#pragma once

#include "core/simulate/Demo.h"
#include "widgets/document/Figure.h"

namespace tissuary {

/// A figure of what the demo's analyses find.
void addDemoFigure(Figures& figures, const std::vector<DemoStudy>& studies);

} // namespace tissuary
