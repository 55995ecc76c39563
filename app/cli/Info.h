#pragma once

#include "core/io/source/Survey.h"

namespace tissuary {

/// What `info` prints.
QString infoAsJson(const Dataset& dataset, const Survey& survey);
QString infoAsText(const Dataset& dataset, const Survey& survey);

} // namespace tissuary
