#pragma once

#include "core/expression/Values.h"
#include "core/numerics/SparseRows.h"
#include "core/numerics/embedding/Neighbours.h"

#include <optional>

namespace tissuary::starfysh {

/// The counts that the model sees: spots x model genes.
struct Counts {
    SparseRows values;
    std::vector<int> features;     ///< The data set's feature for each model gene, ascending.
    Eigen::VectorXf totals;        ///< Of each spot, over the model genes.
    Eigen::RowVectorXf geneShares; ///< Of all counts. None is zero.
    std::vector<int> filledSpots;  ///< Those with any count, ascending.
    std::vector<int> samples{};    ///< Of each spot, if there are `units`.
    RowMatrix units{};             ///< Samples x genes: the value of one molecule. Empty if the counts are raw.

    int spotCount() const { return values.rowCount(); }
    int geneCount() const { return values.columnCount(); }
    /// The median total of the filled spots.
    float typicalTotal() const;
    /// The model genes for those of these features that are in the model, ascending and without repeats.
    std::vector<int> genesOf(const std::vector<int>& wanted) const;
};

void sortUnique(std::vector<int>& values);

/// Mitochondrial genes and their nuclear copies follow the state of the tissue more than its cells, so they shape no
/// state.
bool shapesStates(const QString& symbol);
/// The totals of the data set's features, with zero for those that shape no state.
Eigen::VectorXf withoutMitochondrial(Eigen::VectorXf totals, const Dataset& dataset);

/// Keeps the `required` features and the `abundant` ones with the highest `totals`, but none that has no counts.
Counts selectCounts(const Matrix& matrix, const Eigen::VectorXf& totals, const std::vector<int>& required, int abundant,
                    const Checkpoint& checkpoint = unwatched);

/// The model genes that mark each state, ascending.
using Markers = std::vector<std::vector<int>>;

/// States x genes: 1 where the gene marks the state.
RowMatrix markerMask(const Markers& markers, int geneCount);

/// These rows, with their zeros.
RowMatrix denseRows(const SparseRows& values, std::span<const int> rows);

/// Samples x columns. `samples` numbers the sample of each row from 0.
RowMatrix sumsBySample(const RowMatrix& values, const std::vector<int>& samples);

/// The columns of a mask that mark any state.
std::vector<int> markedGenes(const RowMatrix& mask);

/// Where the spots of one section lie.
struct Placement {
    std::vector<int> spots;
    RowMatrix positions;         ///< x and y for each of `spots`, in any unit.
    std::vector<int> pictured{}; ///< The places in `spots` of those that an image shows.
    RowMatrix looks{};           ///< A row for each of `pictured`, which describes the image there.
};

/// Which spots lie near which. Spots without a position, and spots of different sections, are near no other.
class Tissue {
public:
    /// Unless `linked`, no spot is near another.
    Tissue(int spotCount, std::vector<Placement> sections, Workers& workers, bool linked = true,
           const Checkpoint& checkpoint = unwatched);

    const std::vector<Placement>& sections() const { return m_sections; }
    /// For each spot, the mean of `values` over the spots more than `inner` and at most `outer` pitches away,
    /// or zero if there is none. A pitch is the median distance to the nearest spot.
    RowMatrix ringMeans(const RowMatrix& values, float inner, float outer) const;
    /// `values` averaged over each spot and those around it, by a Gaussian one pitch wide times `weights`.
    RowMatrix smoothed(const RowMatrix& values, const Eigen::VectorXf& weights) const;

private:
    struct Link {
        int spot = 0;
        float pitches = 0;
    };
    void link(const std::vector<int>& spots, const Neighbours& neighbours);

    std::vector<Placement> m_sections;
    std::vector<std::vector<Link>> m_links; ///< Nearest first.
};

} // namespace tissuary::starfysh
