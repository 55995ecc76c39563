#pragma once

#include "core/data/Dataset.h"

#include <QStringList>

namespace tissuary {

/// What a reader finds in a file of expression values, before it becomes a data set.
struct Counts {
    CompressedRows rows; ///< A row for each of `ids`. Not yet checked or sorted.
    QStringList ids;
    QStringList symbols;
    QStringList featureIds;   ///< Empty, or one for each symbol.
    QStringList featureTypes; ///< Empty, or one for each symbol, in 10x Genomics' words.
    QStringList notes;

    // What files such as AnnData's bring beside the values, as in Dataset.
    Table annotations;
    Table featureAnnotations;
    QString sampleColumn;
    std::vector<Piece> embeddings;
    std::vector<Section> sections;

    std::shared_ptr<const Matrix> matrix; ///< Used inside the HDF5 readers.
};

/// Swaps the axes. `rows` must be consistent.
CompressedRows transposed(const CompressedRows& rows);

/// Drops antibodies, controls and peaks if there are genes beside them, and notes it.
void keepGeneExpression(Counts& counts);

/// Drops the observations for which `keep` is false.
void keepObservations(Counts& counts, const std::vector<bool>& keep);

/// Throws InputError, naming `path`, unless the arrays and the names agree.
void checkCounts(const Counts& counts, const QString& path);

} // namespace tissuary
