#pragma once

#include "core/data/Features.h"
#include "core/data/Result.h"
#include "core/data/Section.h"
#include "core/data/matrix/Matrix.h"
#include <QUuid>

namespace tissuary {

enum class DataKind : std::uint8_t { Spots, CellsInTissue, Cells, Bulk, Records, Fragments, Slide };
/// Counts may have fractions. Logarithms are of 1 + x. Scaled values may be negative, and cannot be undone.
/// Intensities are those of stained proteins.
enum class ValueScale : std::uint8_t { Counts, Linear, Ln, Log2, Log10, Scaled, Intensities };
/// What a column of annotations can be in the design of a study.
enum class DesignRole : std::uint8_t { Sample, Patient, Condition, Batch, Time };

/// The annotation of the features that marks them as chromosomes, on which ATAC fragments were counted.
constexpr QLatin1StringView chromosomeColumn("fragments_on_chromosome");

/// Observations (spots, cells, samples) x features. Once read, it is shared between threads and never changed.
struct Dataset {
    QUuid id = QUuid::createUuid(); ///< A later form of it, as with more labels, keeps this. It is not saved.
    QString name;
    QString sourcePath;     ///< What the user opened, or the first of several; empty for data made in memory.
    QStringList inputPaths; ///< Every file or folder that the user named for it, tables of annotations included.
    /// The arguments with which a command opens the same data. Empty if no command can.
    QStringList arguments;
    bool simulated = false;

    std::shared_ptr<const Matrix> matrix;
    ValueScale scale = ValueScale::Counts;
    bool scaleIsAssumed = false; ///< The values are small enough to be logarithms, but prove neither that nor the base.
    /// Whether an observation holds many cells. Unset, those on a section do.
    std::optional<bool> pooled;
    /// The columns that the user has chosen; an empty name for none. `designColumn` finds the others.
    QMap<DesignRole, QString> design;
    QStringList ids; ///< One for each observation, as in the input.
    Features features;
    Table annotations;        ///< A row for each observation, or no columns.
    Table featureAnnotations; ///< A row for each feature, or no columns.
    /// With several samples, the category column of `annotations` that names each observation's. Sample and id
    /// together then identify an observation. Empty for one sample.
    QString sampleColumn;
    std::vector<Piece> embeddings; ///< Those that came with the input, all of kind Embedding.
    std::vector<Section> sections;

    QStringList notes; ///< What the user should know about how the input was read.

    DataKind kind() const;
    /// Whether it has values of genes.
    bool hasGenes() const { return kind() < DataKind::Records && features.size() > 0; }
    bool hasCounts() const { return scale == ValueScale::Counts; }
    /// What a message calls it.
    QString source() const { return sourcePath.isEmpty() ? name : sourcePath; }
    int observationCount() const { return static_cast<int>(ids.size()); }
    /// How many observations have a position.
    int positionCount() const;
    /// The column that `sampleColumn` names, or null.
    const Column* samples() const { return sampleColumn.isEmpty() ? nullptr : annotations.find(sampleColumn); }
};

using DatasetPtr = std::shared_ptr<const Dataset>;

} // namespace tissuary
