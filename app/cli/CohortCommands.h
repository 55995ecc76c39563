#pragma once

#include "app/cli/Commands.h"

namespace tissuary {

/// `samples` and `gather`, which come before and after the runs of a workflow.
std::vector<Command> cohortCommands();

} // namespace tissuary
