#pragma once

#include "core/methods/Analysis.h"

namespace tissuary {

/// Says what the values of the samples, or of the signature, are.
Parameter scaleParameter(const QString& name, const QString& label);
/// What turns a value of that scale into a natural logarithm. Zero if it is linear.
double logFactorOf(const QString& scale);
/// No gene's expression stays below this, unless it is logged.
constexpr double highestLogarithm = 50;

} // namespace tissuary
