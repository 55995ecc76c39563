#pragma once

#include "core/methods/Presentation.h"

namespace tissuary::dragonnfruit {

/// The tabs, next steps and column titles of a model of chromatin.
Presentation presentation();

} // namespace tissuary::dragonnfruit
