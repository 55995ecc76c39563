#pragma once

#include "core/io/Inspect.h"

namespace tissuary {

/// What a search of a folder turns up.
struct Findings {
    QStringList paths; ///< A matrix, count table or archive for each sample.
    std::vector<OpenChoice> choices;
    QStringList notes;
    /// By one of `paths`, the other files or folders that could have been read, and why they are not.
    QMultiHash<QString, std::pair<QString, QString>> passedOver;
};

/// Looks in and below `path`, with the bin size and genome of `options`. A file is its own finding.
/// Throws InputError if there is no such path, or if it is not clear what to open.
Findings findMatrices(const QString& path, const OpenOptions& options, Progress& progress);

} // namespace tissuary
