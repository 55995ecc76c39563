#pragma once

#include "core/project/ProjectFolder.h"

namespace tissuary::testing {

/// A data set with every optional part, a result with every kind of piece, and some state, all drawn from `seed`.
ProjectContent exampleContent(int seed);

/// Every value in `content`, spelt out without the project's own code.
QStringList spelt(const ProjectContent& content);

} // namespace tissuary::testing
