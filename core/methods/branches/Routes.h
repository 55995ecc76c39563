#pragma once

#include "core/numerics/Dense.h"

namespace tissuary::branches {

/// Those of `offered` that lie on no other branch than the way from the cells `from` to the cells `to`. All are rows of
/// `space`.
std::vector<int> onTheWay(const RowMatrix& space, const std::vector<int>& offered, const std::vector<int>& from,
                          const std::vector<int>& to, Workers& workers);

} // namespace tissuary::branches
