#pragma once

#include "core/data/GeneSets.h"

namespace tissuary {

/// A gene in title case is the mouse's alone, and `A/B` is one gene with two names.
struct CellType {
    QString name;
    int parent = -1;        ///< An earlier type, or -1 for a lineage.
    QStringList tissues{};  ///< Where it lives, and which it gives away.
    QStringList onlyIn{};   ///< Where it lives, if another type has given that away.
    QStringList defining{}; ///< Without two of these, the other markers count for little.
    QStringList markers{};  ///< With the defining ones, which come first.
    QStringList negatives{};
};

/// The built-in hierarchy, which is model-compiled.
const std::vector<CellType>& builtInCellTypes();

QString tissueTitle(const QString& tissue);

bool isMouseOnly(const QString& marker);

/// The main types of a tissue with its stroma and immune cells, for deconvolution. No gene is in two of them.
std::vector<GeneSet> markersOfTissue(const QString& tissue, bool mouse);

} // namespace tissuary
