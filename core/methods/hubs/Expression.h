#pragma once

#include "core/io/PairReader.h"
#include "core/methods/hubs/Residuals.h"
#include "core/methods/hubs/Tissue.h"
#include <map>

namespace tissuary::hubs {

/// Fewer molecules of a gene tell nothing about who makes it.
constexpr float fewestMolecules = 10;

/// The features of a ligand's or a receptor's subunits, ascending.
using Partner = std::vector<int>;

/// A gene on both sides would be correlated with itself, so such pairs are left out.
std::vector<MeasuredPair> testablePairs(const Dataset& dataset, const std::vector<LigandReceptor>& listed);

/// Each spot's counts of the pairs' genes, split among the states in proportion to what each is expected to make.
class Expression {
public:
    Expression(const AnalysisInput& input, const std::vector<MeasuredPair>& pairs, const States& states,
               const Tissue& tissue, Workers& workers, const Progress& progress);

    /// The few states that make the most of it for their size, among those that make a fair part of it.
    std::vector<int> makersOf(const Partner& partner) const;

    /// Around each place, what the state makes of the scarcest subunit, for each count of any gene.
    Eigen::ArrayXf of(const Partner& partner, int state) const;

private:
    struct Gene {
        std::vector<std::pair<int, float>> overExpected;
        Eigen::RowVectorXf profile;
        Eigen::RowVectorXf molecules; ///< Of each state.
    };

    const States* m_states;
    const Tissue* m_tissue;
    std::map<int, Gene> m_genes;
};

/// From a table of tested pairs, best first: an edge for each sender, receiver and hub, weighted by its significant
/// pairs.
Table signalEdges(const Table& pairs);

} // namespace tissuary::hubs
