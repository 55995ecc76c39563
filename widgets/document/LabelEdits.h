#pragma once

#include "widgets/document/Document.h"

namespace tissuary {

// Edits to the labels of the current data set, which are its category annotations. All can be undone.

/// The groups that colour the views, with their colours. Unless they are a label already, they bear a new name.
Column shownAsLabel(const Document& document);

/// That of the label that editing the groups with this title makes.
QString editedName(const QString& title);

/// `groups`, under the name that it has as a new label, unless it is one that can be edited.
Column asLabel(Column groups, const Dataset& dataset);

/// Makes `label` an annotation, in the place of any of its name, and colours by it. First, each observation that has
/// a value in `source` takes that. Numbers from a sub-clustering follow the name of the group that they divide.
void writeLabel(Document& document, const QString& text, Column label, const Column& source = {});

/// The observations for which `holds`, as the one group of a source.
Column groupWhere(int count, const QString& name, const std::function<bool(int)>& holds);

// These act on what `shownAsLabel` gives.

void assignSelection(Document& document, const QString& name);
void moveGroup(Document& document, int from, int to);
void mergeGroups(Document& document, int code, int into);

} // namespace tissuary
