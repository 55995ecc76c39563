#pragma once

#include "widgets/document/Document.h"

namespace tissuary {

// Edits to the names and colours in the current data set. Those that return false have said why.

/// Whether `name` is not empty and not among `taken`.
bool isFreeName(Document& document, const QString& name, const QStringList& taken);
/// `name`, with a number after it if it is among `taken`.
QString numberedName(const QString& name, const QStringList& taken);

/// A part or a group of a result.
bool rename(Document& document, Named what, int index, const QString& newName);
void recolour(Document& document, Named what, int index, QRgb colour);
/// An empty name gives the result its usual one again.
void renameResult(Document& document, int index, const QString& newName);

/// A category of an annotation.
bool renameLabel(Document& document, int column, int code, const QString& newName);

} // namespace tissuary
