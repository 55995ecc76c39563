#pragma once

#include "core/io/Inspect.h"
#include "core/io/arrays/StoredMatrix.h"

namespace tissuary {

/// One of the matrices of an AnnData or loom file.
struct Layer {
    QString name; ///< `X` for the main one, `raw`, or `layers/NAME`.
    StoredMatrix stored;
};

/// The layer called `wanted` or, if that is empty, the one that most likely holds the raw counts. Throws InputError.
const Layer& chooseLayer(const ArrayTree& file, const std::vector<Layer>& layers, const QString& wanted);

OpenChoice layerChoice(const ArrayTree& file, const std::vector<Layer>& layers);

/// Tells the user which of several layers was read.
QString noteOnLayer(const std::vector<Layer>& layers, const Layer& chosen, ValueKind kind);

} // namespace tissuary
