#pragma once

#include "core/data/Progress.h"

namespace tissuary {

/// Each side is a gene, or the subunits of a complex.
struct LigandReceptor {
    QStringList ligand;
    QStringList receptor;
};

/// Reads a table of ligands and receptors, or a folder with one such table. An empty path gives the built-in pairs,
/// which are compiled from general knowledge. There is at least one. Throws InputError.
std::vector<LigandReceptor> readPairs(const QString& path, Progress& progress);

} // namespace tissuary
