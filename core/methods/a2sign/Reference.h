#pragma once

#include "core/methods/common/Logarithms.h"
#include "core/numerics/Dense.h"

namespace tissuary::a2sign {

/// A signature, on those of its genes that a data set has.
struct Reference {
    QStringList groups;
    std::vector<int> features;
    /// For each of those, the further features of the same name, whose values add to its own.
    std::vector<std::vector<int>> namesakes;
    Eigen::MatrixXd profiles;  ///< Groups x those genes.
    Eigen::ArrayXd factors;    ///< For each group, its cells for each unit of RNA. All are 1 if that is not known.
    Eigen::ArrayXd usualCells; ///< For each group, how many the reference has. Likewise.
    RowMatrix slotValues{};    ///< The subjects' own profiles, if they are known.
    std::vector<std::vector<int>> slotsOfGroup{};
    Table overlap{};
};

/// From the input's `signature` and `factors`. Throws InputError.
Reference referenceOf(const AnalysisInput& input, QStringList& warnings);

} // namespace tissuary::a2sign
