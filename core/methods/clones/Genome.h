#pragma once

#include "core/methods/Analysis.h"
#include "core/numerics/Dense.h"

namespace tissuary::clones {

/// How one pool of cells differs from another, gene by gene.
struct Contrast {
    Eigen::ArrayXf ratios; ///< Their log2, without what the genes' own properties explain.
    Eigen::ArrayXf weights;
    double z = 0; ///< Of the agreement between genes that lie near each other.
    double amplitude = 0;
};

/// The genes that tell copy number, in the order of the genome.
class Genome {
public:
    /// `detected` has a number for each feature. Throws InputError if too few genes have a known place.
    Genome(const AnalysisInput& input, const Eigen::ArrayXd& detected, Progress& progress);

    int size() const { return static_cast<int>(m_features.size()); }
    const std::vector<int>& features() const { return m_features; }
    const QStringList& chromosomes() const { return m_chromosomes; }
    /// Such as 1p, or the chromosome where its centromere is not known.
    const QStringList& arms() const { return m_arms; }

    /// Of two sums of counts. `known` has further columns whose effect is taken out.
    Contrast contrast(const Eigen::ArrayXf& first, const Eigen::ArrayXf& second, const RowMatrix& known = {}) const;
    /// Over a hundred genes of a chromosome.
    Eigen::ArrayXf summedAround(const Eigen::ArrayXf& values) const;
    Eigen::ArrayXf smoothed(const Contrast& contrast) const;
    /// Without what length, the density of genes, `depths` and `known` explain.
    Eigen::ArrayXf residuals(const Eigen::ArrayXf& values, const Eigen::ArrayXf& weights, const Eigen::ArrayXf& depths,
                             const RowMatrix& known = {}) const;

private:
    /// For each gene, the sum over those of its chromosome from `from` to `to` places on.
    Eigen::ArrayXf windowSums(const Eigen::ArrayXf& values, int from, int to) const;

    std::vector<int> m_features;
    QStringList m_chromosomes;
    QStringList m_arms;
    std::vector<std::pair<int, int>> m_spans; ///< For each gene, where its chromosome begins and ends.
    RowMatrix m_properties;
};

} // namespace tissuary::clones
