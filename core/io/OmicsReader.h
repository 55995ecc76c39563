#pragma once

#include "core/data/Progress.h"

namespace tissuary {

/// Measurements of known samples, such as mutations, copy numbers or CRISPR effects.
struct Omics {
    QString name;                           ///< The file's, without its endings.
    QStringList features;                   ///< Genes go by their symbols.
    std::vector<std::vector<float>> values; ///< For each feature, one for each sample. NaN is missing.
    QStringList notes;
};

/// Reads, for the samples with these ids, a matrix that lies either way round and may have gaps, a list with a row for
/// each mutation, or a table of labels, whose groups become features of 0 and 1. Rows that repeat a sample are
/// averaged. Advances the current stage. Throws InputError or Cancelled.
Omics readOmics(const QString& path, const QStringList& ids, Progress& progress);

} // namespace tissuary
