#pragma once

#include "core/data/Dataset.h"
#include "core/data/Progress.h"
#include "core/io/source/Source.h"

namespace tissuary {

/// Gives a section of single cells its scan, from what lies beside the counts. Quick.
void addScanOfCells(const Source& source, Section& section, QStringList& notes, Progress& progress);

/// Gives the only section its outlines and transcripts, likewise. Outlines that cannot be read are left out with a
/// note.
void addCellFiles(const Source& source, Dataset& dataset, Progress& progress);

} // namespace tissuary
