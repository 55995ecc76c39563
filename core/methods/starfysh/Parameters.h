#pragma once

#include "core/methods/Analysis.h"

namespace tissuary::starfysh {

/// The settings of the deconvolution, in the order of its form.
std::vector<Parameter> parameters();

} // namespace tissuary::starfysh
