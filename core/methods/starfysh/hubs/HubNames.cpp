#include "core/methods/starfysh/hubs/HubNames.h"

#include "core/numerics/Statistics.h"

#include <algorithm>

namespace tissuary::starfysh {
namespace {

/// A longer name of two states is cut short in legends.
constexpr int longestPair = 36;

/// A state's share times how much richer the hub is in it, so that the most abundant state does not name them all.
Eigen::VectorXf prominenceOf(const Eigen::RowVectorXf& shares, const Eigen::RowVectorXf& overall,
                             const std::vector<State>& states)
{
    constexpr float mostFold = 4;
    Eigen::VectorXf prominence = shares.array() * (shares.array() / overall.array().max(1e-9F)).min(mostFold);
    for (int state = 0; state + 1 < prominence.size(); ++state)
        prominence[state] *= states[state].found ? 1 : -1;
    return prominence;
}

} // namespace

QStringList hubNames(const RowMatrix& composition, const Eigen::RowVectorXf& overall, const std::vector<State>& states,
                     const std::vector<QStringList>& topGenes)
{
    constexpr float leastSecondShare = 0.05F;
    QStringList names;
    QStringList pairs;
    for (const auto shares : composition.rowwise()) {
        const Eigen::VectorXf prominence = prominenceOf(shares, overall, states);
        const std::vector<int> order = largest(prominence, 2);
        const QString& first = states[order[0]].name;
        const QString pair = first + " + " + states[order[1]].name;
        const bool fits = pair.size() <= longestPair && states[order[1]].found &&
                          shares[order[1]] >= std::max(leastSecondShare, overall[order[1]]);
        pairs << (fits ? pair : first);
        names << (prominence[order[1]] >= 0.75F * prominence[order[0]] ? pairs.last() : first);
    }
    // Hubs are in order of size, and the largest keeps the plain name.
    for (int hub = 1; hub < names.size(); ++hub) {
        const auto isFree = [&](const QString& name) { return !names.contains(name); };
        if (!names.first(hub).contains(names[hub]))
            continue;
        QStringList choices{pairs[hub]};
        for (const QString& gene : topGenes[hub]) {
            if (!names[hub].contains(gene))
                choices << QString("%1 · %2").arg(names[hub], gene);
        }
        if (const auto free = std::ranges::find_if(choices, isFree); free != choices.end())
            names[hub] = *free;
    }
    return madeUnique(names);
}

} // namespace tissuary::starfysh
