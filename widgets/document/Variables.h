#pragma once

#include "widgets/document/DataEntry.h"

namespace tissuary {

/// Something known about each observation, which can colour a view, group a chart or make an axis.
struct Variable {
    Colouring colouring;
    QString title;
    bool categorical = false;
    QString name{}; ///< For a grouping: the untranslated name of its column in a run.
};

/// All that `entry` has but its genes.
std::vector<Variable> variablesOf(const DataEntry& entry);

/// A name that outlasts changes to the data set's columns, and means the same in another data set: `gene:CD3E`.
QString keyOf(const Colouring& colouring, const DataEntry& entry);
/// Unset if `entry` has no such variable. `samples` stands for the column that names them.
std::optional<Colouring> colouringOf(const QString& key, const DataEntry& entry);
/// Unset if `entry` has no such variable.
std::optional<QString> titleOf(const Colouring& colouring, const DataEntry& entry);

/// Two or three genes or other numbers at once. Unset if `parts` are not that.
std::optional<Colouring> overlayOf(const std::vector<Colouring>& parts, const DataEntry& entry);
std::vector<Colouring> partsOfOverlay(const Colouring& overlay, const DataEntry& entry);

/// The label that most likely says what each observation is. Unset if there is none.
std::optional<Colouring> mainLabel(const DataEntry& entry);
/// What a data set is coloured by before the user has chosen.
Colouring firstColouring(const DataEntry& entry);

/// The groups that the result's tables name. Unset if it names none.
std::optional<Colouring> groupingOf(const Result& result, const DataEntry& entry);

/// The variable of that name, or else of that title.
std::optional<Colouring> colouringNamed(const QString& name, const DataEntry& entry);

/// What a user means by a name: a variable in any letter case, `hub` or `cluster` for the groups, a gene, or `A + B`
/// for an overlay.
std::optional<Colouring> colouringTyped(const QString& name, const DataEntry& entry);

} // namespace tissuary
