#pragma once

#include "widgets/figure/Sheet.h"

namespace tissuary {

/// The labels of a sheet that cannot be read.
struct TextFaults {
    QStringList cut;
    QStringList overlapping;
};

TextFaults textFaultsOn(const Sheet& sheet);

/// Those of `texts` that the sheet lacks, however its lines are broken.
QStringList missingFrom(const Sheet& sheet, QStringList texts);

} // namespace tissuary
