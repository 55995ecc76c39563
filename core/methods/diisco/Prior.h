#pragma once

#include "core/methods/diisco/Samples.h"

namespace tissuary::diisco {

// Matrices here have a row for each target and a column for each source.

/// A file's weights, in the order of `types`. Throws InputError unless it names them all.
Eigen::MatrixXd priorInFile(const QString& path, const QStringList& types, QStringList& warnings, Progress& progress);

/// The scores themselves if none is above 1 and `threshold` is unset, and otherwise 1 where they reach it. Then
/// `edits`, such as `A>B=0`, are made. Throws InputError.
Eigen::MatrixXd priorOf(const Eigen::MatrixXd& scores, std::optional<double> threshold, const QStringList& edits,
                        const QStringList& types);

/// The median of the scores above zero.
double usualThreshold(const Eigen::MatrixXd& scores);

/// As a file has it.
Table tableOfPrior(const Eigen::MatrixXd& prior, const QStringList& types);

} // namespace tissuary::diisco
