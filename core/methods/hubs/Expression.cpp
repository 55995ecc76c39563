#include "core/methods/hubs/Expression.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/expression/Genes.h"
#include "core/numerics/Statistics.h"
#include <algorithm>
#include <set>

namespace tissuary::hubs {
namespace {

constexpr float leastShareOfGene = 0.05F;
constexpr int mostStatesPerPartner = 3;

/// Empty unless every subunit was measured.
Partner partnerOf(const Features& features, const QStringList& genes)
{
    std::set<int> found;
    for (const QString& gene : genes)
        found.insert(features.find(gene).value_or(-1));
    return found.contains(-1) ? Partner() : Partner(found.begin(), found.end());
}

} // namespace

std::vector<Pair> measuredPairs(const Dataset& dataset, const std::vector<LigandReceptor>& listed)
{
    std::set<std::pair<Partner, Partner>> distinct;
    for (const LigandReceptor& one : listed)
        distinct.emplace(partnerOf(dataset.features, one.ligand), partnerOf(dataset.features, one.receptor));
    std::vector<Pair> pairs;
    for (const auto& [ligand, receptor] : distinct) {
        if (!ligand.empty() && !receptor.empty() && std::ranges::find_first_of(ligand, receptor) == ligand.end())
            pairs.push_back({.ligand = ligand, .receptor = receptor});
    }
    if (pairs.empty()) {
        throw InputError(dataset.name, Tr::tr("It has the genes of no ligand-receptor pair in the list, such as %1 and "
                                              "%2. Give a list that names genes as the data do.")
                                           .arg(listed.front().ligand.front(), listed.front().receptor.front()));
    }
    return pairs;
}

Expression::Expression(const AnalysisInput& input, const std::vector<Pair>& pairs, const States& states,
                       const Tissue& tissue, Workers& workers, const Progress& progress)
    : m_states(&states), m_tissue(&tissue)
{
    std::set<int> used;
    for (const Pair& pair : pairs) {
        used.insert(pair.ligand.begin(), pair.ligand.end());
        used.insert(pair.receptor.begin(), pair.receptor.end());
    }
    const std::vector<int> features(used.begin(), used.end());
    for (const int feature : features)
        m_genes[feature] = {};
    const Matrix& matrix = *input.dataset->matrix;
    const Table& profiles = input.states->piece(input.states->layout.profiles).table;
    const auto watch = [&progress](double) { progress.throwIfCancelled(); };
    forEachGene(matrix, indices(matrix.observationCount()), features, workers, watch, [&](int i, GeneEntries entries) {
        Gene& gene = m_genes.at(features[i]);
        Eigen::RowVectorXf inAll(states.allShares.cols());
        for (int state = 0; state < inAll.size(); ++state)
            inAll[state] = std::fmax(0, profiles.columns[1 + state].numbers[features[i]]);
        gene.profile = inAll(states.found);
        gene.molecules.setZero(gene.profile.size());
        for (const auto& [spot, count] : entries) {
            const float expected = states.allShares.row(spot).dot(inAll);
            if (expected < 1e-20F || tissue.placeOf(spot) < 0)
                continue;
            gene.overExpected.emplace_back(spot, count / expected);
            gene.molecules += count / expected * states.shares.row(spot).cwiseProduct(gene.profile);
        }
    });
}

std::vector<int> Expression::makersOf(const Partner& partner) const
{
    Eigen::ArrayXf strength = Eigen::ArrayXf::Ones(m_states->shares.cols());
    for (const int feature : partner) {
        const Gene& gene = m_genes.at(feature);
        const float least = std::max(fewestMolecules, leastShareOfGene * gene.molecules.sum());
        const Eigen::ArrayXf rates = (gene.molecules.array() >= least).select(gene.profile.array(), 0).transpose();
        strength = strength.min(rates / std::max(rates.maxCoeff(), 1e-30F));
    }
    std::vector<int> states = largest(strength.matrix(), mostStatesPerPartner);
    std::erase_if(states, [&](int state) { return strength[state] < 0.25F; });
    return states;
}

Eigen::ArrayXf Expression::of(const Partner& partner, int state) const
{
    Eigen::ArrayXf lowest = Eigen::ArrayXf::Constant(m_tissue->placeCount(), INFINITY);
    for (const int feature : partner) {
        const Gene& gene = m_genes.at(feature);
        Eigen::ArrayXf counts = Eigen::ArrayXf::Zero(lowest.size());
        for (const auto& [spot, ratio] : gene.overExpected)
            counts[m_tissue->placeOf(spot)] += ratio * m_states->shares(spot, state) * gene.profile[state];
        lowest = lowest.min(m_tissue->smoothed(counts / m_tissue->weights()));
    }
    return lowest;
}

} // namespace tissuary::hubs
