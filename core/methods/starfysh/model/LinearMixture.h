#pragma once

#include "core/methods/starfysh/MarkerShares.h"
#include "core/methods/starfysh/ShareBounds.h"
#include "core/methods/starfysh/model/Prior.h"
#include "core/numerics/Factorisation.h"
#include "core/numerics/Momentum.h"

namespace tissuary::starfysh {

/// Fits a linear mixture by multiplicative steps, pulling each spot toward what its neighbours and the image predict.
/// The counts, the tissue and the workers must outlive it.
class LinearMixture {
public:
    /// Starts from what the markers alone say, and stays within `bounds`, which must outlive it too.
    static LinearMixture fromMarkers(const Counts& counts, const Tissue& tissue, const MarkerShares& start,
                                     const ShareBounds& bounds, Workers& workers);
    /// Starts each state from the pooled counts of a group of spots.
    static LinearMixture fromSpots(const Counts& counts, const Tissue& tissue,
                                   const std::vector<std::vector<int>>& groups, Workers& workers);
    /// The profiles that best explain the counts with these `shares`.
    static RowMatrix profilesFor(const Counts& counts, const Tissue& tissue, const RowMatrix& shares, Workers& workers);

    /// In each round, profiles and shares both move once.
    Mixture after(int rounds, const Checkpoint& checkpoint = unwatched);

private:
    LinearMixture(const Counts& counts, const Tissue& tissue, const Markers& markers, Workers& workers);

    void moveProfiles(int rounds);
    void step();
    Multipliers multipliers(Factors wanted) const;
    RowMatrix nextProfiles(const Multipliers& multipliers) const;
    RowMatrix nextShares(const Multipliers& multipliers) const;
    void heedMarkers(RowMatrix& shares) const;

    const Counts* m_counts;
    const Tissue* m_tissue;
    Workers* m_workers;
    Mixture m_mixture;
    RowMatrix m_mask;                      ///< States x genes: 1 where the gene marks the state.
    const ShareBounds* m_bounds = nullptr; ///< Null without markers.
    std::vector<Role> m_roles;
    RowMatrix m_takesRest;
    RowMatrix m_markerShares;         ///< Spots x states: the share of the counts that the state's markers hold.
    RowMatrix m_pseudoCounts;         ///< States x genes: low where a gene marks only other states.
    Eigen::RowVectorXf m_geneWeights; ///< Keeps a few abundant genes from deciding the shares.
    Prior m_prior;
    Momentum m_momentum;
    double m_nextPrior = 0; ///< The round after which the prior is renewed.
};

} // namespace tissuary::starfysh
