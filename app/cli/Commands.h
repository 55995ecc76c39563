#pragma once

#include "app/cli/Arguments.h"

namespace tissuary {

struct Command {
    QString name;
    QString usage; ///< What follows the name.
    QString summary;
    std::vector<Option> options;
    /// Throws InputError or Cancelled.
    std::function<void(const Arguments&)> run;
};

/// `info`, `convert`, `simulate`, those for cohorts, and a command for each analysis.
std::vector<Command> commands();

} // namespace tissuary
