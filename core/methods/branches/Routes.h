#pragma once

#include "core/numerics/Dense.h"

namespace tissuary::branches {

/// A way through the graph of cells. All cells are rows of the space.
struct Route {
    std::vector<int> stops; ///< From the start to the end. There is one if those are the same.
    std::vector<int> cells; ///< Those that lie on no other branch.
};

/// The route among `offered` from the far end of the cells `from`, or from their middle, to the far end of the cells
/// `to`.
Route routeBetween(const RowMatrix& space, const std::vector<int>& offered, const std::vector<int>& from,
                   bool fromMiddle, const std::vector<int>& to, Workers& workers);

} // namespace tissuary::branches
