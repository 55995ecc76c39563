#pragma once

#include "core/io/genome/Genome.h"
#include "core/io/genome/MotifReader.h"
#include "core/numerics/Dense.h"
#include <cmath>

namespace tissuary::dragonnfruit {

/// A stretch of a window.
struct Site {
    QString name;
    int start = 0;
    int end = 0;
    bool reversed = false;
    double p = NAN; ///< The chance of so good a match at one place and strand of random bases.
};

/// The matches of a motif on both strands, with a chance of at most `limit`.
std::vector<Site> matchesOf(const Motif& motif, const Bases& bases, double limit);

/// The sites that the model uses most in any state, from left to right: matches of the motifs, or where none fits, runs
/// of bases that are named by their letters. `attributions` has a row for each state.
std::vector<Site> usedSites(const std::vector<Motif>& motifs, const Bases& bases, const RowMatrix& attributions);

/// The likeliest base at each position, without the flanks that prefer none.
Bases consensusOf(const Motif& motif);

} // namespace tissuary::dragonnfruit
