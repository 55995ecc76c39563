#pragma once

#include "core/data/Dataset.h"

namespace tissuary {

/// Throws InputError, naming `folder`, if two samples are versions of one matrix: they share most of their barcodes,
/// and the totals of those differ but go together. Sections and plates share barcodes too, but not their totals.
void refuseSameCells(const std::vector<DatasetPtr>& samples, const QString& folder);

} // namespace tissuary
