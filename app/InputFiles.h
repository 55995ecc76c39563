#pragma once

#include "widgets/document/DataEntry.h"

namespace tissuary {

/// What the data, its scans and its results were read from. No export may replace these.
inline QStringList inputFilesOf(const DataEntry& entry)
{
    QStringList files = entry.dataset->inputPaths + QStringList(entry.dataset->sourcePath);
    for (const auto& [section, scan] : entry.scans)
        files << scan.file.value_or(FileReference()).path;
    for (const ResultEntry& result : entry.results)
        files << result.shown->run.inputs;
    return files;
}

} // namespace tissuary
