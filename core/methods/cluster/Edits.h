#pragma once

#include "core/data/Table.h"
#include "core/numerics/embedding/Graph.h"

namespace tissuary::cluster {

/// `clusters` after `merge=A+B`, which keeps the first name, or `split=A`, which makes `Aa`, `Ab` and so on from the
/// members' rows of `scores`. Throws InputError.
Column edited(Column clusters, const QString& edit, const RowMatrix& scores, std::uint64_t seed, Workers& workers,
              const Checkpoint& checkpoint);

} // namespace tissuary::cluster
