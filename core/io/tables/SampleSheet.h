#pragma once

#include "core/io/Open.h"

namespace tissuary {

struct SampleSheet {
    std::vector<OpenOptions> inputs;
    Table annotations; ///< A row for each input.
    QStringList notes;
};

bool isSampleSheetHeader(const QStringList& header);

/// Paths count from the sheet's folder. `shared` holds the options for which a row has none, and its `sampleName`
/// keeps that row alone. Throws InputError.
SampleSheet readSampleSheet(const QString& path, const OpenOptions& shared, Progress& progress);

} // namespace tissuary
