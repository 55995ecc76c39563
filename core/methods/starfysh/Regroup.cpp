#include "core/methods/starfysh/Regroup.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/numerics/Statistics.h"

#include <algorithm>
#include <utility>

namespace tissuary::starfysh {
namespace {

/// -1 if there is none, or it is Unexplained. The exact spelling wins; failing that, letter case does not matter.
int stateNamed(const std::vector<State>& states, const QString& name)
{
    for (const Qt::CaseSensitivity letterCase : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (int k = 0; k + 1 < std::ssize(states); ++k) {
            if (states[k].name.compare(name.trimmed(), letterCase) == 0)
                return k;
        }
    }
    return -1;
}

/// The states that a text such as "CD8+ T + B" names, ascending; none unless it is two or more names and nothing else.
std::vector<int> statesOfGroup(const std::vector<State>& states, const QString& group)
{
    const QStringList pieces = group.split(u'+');
    std::vector<int> members;
    for (qsizetype first = 0; first < pieces.size();) {
        qsizetype length = pieces.size() - first;
        while (length > 0 && stateNamed(states, pieces.mid(first, length).join(u'+')) < 0)
            --length;
        if (length == 0)
            return {};
        members.push_back(stateNamed(states, pieces.mid(first, length).join(u'+')));
        first += length;
    }
    sortUnique(members);
    return members.size() > 1 ? members : std::vector<int>();
}

/// Puts `states` and their `mixture` where the first of `old`, which ascend, stood.
void replace(FittedStates& fitted, const std::vector<int>& old, const std::vector<State>& states,
             const Mixture& mixture)
{
    const int before = static_cast<int>(fitted.states.size());
    const int added = static_cast<int>(states.size());
    std::vector<int> order = indices(before + added);
    std::rotate(order.begin() + old.front(), order.begin() + before, order.end());
    std::erase_if(order, [&old](int state) { return std::ranges::binary_search(old, state); });

    fitted.states.insert(fitted.states.end(), states.begin(), states.end());
    Mixture& all = fitted.mixture;
    all.shares.conservativeResize(Eigen::NoChange, before + added);
    all.shares.rightCols(added) = mixture.shares;
    all.profiles.conservativeResize(before + added, Eigen::NoChange);
    all.profiles.bottomRows(added) = mixture.profiles;
    for (Archetype& archetype : fitted.archetypes) {
        if (std::ranges::binary_search(old, archetype.state))
            archetype.state = before + largest(columnMeans(rowsOf(mixture.shares, archetype.spots)), 1).front();
        if (archetype.state >= 0)
            archetype.state = static_cast<int>(std::ranges::find(order, archetype.state) - order.begin());
    }
    all = {.shares = all.shares(Eigen::indexing::all, order), .profiles = rowsOf(all.profiles, order)};
    const std::vector<State> unordered = std::exchange(fitted.states, {});
    for (const int state : order)
        fitted.states.push_back(unordered[state]);
    makeNamesUnique(fitted.states);
}

void merge(FittedStates& fitted, const std::vector<int>& members)
{
    State merged{.found = false};
    QStringList names;
    for (const int member : members) {
        const State& state = fitted.states[member];
        names << state.name;
        merged.markers.insert(merged.markers.end(), state.markers.begin(), state.markers.end());
        merged.unmatched << state.unmatched;
        merged.found = merged.found || state.found;
    }
    merged.name = names.join(" / ");
    merged.unmatched.removeDuplicates();
    sortUnique(merged.markers);
    const RowMatrix shares = fitted.mixture.shares(Eigen::indexing::all, members);
    RowMatrix profile = product(columnMeans(shares), rowsOf(fitted.mixture.profiles, members));
    normaliseRows(profile);
    if (fitted.states.front().cellSize > 0) {
        double cells = 0;
        for (const int member : members)
            cells += fitted.mixture.shares.col(member).sum() / fitted.states[member].cellSize;
        merged.cellSize = shares.sum() / cells;
    }
    replace(fitted, members, {merged}, {.shares = shares.rowwise().sum(), .profiles = profile});
}

/// The part of each count that the mixture puts down to one state.
Counts countsOfState(const Counts& counts, const Mixture& mixture, int state, Workers& workers)
{
    Counts own = counts;
    counts.values.divideByProduct(mixture.shares, mixture.profiles.transpose(), own.values, workers);
    own.values = own.values.transformed([&](int spot, int gene, float ratio) {
        return ratio * mixture.shares(spot, state) * mixture.profiles(state, gene);
    });
    own.totals = own.values.times(RowMatrix::Ones(counts.geneCount(), 1), workers);
    own.geneShares = mixture.profiles.row(state);
    return own;
}

void split(FittedStates& fitted, int parent, const Counts& counts, const Tissue& tissue, std::uint64_t seed,
           Workers& workers, const Checkpoint& checkpoint)
{
    constexpr int rounds = 80;
    const State state = fitted.states[parent];
    if (!state.found)
        throw InputError(
            Tr::tr("\"%1\" was not found in this tissue, so it has no subtypes. Split another state.").arg(state.name));
    Counts own = countsOfState(counts, fitted.mixture, parent, workers);
    // Subtypes are looked for among the spots that hold most of the state.
    const Eigen::VectorXf shares = fitted.mixture.shares.col(parent)(counts.filledSpots);
    const auto matched = std::ranges::count(fitted.archetypes, parent, &Archetype::state);
    const int count = std::clamp(static_cast<int>(matched), 2, 6);
    const auto rich = static_cast<int>((shares.array() > 0.5F * shares.maxCoeff()).count());
    own.filledSpots.clear();
    for (const int place : largest(shares, std::max({rich, count, static_cast<int>(shares.size()) / 10})))
        own.filledSpots.push_back(counts.filledSpots[place]);
    const SpotGroups groups = findArchetypes(own, count, seed, workers, partOf(checkpoint, 0, 0.2));
    own.filledSpots = counts.filledSpots;

    Mixture subtypes = LinearMixture::fromSpots(own, tissue, groups, workers).after(rounds, partOf(checkpoint, 0.2, 1));
    subtypes.shares.array().colwise() *= fitted.mixture.shares.col(parent).array();
    const std::vector<int> order = largest(columnMeans(subtypes.shares), count);
    std::vector<State> states(count);
    for (int i = 0; i < count; ++i)
        states[i] = {.name = QString("%1 %2").arg(state.name, QString::number(i + 1)), .cellSize = state.cellSize};
    replace(fitted, {parent}, states,
            {.shares = subtypes.shares(Eigen::indexing::all, order), .profiles = rowsOf(subtypes.profiles, order)});
}

} // namespace

void regroup(FittedStates& fitted, Regrouping wanted, const Counts& counts, const Tissue& tissue, std::uint64_t seed,
             Workers& workers, const Checkpoint& checkpoint)
{
    const auto steps = static_cast<double>(wanted.split.size() + wanted.merge.size());
    const auto isState = [&](const QString& name) { return stateNamed(fitted.states, name) >= 0; };
    const auto isGroup = [&](const QString& group) { return !statesOfGroup(fitted.states, group).empty(); };
    for (int step = 0; step < steps; ++step) {
        if (const auto name = std::ranges::find_if(wanted.split, isState); name != wanted.split.end()) {
            split(fitted, stateNamed(fitted.states, *name), counts, tissue, seed, workers,
                  partOf(checkpoint, step / steps, (step + 1) / steps));
            wanted.split.erase(name);
        } else if (const auto group = std::ranges::find_if(wanted.merge, isGroup); group != wanted.merge.end()) {
            merge(fitted, statesOfGroup(fitted.states, *group));
            wanted.merge.erase(group);
        } else {
            const QString message =
                wanted.split.isEmpty()
                    ? Tr::tr("\"%1\" cannot be merged. Join two or more of these states with plus signs: %2.")
                    : Tr::tr("There is no state \"%1\" to split. Name one of these: %2.");
            throw InputError(message.arg((wanted.split + wanted.merge).front(),
                                         namesOf(fitted.states).mid(0, std::ssize(fitted.states) - 1).join("; ")));
        }
    }
    if (fitted.states.size() < 3)
        throw InputError(Tr::tr("Merging would leave only one state. Leave at least one out of the group."));
}

} // namespace tissuary::starfysh
