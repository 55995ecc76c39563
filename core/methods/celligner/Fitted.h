#pragma once

#include "core/methods/celligner/Cohorts.h"
#include "core/methods/celligner/Vae.h"

namespace tissuary::celligner {

/// A trained Celligner 2 with the samples that it has seen, as it is saved. Its samples are those of any reference, and
/// then those of the data set in their order.
struct Fitted {
    static constexpr QLatin1StringView pieceName{"alignment_model"};

    Shape shape;
    Parameters values;
    QStringList genes;
    QStringList cohortNames;
    std::vector<LogScale> scales;
    RowMatrix means; ///< Data sets x genes, of the logarithms.
    RowMatrix measured;
    RowMatrix axes;   ///< Genes x components: turns centred logarithms into the first of the encoder's inputs.
    float spread = 1; ///< Of the centred logarithms.
    QStringList labelColumns;
    std::vector<QStringList> levels; ///< Of each of those.

    int referenceSize = 0;
    QStringList ids;
    RowMatrix inputs;
    std::vector<int> cohorts;
    std::vector<std::vector<int>> labels; ///< For each column: a code for each labelled sample, and otherwise -1.
    std::vector<int> calls;               ///< Of the first column.
    RowMatrix map;
    /// For each data set and, within it, each call: the number of samples, and their mean logarithms.
    std::vector<int> groupSizes;
    RowMatrix groupMeans;

    RowMatrix latent() const { return Vae(shape).encode(values, inputs, cohorts).means; }
    Piece piece() const;
    /// Throws InputError if it is damaged.
    static Fitted of(const Piece& piece);
};

} // namespace tissuary::celligner
