#pragma once

#include "core/data/Result.h"

namespace tissuary {

/// Whether the piece of that name is a model that a later run can take up, and so is written beside the tables.
bool isSavedModel(const QString& piece);
/// The file that holds that piece in an output folder.
QString fileNameOf(const QString& piece);

/// CBOR: the table's columns as texts, each array as its shape and little-endian 32-bit floats, and a checksum of both,
/// which a reader does not insist on.
QByteArray toModelFile(const Piece& model);
/// Throws InputError unless the file holds the model of that name.
Piece readModelFile(const QString& path, const QString& piece);

} // namespace tissuary
