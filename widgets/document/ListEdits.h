#pragma once

#include "core/data/GeneSets.h"
#include "widgets/document/Document.h"

namespace tissuary {

// Edits to the gene lists, saved selections and quality limits of the current data set, unless another is named.

/// Names that are taken get a number. The first of the lists becomes the current one.
void addGeneLists(Document& document, const DatasetPtr& dataset, const std::vector<GeneSet>& sets);
void changeGeneList(Document& document, int index, const GeneSet& set);
void removeGeneList(Document& document, int index);
void chooseGeneList(Document& document, int index);
/// The genes as they would be typed, those that are missing last.
QStringList genesOf(const GeneList& list, const Features& features);

/// Keeps the selection under its label, or under a name made up for it.
void saveSelection(Document& document);
void renameSelection(Document& document, int index, const QString& newName);
void removeSelection(Document& document, int index);

void setLimits(Document& document, const QualityLimits& limits);

} // namespace tissuary
