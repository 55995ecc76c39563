#pragma once

#include "core/methods/starfysh/model/LinearMixture.h"

#include <QStringList>
#include <optional>

namespace tissuary::starfysh {

/// More cannot be told apart.
constexpr int mostStates = 100;

/// A state's name and markers, and what a user needs in order to judge it. Genes are model genes.
struct State {
    QString name{};
    std::vector<int> markers{}; ///< Ascending; empty for an archetype or a subtype.
    QStringList unmatched{};    ///< Markers that the data lack, as the user wrote them.
    std::vector<int> added{};   ///< Genes that mark it in this tissue, besides its markers.
    std::vector<int> dropped{}; ///< Markers that another state expresses more in this tissue.
    bool found = true;          ///< False unless its markers show it. It is false for Unexplained too.
    /// The RNA of one of its cells, in any unit. Zero without a reference.
    double cellSize = 0;

    double meanShare = 0;
    /// The correlation over spots between the state's share and its markers' share of the counts.
    /// Unset without markers.
    std::optional<double> fidelity{};
    /// False if its markers (without markers, its top genes) do not rise and fall together beyond what the other
    /// states explain, or if its share does not follow them.
    bool supported = true;
    std::vector<int> topGenes{};     ///< The most telling first.
    std::vector<int> anchors{};      ///< The spots richest in its markers or, without markers, in the state.
    std::vector<int> confusedWith{}; ///< The states that it cannot be told from.
};

/// The last state of every fit, which takes what no other explains.
State unexplainedState();

/// Those of a list that semicolons separate.
QStringList namesIn(const QString& list);
QStringList namesOf(const std::vector<State>& states);
Markers markersOf(const std::vector<State>& states);
/// Numbers any name that is taken already.
QStringList madeUnique(const QStringList& names, QStringList taken = {});
/// Numbers any name that an earlier state has, or a column that stands beside the states in a table.
void makeNamesUnique(std::vector<State>& states);
/// The name, followed by the symbols of the first two `genes`.
QString withGenes(const QString& name, const std::vector<int>& genes, const QStringList& symbols);

/// The states that are `named`, or are subtypes or merges of those; without names, those whose own speak of a tumour.
std::vector<int> tumourStates(const std::vector<State>& states, const QStringList& named);

/// The states whose genes differ most between patients: the tumour, or without one, those named as epithelium.
std::vector<int> epithelialStates(const std::vector<State>& states, const QStringList& tumour);
/// The names of the tumour's states: those `named` or, without any, the epithelium if the user says that there is a
/// tumour.
QStringList tumourNames(const std::vector<State>& states, const QString& named, bool hasTumour);
/// The epithelial states that have markers.
std::vector<Epithelium> epitheliaOf(const std::vector<State>& states, const QStringList& tumour);

/// At most 10 genes that tell a state from the others, the most telling first.
std::vector<int> topGenesOfState(const RowMatrix& profiles, int state);

/// Fills in `added` and `dropped` of each state that has markers and was found.
void refineMarkers(std::vector<State>& states, const Counts& counts, const Mixture& mixture);

/// Fills in each state from `meanShare` to `anchors`.
void summariseStates(std::vector<State>& states, const Counts& counts, const Mixture& mixture, Workers& workers,
                     const Checkpoint& checkpoint = unwatched);

/// The `groupSize` filled spots in which these genes hold the largest share of the counts.
std::vector<int> spotsRichestIn(const Counts& counts, const std::vector<int>& genes);

/// At most `count` model genes that are most raised in these spots, the most telling first.
std::vector<int> topGenesOfSpots(const Counts& counts, const std::vector<int>& spots, int count);

} // namespace tissuary::starfysh
