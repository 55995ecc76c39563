#pragma once

#include "core/methods/a2sign/Tensor.h"

namespace tissuary::a2sign {

struct Marker {
    int feature = 0;
    int group = 0;
    int onTop = 0;    ///< How many of its largest values, as many as the group has subjects, are the group's.
    double index = 0; ///< Over how many slots it spreads.
};

/// One group's markers, the best first, and how far the two criteria were relaxed to find them.
struct Selection {
    std::vector<Marker> markers;
    double indexLimit = 0;
    int leastOnTop = 0;
};

/// For each group. The criteria are relaxed until `wanted` genes pass, or as far as they go.
std::vector<Selection> selectMarkers(const Slots& filled, int groupCount, int wanted);

/// Groups x genes: the median over each group's slots, of which `rows` lists those to use.
Eigen::MatrixXd mediansOf(const RowMatrix& values, const std::vector<std::vector<int>>& rows);

} // namespace tissuary::a2sign
