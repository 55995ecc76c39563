#pragma once

#include "core/methods/Analysis.h"

namespace tissuary {

/// Says what the values of the samples, or of the signature, are.
Parameter scaleParameter(const QString& name, const QString& label);
/// The scale that the parameter of that name gives, or else that of the data set. Throws Undecided if that is only
/// assumed.
ValueScale scaleOf(const Dataset& dataset, const AnalysisInput& input, const QString& parameter);

} // namespace tissuary
