#pragma once

#include "core/expression/Values.h"
namespace tissuary::nsforest {

/// A gene's values above zero, in rising order: ln(1 + counts in 10,000).
struct Gene {
    QString name;
    std::vector<std::pair<float, int>> entries{}; ///< The value, and the cell's place among those that were read.
    std::vector<std::uint8_t> bins{};             ///< As `binsOf` gives them, but only if it is in many cells.
};

constexpr int binCount = 32;

/// A bin for each cell. Zero has the first, and the other values share the rest evenly.
std::vector<std::uint8_t> binsOf(const Gene& gene, std::size_t cellCount);

/// Throws InputError if the values are scaled.
std::vector<Gene> readGenes(const Dataset& dataset, const std::vector<int>& cells, const std::vector<int>& features,
                            Workers& workers, const Checkpoint& checkpoint = unwatched);

/// The features that are above zero in at least `share` of the cells of some cluster.
std::vector<int> detectedFeatures(const Dataset& dataset, const std::vector<int>& cells, const Column& clusters,
                                  double share, const Checkpoint& checkpoint = unwatched);

/// Genes x clusters: medians with the zeros, or means. Cells with a negative label are left out.
Eigen::ArrayXXd centresOf(const std::vector<Gene>& genes, const std::vector<int>& labels, int clusterCount, bool means,
                          Workers& workers);

/// For each gene, how far the centres of `rivals` lie below that of `cluster`, from 0 to 1.
Eigen::ArrayXd binaryScores(const Eigen::ArrayXXd& centres, int cluster, const std::vector<int>& rivals);

/// These cells x these genes.
RowMatrix denseOf(const std::vector<Gene>& genes, const std::vector<int>& chosen, const std::vector<int>& cells,
                  int cellCount);

} // namespace tissuary::nsforest
