#pragma once

#include "core/project/ProjectFolder.h"
#include "widgets/document/DataEntry.h"

namespace tissuary {

/// Adds the entry's scans, regions, selections, gene lists and limits to the state and references of `data`.
void saveEdits(const DataEntry& entry, ProjectContent::SavedData& data);

/// Brings them back into an entry that has its data set. Scans are not opened.
void restoreEdits(const ProjectContent::SavedData& data, DataEntry& entry);

QJsonArray toJson(const QualityLimits& limits);
QualityLimits limitsFrom(const QJsonValue& json);

} // namespace tissuary
