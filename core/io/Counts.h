#pragma once

#include "core/data/Dataset.h"
#include "core/data/Progress.h"

#include <QStringList>

namespace tissuary {

/// What a reader finds in a file of expression values, before it becomes a data set.
struct Counts {
    std::shared_ptr<const Matrix> matrix; ///< A row for each of `ids`. A reader gives either this or `rows`.
    CompressedRows rows; ///< Consistent, but not yet sorted, and perhaps with values that are not finite.
    QStringList ids;
    QStringList symbols;
    QStringList featureIds;   ///< Empty, or one for each symbol.
    QStringList featureTypes; ///< Empty, or one for each symbol, in 10x Genomics' words.
    QStringList notes;
    std::optional<ValueScale> scale; ///< If the file says what it is, whatever the values look like.

    // What files such as AnnData's bring beside the values, as in Dataset.
    Table annotations;
    Table featureAnnotations;
    QString sampleColumn;
    std::vector<Piece> embeddings;
    std::vector<Section> sections;
};

/// Checks that the matrix and the names agree, and keeps only the features of `type` if there are such.
/// Advances the current stage. Throws InputError, naming `path`.
Dataset datasetOf(Counts counts, const QString& path, Progress& progress, const QString& type = "Gene Expression");

} // namespace tissuary
