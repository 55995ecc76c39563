#pragma once

#include "widgets/document/DataEntry.h"

namespace tissuary {

/// Something known about each observation, which can colour a view, group a chart or make an axis.
struct Variable {
    Colouring colouring;
    QString title;
    bool categorical = false;
};

/// All that `entry` has but its genes.
std::vector<Variable> variablesOf(const DataEntry& entry);

/// A name that outlasts changes to the data set's columns, and means the same in another data set: `gene:CD3E`.
QString keyOf(const Colouring& colouring, const DataEntry& entry);
/// Unset if `entry` has no such variable. `samples` stands for the column that names them.
std::optional<Colouring> colouringOf(const QString& key, const DataEntry& entry);
/// Unset if `entry` has no such variable.
std::optional<QString> titleOf(const Colouring& colouring, const DataEntry& entry);

/// The label that most likely says what each observation is. Unset if there is none.
std::optional<Colouring> mainLabel(const DataEntry& entry);
/// What a data set is coloured by before the user has chosen.
Colouring firstColouring(const DataEntry& entry);

/// The variable that a form calls so, as the record of a run does.
std::optional<Colouring> colouringTitled(const QString& title, const DataEntry& entry);

/// What a user means by a name: a variable in any letter case, `hub` or `cluster` for the groups, or a gene.
std::optional<Colouring> colouringTyped(const QString& name, const DataEntry& entry);

} // namespace tissuary
