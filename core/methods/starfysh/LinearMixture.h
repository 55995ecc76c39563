#pragma once

#include "core/methods/starfysh/MarkerShares.h"
#include "core/methods/starfysh/Prior.h"

namespace tissuary::starfysh {

/// Expected counts are a spot's total times `shares * profiles`. The rows of both add up to one, and none holds a zero.
struct Mixture {
    RowMatrix shares;   ///< Spots x states: each state's share of the spot's RNA.
    RowMatrix profiles; ///< States x model genes.
};

/// Fits a linear mixture by multiplicative steps, pulling each spot toward what its neighbours and the image predict.
/// The counts, the tissue and the workers must outlive it.
class LinearMixture {
public:
    /// Starts from what the markers alone say, and stays bound to them.
    static LinearMixture fromMarkers(const Counts& counts, const Tissue& tissue, const MarkerShares& start,
                                     Workers& workers);
    /// Starts each state from the pooled counts of a group of spots.
    static LinearMixture fromSpots(const Counts& counts, const Tissue& tissue,
                                   const std::vector<std::vector<int>>& groups, Workers& workers);

    /// In each round, profiles and shares both move once.
    Mixture after(int rounds, const Checkpoint& checkpoint = unwatched);

private:
    LinearMixture(const Counts& counts, const Tissue& tissue, const Markers& markers, Workers& workers);

    void step();
    void updateRatios();
    RowMatrix nextProfiles() const;
    RowMatrix nextShares() const;
    void heedMarkers(RowMatrix& shares) const;

    const Counts* m_counts;
    const Tissue* m_tissue;
    Workers* m_workers;
    Mixture m_mixture;
    RowMatrix m_mask;                 ///< States x genes: 1 where the gene marks the state.
    std::vector<Role> m_roles;        ///< Empty without markers.
    RowMatrix m_markerShares;         ///< Spots x states: the share of the counts that the state's markers hold.
    RowMatrix m_pseudoCounts;         ///< States x genes: low where a gene marks only other states.
    Eigen::RowVectorXf m_geneWeights; ///< Keeps a few abundant genes from deciding the shares.
    SparseRows m_ratios;              ///< Counts over `shares * profiles`.
    Prior m_prior;
    int m_rounds = 0;
};

} // namespace tissuary::starfysh
