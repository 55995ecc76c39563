#pragma once

#include "core/data/Dataset.h"

// Annotations as groups of observations, found by the names that people type.
namespace tissuary {

/// The annotation of this name; letter case matters only where it tells two apart. Throws InputError.
const Column& columnNamed(const Dataset& dataset, const QString& typed);

/// True unless the column has fractions.
bool formsGroups(const Column& column);

/// As `columnNamed`, for a column that must form groups.
const Column& groupingNamed(const Dataset& dataset, const QString& typed);

/// A category for each value that occurs, named as Column::text gives it. Categories keep their order.
Column groupsOf(const Column& column);

/// The code of a category of `groups`, in any letter case or spelling of a number. Throws InputError.
int groupNamed(const Dataset& dataset, const Column& groups, const QString& typed);

} // namespace tissuary
