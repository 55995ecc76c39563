#pragma once

#include "core/methods/dragonnfruit/Net.h"

namespace tissuary::dragonnfruit {

/// At most `count` motifs that are far commoner in the sequences than their pairs of letters explain, the commonest
/// first. Each is a filter of the stem's width x 4 bases, in log odds.
std::vector<RowMatrix> enrichedWords(const std::vector<Bases>& sequences, int count);

} // namespace tissuary::dragonnfruit
