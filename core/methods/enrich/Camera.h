#pragma once

#include "core/methods/enrich/Gsea.h"
#include "core/methods/enrich/Ranking.h"

namespace tissuary::enrich {

/// The correlation that the genes of a set are taken to have where no replicates show it.
constexpr double assumedCorrelation = 0.05;

/// For each set, a standard normal score for its genes' mean score against the others', with the variance of that mean
/// inflated by their correlation (Wu and Smyth 2012).
std::vector<double> camera(const Ranking& ranking, const std::vector<Members>& sets);

} // namespace tissuary::enrich
