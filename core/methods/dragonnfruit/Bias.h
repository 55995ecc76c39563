#pragma once

#include "core/methods/dragonnfruit/GenomeData.h"
#include "core/numerics/Checkpoint.h"

namespace tissuary::dragonnfruit {

struct FoundShift {
    Shift shift;
    double clarity = 0;  ///< In standard errors, at the less clear end.
    int positions = 0;   ///< How many different ones with sequence were looked at, at the end that has fewer.
    bool patchy = false; ///< Whether the preference is clear in some stretches of the genome and absent in others.
};

/// Tn5 is a dimer, so the bases that it prefers are the same on both strands about the middle of an insertion. For each
/// end, this finds the place within `widest` about which the mean sequence is most nearly so.
FoundShift detectShift(const FragmentsByContig& fragments, const Genome& genome, int widest);

constexpr int biasWidth = 21;

/// Tn5's preference as a filter of 21 positions x 4 bases, by the multinomial likelihood of each window's insertions.
RowMatrix fitBias(const GenomeData& study, const std::vector<Window>& windows, int length,
                  const Checkpoint& checkpoint = unwatched);
/// Its logit for each of the middle `length` bases.
Eigen::RowVectorXf biasOf(const RowMatrix& filter, const Bases& bases, int length);

} // namespace tissuary::dragonnfruit
