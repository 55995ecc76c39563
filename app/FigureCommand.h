#pragma once

#include "app/cli/Commands.h"

namespace tissuary {

/// `figure`. It lays out views, so it needs a QApplication, though no display.
Command figureCommand();
/// `report`. Likewise.
Command reportCommand();

} // namespace tissuary
