#pragma once

#include "app/cli/Arguments.h"
#include "core/io/Open.h"

namespace tissuary {

/// The options that say how to open an input.
std::vector<Option> inputOptions();

/// An entry for each path, or one for the sample sheet. Throws InputError if the options cannot belong to them.
std::vector<OpenOptions> inputsOf(const Arguments& arguments);

/// What the window is to open, from arguments that are paths and input options. Throws InputError.
std::vector<OpenOptions> windowInputs(const QStringList& arguments);

} // namespace tissuary
