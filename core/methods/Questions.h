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

} // namespace tissuary
