#pragma once

#include "core/methods/Analysis.h"

namespace tissuary {

/// What a user asks, and the analyses that answer it.
struct Question {
    QString title;
    std::vector<const Analysis*> analyses;
};

/// Each analysis is under one of them.
const std::vector<Question>& questions();

/// What usually comes after a result of that analysis on such data, the likeliest first.
std::vector<const Analysis*> followersOf(const QString& command, const Dataset& dataset);

/// The kinds of data for which the window offers it. A command takes all that it can run on.
std::vector<DataKind> usualKindsOf(const Analysis& analysis);

} // namespace tissuary
