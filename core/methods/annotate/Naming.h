#pragma once

#include "core/methods/annotate/Expression.h"
#include "core/methods/annotate/Knowledge.h"
#include "core/numerics/Checkpoint.h"

namespace tissuary::annotate {

/// What the evidence says of a group of cells. Types are -1 for none.
struct Call {
    int type = -1;
    int runnerUp = -1; ///< For an unknown group, the type that came nearest.
    float confidence = 0;
};

/// The cells of one cluster that are of one type.
struct Population {
    int cluster = 0;
    Call call;
    std::vector<int> members{}; ///< Rows of the sample.
};

struct Naming {
    std::vector<Call> clusters;
    RowMatrix evidence; ///< Clusters x columns.
    std::vector<Population> populations;
    QStringList tissues;
};

/// Names each cluster of a sample, and those of its parts that are plainly something else.
Naming nameClusters(const Knowledge& knowledge, const Expression& sample, const std::vector<std::vector<int>>& members,
                    std::uint64_t seed, Workers& workers);

/// A treatment may dim the markers of a subtype, and the names would then differ between conditions where the cells do
/// not. So where a broad name is commoner in one condition, the subtypes that are rarer there get it too. Returns
/// whether any did.
bool evenOut(Naming& naming, const Knowledge& knowledge, const std::vector<int>& conditions);

/// Tells which population a cell is of, from its cluster and its own genes.
class Classifier {
public:
    /// Moves the members of the populations to where they fit best, and learns from those.
    Classifier(std::vector<Population>& populations, const SparseRows& weights, Workers& workers);

    /// For each row, the population, and the chance that the cell is of its type.
    std::vector<std::pair<int, float>> classify(const SparseRows& weights, std::span<const int> clusters,
                                                Workers& workers) const;

private:
    void learn(const SparseRows& weights);

    const std::vector<Population>& m_populations;
    RowMatrix m_logShares; ///< Columns x populations.
    RowMatrix m_logPriors; ///< Clusters x populations.
};

} // namespace tissuary::annotate
