#pragma once

#include "core/data/Features.h"
#include "core/data/Progress.h"

namespace tissuary {

/// Each side is a gene, or the subunits of a complex.
struct LigandReceptor {
    QStringList ligand;
    QStringList receptor;
};

/// Each side has the features of its subunits, ascending.
struct MeasuredPair {
    std::vector<int> ligand;
    std::vector<int> receptor;
    LigandReceptor names;
};
/// The distinct pairs of which every gene was measured.
std::vector<MeasuredPair> measuredPairs(const Features& features, const std::vector<LigandReceptor>& listed);
/// All of theirs, ascending.
std::vector<int> featuresOf(const std::vector<MeasuredPair>& pairs);

/// Reads a table of ligands and receptors, or of a folder the one that spells the most genes as `features` does.
/// An empty path gives the built-in pairs,
/// which are compiled from general knowledge. There is at least one. Throws InputError.
std::vector<LigandReceptor> readPairs(const QString& path, Progress& progress, const Features* features = nullptr);

} // namespace tissuary
