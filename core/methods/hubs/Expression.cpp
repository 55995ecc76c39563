#include "core/methods/hubs/Expression.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/data/pieces/StateNetwork.h"
#include "core/expression/Genes.h"
#include "core/numerics/Statistics.h"
#include <algorithm>

namespace tissuary::hubs {
namespace {

constexpr float leastShareOfGene = 0.05F;
constexpr int mostStatesPerPartner = 3;

} // namespace

std::vector<MeasuredPair> testablePairs(const Dataset& dataset, const std::vector<LigandReceptor>& listed)
{
    std::vector<MeasuredPair> pairs = measuredPairs(dataset.features, listed);
    std::erase_if(pairs, [](const MeasuredPair& pair) {
        return std::ranges::find_first_of(pair.ligand, pair.receptor) != pair.ligand.end();
    });
    if (pairs.empty()) {
        throw InputError(dataset.name, Tr::tr("It has the genes of no ligand-receptor pair in the list, such as %1 and "
                                              "%2. Give a list that names genes as the data do.")
                                           .arg(listed.front().ligand.front(), listed.front().receptor.front()));
    }
    return pairs;
}

Expression::Expression(const AnalysisInput& input, const std::vector<MeasuredPair>& pairs, const States& states,
                       const Tissue& tissue, Workers& workers, const Progress& progress)
    : m_states(&states), m_tissue(&tissue)
{
    const std::vector<int> features = featuresOf(pairs);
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

Table signalEdges(const Table& pairs)
{
    StateNetwork network{.edges = {}, .directed = true};
    std::map<QStringList, std::size_t> places;
    for (int row = 0; row < pairs.rowCount(); ++row) {
        const QStringList parties{pairs.column("sender").text(row), pairs.column("receiver").text(row),
                                  pairs.column("hub").text(row)};
        const double adjusted = pairs.column("p_adjusted").numbers[row];
        if (places.try_emplace(parties, network.edges.size()).second)
            network.edges.push_back({parties[0], parties[1], parties[2], 0, adjusted, pairs.column("pair").text(row)});
        network.edges[places[parties]].weight += adjusted <= 0.05 ? 1 : 0;
    }
    // The whole tissue comes first.
    std::ranges::stable_partition(network.edges, [](const StateNetwork::Edge& edge) {
        return edge.hub == Tr::tr("All spots") || edge.hub == Tr::tr("All cells");
    });
    return network.table();
}

} // namespace tissuary::hubs
