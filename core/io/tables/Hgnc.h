#pragma once

#include "core/data/Features.h"
#include "core/data/Progress.h"

namespace tissuary {

bool isHgncHeader(const QStringList& header);

/// The further names of `features` in one of HGNC's tables. A name that several genes claim goes to the one whose
/// approved symbol it is, then to the one whose previous symbol it is, and otherwise to none. Throws InputError.
QMap<QString, int> readAliases(const QString& path, const Features& features, Progress& progress);

} // namespace tissuary
