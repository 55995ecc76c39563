#pragma once

#include "core/methods/Analysis.h"
#include "core/numerics/Dense.h"

namespace tissuary::enrich {

/// Genes from the highest score to the lowest.
struct Ranking {
    QString group; ///< Empty unless the table has several rankings.
    Features genes;
    std::vector<double> scores;
    /// Genes x replicates: what varies within the groups that were compared, in rows of length one. Empty if not known.
    RowMatrix residuals{};
    int degrees = 0; ///< Of the residuals.
};

/// One for each group of the input's table, with the replicates that a comparison left beside it. Throws InputError.
std::vector<Ranking> rankingsOf(const AnalysisInput& input, QStringList& warnings);
/// What the table calls its scores.
QString scoreNameOf(const AnalysisInput& input);

} // namespace tissuary::enrich
