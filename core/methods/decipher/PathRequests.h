#pragma once

#include "core/methods/Analysis.h"
#include "core/methods/decipher/Path.h"

namespace tissuary::decipher {

struct NamedPath {
    QString name;
    int request = 0; ///< Which of the input's `path` values it answers.
    Path path;
};

/// The codes of the conditions, with one that is named like a control first.
std::vector<int> controlFirst(const QStringList& names);

/// The paths that the input's `path` values ask for, one for each condition that has cells at both ends. `space` has a
/// row for each of `cells`. Throws InputError.
std::vector<NamedPath> requestedPaths(const AnalysisInput& input, const std::vector<int>& cells, const RowMatrix& space,
                                      QStringList& warnings, Workers& workers);

/// Throws the InputError that the `path` values would for an unknown name, so that it need not wait for the fit.
void checkPathRequests(const AnalysisInput& input, const std::vector<int>& cells);

} // namespace tissuary::decipher
