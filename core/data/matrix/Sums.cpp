#include "core/data/matrix/Sums.h"

namespace tissuary {

std::vector<double> featureSums(const Matrix& matrix)
{
    std::vector<double> sums(matrix.featureCount());
    SparseRow row;
    for (int observation = 0; observation < matrix.observationCount(); ++observation) {
        matrix.readRow(observation, row);
        for (std::size_t at = 0; at < row.values.size(); ++at)
            sums[row.features[at]] += row.values[at];
    }
    return sums;
}

} // namespace tissuary
