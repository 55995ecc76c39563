#pragma once

#include "core/data/Table.h"

#include <QVariantMap>
#include <memory>

namespace tissuary {

/// Numbers of any shape, the last axis running fastest.
struct NamedArray {
    QString name;
    std::vector<std::int64_t> shape;
    SharedVector<float> values;
};

/// One part of a result. Saving and export know the kinds of piece, never the methods.
struct Piece {
    enum class Kind : std::uint8_t {
        Shares,    ///< A row per observation and a number column per part. Rows add up to one.
        Columns,   ///< A row per observation, with columns of any type.
        Embedding, ///< A row per observation and a number column per axis.
        Landmarks, ///< Marks in an embedding: numbers `x` and `y`, text `label`, category `kind`.
        Table,     ///< Rows of its own.
        Curve,     ///< Number columns: x, then y.
        Model,     ///< `arrays`, with the gene list in `table`.
        Outlines,  ///< Shapes on the tissue: `arrays` as Outlines gives them, and a row of `table` for each.
    };

    QString name;  ///< Stable and untranslated. The piece is exported as `<name>.csv`.
    QString title; ///< For the user.
    Kind kind = Kind::Table;
    tissuary::Table table;
    std::vector<NamedArray> arrays{};

    bool hasRowPerObservation() const
    {
        return kind == Kind::Shares || kind == Kind::Columns || kind == Kind::Embedding;
    }
};

/// Which pieces the views open on, by name. Any may be empty.
struct ResultLayout {
    QString shares;
    /// A table with a row for each part of `shares`, in order. Views show its `fidelity`, `supported`, `top_genes`
    /// and `unmatched_markers` columns, where it has them.
    QString parts;
    QString groups; ///< Columns, of which the first is a category.
    QString embedding;
    QString landmarks;
    QString curve;
    /// The table that is the result's main outcome. Rows with a `gene` colour the views, and with `log2_fold_change`
    /// and `p_adjusted` too they make a volcano plot. One with `gene` and `z` is a ranking. `genes` lists several.
    QString table{};
    /// A table of `gene`, then for each part of `shares`, in order, the gene's share of that part's RNA. It has a row
    /// for each feature of the data set, in order.
    QString profiles{};
    QString network{}; ///< A StateNetwork.
    QString values{};  ///< Columns, of which the first colours the views when the result arrives.
    /// A table of `gene` and the group that it marks, in its first column, with each group's best genes first.
    QString markers{};
    /// A table of points along each `path` through `embedding`: `time` from 0 to 1, `v1` and `v2`.
    QString paths{};
    QString times{}; ///< Columns: each observation's time on each path, or a missing value.
    QString bands{}; ///< Bands.
    /// A table of estimates, each named by its first column, with `mean`, `lower` and `upper`.
    QString intervals{};
    QString tensor{};    ///< A SlotTensor.
    QString tracks{};    ///< LocusTracks.
    QString proposals{}; ///< Outlines, which become regions when the result arrives.
    QString zones{};     ///< Outlines that are drawn on the tissue, and whose `width` can be dragged.
    QString nuclei{};    ///< Outlines in the pixels of the scan, with a row of the main table for each.
    QString genome{};    ///< A GenomeMap.

    /// Each role, by the name under which a project keeps it.
    static const std::vector<std::pair<QString, QString ResultLayout::*>>& roles();
};

/// What is needed to repeat a run.
struct RunRecord {
    QString command;
    QString version;
    QStringList inputs;
    QVariantMap parameters;
    std::uint64_t seed = 1;
    double seconds = 0;
    /// What the run was given that is in no file, such as a selection. Each is named by the option that takes it.
    std::vector<Piece> inMemory{};
    /// By parameter, the key of each Input. `parameters` has its title.
    QVariantMap keys{};
};

struct Result {
    QString title;
    std::vector<Piece> pieces;
    ResultLayout layout;
    QStringList warnings;
    RunRecord run;
    QString finding{}; ///< A sentence that says what was found, or that nothing was. It may be empty.

    /// Null if there is no such piece.
    const Piece* find(const QString& name) const;
    /// Throws std::out_of_range if there is no such piece.
    const Piece& piece(const QString& name) const;
};

using ResultPtr = std::shared_ptr<const Result>;

} // namespace tissuary
