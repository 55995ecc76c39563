#pragma once

#include "core/expression/LogScale.h"
#include "core/expression/Values.h"
#include "core/methods/Analysis.h"
#include "core/numerics/embedding/Pca.h"

namespace tissuary {

/// The settings that analyses of single cells share.
Parameter batchParameter();
Parameter variableGenesParameter();

struct PhenotypeOptions {
    int genes = 2000;
    int components = 30;
    /// Whether each gene is brought to a variance of one, which lets rare markers count as much as abundant genes.
    bool scaled = false;
    std::uint64_t seed = 1;
};

/// Cells as points: the principal components of the logarithms of their most variable genes.
class Phenotypes {
public:
    /// `batches` has a number from 0 for each of `cells`, or is empty. Throws InputError if hardly any gene varies.
    Phenotypes(const Dataset& dataset, const std::vector<int>& cells, std::vector<int> batches,
               const PhenotypeOptions& options, Workers& workers, const Checkpoint& checkpoint = unwatched);

    /// Ascending.
    const std::vector<int>& features() const { return m_features; }
    /// Cells x those features, as the data set has them.
    const SparseRows& values() const { return m_values; }
    /// Of each cell, over all features.
    const Eigen::VectorXf& totals() const { return m_totals; }
    /// Cells x components, without the differences between batches.
    const RowMatrix& scores() const { return m_scores; }
    const std::vector<int>& batches() const { return m_batches; }

    /// Values of those features as they entered the components, given each row's total.
    SparseRows logarithmsOf(const SparseRows& values, const Eigen::VectorXf& totals, Workers& workers) const;
    /// Their place among the components, with no correction for batches.
    RowMatrix project(const SparseRows& values, const Eigen::VectorXf& totals, Workers& workers) const;

private:
    LogScale m_scale;
    std::vector<int> m_batches;
    std::vector<int> m_features;
    SparseRows m_values;
    Eigen::VectorXf m_totals;
    Eigen::ArrayXf m_weights; ///< Of each feature; empty unless they are scaled.
    Eigen::ArrayXf m_ceilings;
    RowMatrix m_axes;
    RowMatrix m_scores;
};

/// The observations with any value. Throws InputError if there are too few for a map, and warns of the others.
std::vector<int> filledCells(const Dataset& dataset, QStringList& warnings);
/// Throws InputError if there are too few for a map.
void requireCells(const Dataset& dataset, const std::vector<int>& cells);

/// The batch of each of `cells`, by the input's `batch`, in which a missing value is one more batch. Empty without two.
std::vector<int> batchesOf(const AnalysisInput& input, const std::vector<int>& cells);

/// A table of `axis`, `gene` and `correlation`: for each of `axes`, the genes that rise and fall most along it.
Table axisGenes(const Dataset& dataset, const std::vector<int>& cells, const RowMatrix& axes, const QStringList& names,
                Workers& workers, const Checkpoint& checkpoint = unwatched);

/// Whether the values are stains of cells in an image, as they are or scaled.
bool isProteinPanel(const Dataset& dataset);

} // namespace tissuary
