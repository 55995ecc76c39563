#pragma once

#include "core/data/Progress.h"

namespace tissuary {

/// Reads those of the named tables that an analysis wrote into a folder. The first must be there. A file stands for
/// that one alone, unless it is that very table of such a folder. First columns are texts, and the result is titled
/// with the path. Throws InputError.
Result readEarlierResult(const QString& path, const QStringList& pieces, Progress& progress);

} // namespace tissuary
