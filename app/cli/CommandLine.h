#pragma once

#include "app/cli/Commands.h"

namespace tissuary {

// Arguments are given without the program's name.

/// False for what opens the window: nothing, `demo`, or paths.
bool isCommandLineRun(const QStringList& arguments);

/// Runs a command, and returns the exit status: 0 done, 2 bad input or usage, 130 interrupted, 1 anything else.
int runCommandLine(const QStringList& arguments, const std::vector<Command>& all = commands());

} // namespace tissuary
