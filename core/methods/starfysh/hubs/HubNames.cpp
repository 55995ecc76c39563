#include "core/methods/starfysh/hubs/HubNames.h"

#include "core/data/Tr.h"
#include "core/numerics/Statistics.h"

#include <algorithm>

namespace tissuary::starfysh {
namespace {

/// A longer name of two states is cut short in legends.
constexpr int longestPair = 36;

/// A hub with less of the densest one's counts is poor in RNA.
constexpr float lowDepth = 0.25F;

/// A state's share times how much richer the hub is in it, so that the most abundant state does not name them all. It
/// is negative for a state that may not name the hub.
Eigen::VectorXf prominenceOf(const HubContent& hub, const Eigen::RowVectorXf& overall, const std::vector<State>& states)
{
    constexpr float mostFold = 4;
    Eigen::VectorXf prominence = hub.shares.array() * (hub.shares.array() / overall.array().max(1e-9F)).min(mostFold);
    for (int state = 0; state + 1 < prominence.size(); ++state) {
        // In sparse tissue, a state that is no richer than usual may only have leaked in.
        if (!states[state].found || (hub.depth < lowDepth && hub.shares[state] < 1.25F * overall[state]))
            prominence[state] = -1;
    }
    return prominence;
}

/// The name that suits the hub best, then those to take if another hub has it.
QStringList candidatesFor(const HubContent& hub, const Eigen::RowVectorXf& overall, const std::vector<State>& states)
{
    constexpr float leastShare = 0.05F;
    const Eigen::VectorXf prominence = prominenceOf(hub, overall, states);
    std::vector<int> order = largest(prominence, 2);
    // A state with half of the RNA is always named, and first.
    const int major = largest(hub.shares, 1).front();
    const bool displaced = hub.shares[major] >= 0.5F && prominence[major] > 0 && major != order[0];
    if (displaced)
        order = {major, order[0]};
    const QString& first = states[order[0]].name;
    const QString pair = first + " + " + states[order[1]].name;
    QStringList names{first};
    if (hub.depth < lowDepth) {
        // Unexplained is the last state, and the only one left if no other is richer here than usual.
        const bool telling = order[0] + 1 == prominence.size() ? order[0] == major : hub.shares[order[0]] >= leastShare;
        names = {telling ? Tr::tr("%1, low RNA").arg(first) : Tr::tr("Low RNA")};
    } else if (hub.ofCells && hub.shares[order[0]] < 1.0F / 3) {
        // Most of its cells are of other types, so one would mislead.
        const std::vector<int> commonest = largest(hub.shares, 2);
        names.prepend(first + " + " + states[commonest[commonest[0] == order[0] ? 1 : 0]].name);
    } else if (pair.size() <= longestPair && states[order[1]].found &&
               hub.shares[order[1]] >= std::max(leastShare, overall[order[1]])) {
        names.insert(displaced || prominence[order[1]] >= 0.75F * prominence[order[0]] ? 0 : 1, pair);
    }
    const QString plain = hub.depth < lowDepth ? names.front() : first;
    // Names with a dot are those of clones, such as AL627171.2, and tell a reader nothing.
    for (const QString& gene : hub.topGenes) {
        if (!plain.contains(gene) && !gene.contains(u'.'))
            names << Tr::tr("%1, %2 high").arg(plain, gene);
    }
    if (hub.depth >= lowDepth && states[order[1]].found && hub.shares[order[1]] >= leastShare)
        names << pair;
    return names;
}

} // namespace

bool isNamedDespiteItsRna(const HubContent& hub, const Eigen::RowVectorXf& overall, const std::vector<State>& states)
{
    const int major = largest(hub.shares, 1).front();
    return hub.shares[major] >= 0.5F && states[major].found && prominenceOf(hub, overall, states)[major] < 0;
}

QStringList hubNames(const std::vector<HubContent>& hubs, const Eigen::RowVectorXf& overall,
                     const std::vector<State>& states)
{
    QStringList names;
    for (const HubContent& hub : hubs) {
        const QStringList candidates = candidatesFor(hub, overall, states);
        const auto free = std::ranges::find_if(candidates, [&](const QString& name) { return !names.contains(name); });
        names << (free != candidates.end() ? *free : candidates.front());
    }
    return madeUnique(names);
}

} // namespace tissuary::starfysh
