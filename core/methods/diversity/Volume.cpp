#include "core/methods/diversity/Volume.h"

#include "core/numerics/Solvers.h"
#include <algorithm>

namespace tissuary::diversity {

Volume volumeOf(const RowMatrix& values)
{
    Eigen::MatrixXd offsets = values.cast<double>();
    offsets.rowwise() -= offsets.colwise().mean();
    if (offsets.rows() < offsets.cols())
        offsets.transposeInPlace();
    const Eigen::VectorXd variances = squaredSingularValues(offsets) / (rowCount(values) - 1);
    Volume volume;
    for (const double variance : variances) {
        // Smaller ones are rounding errors, which would swamp the sum.
        if (variance > 1e-10 * variances.maxCoeff()) {
            ++volume.rank;
            volume.logDeterminant += std::log(variance);
        }
    }
    return volume;
}

RowMatrix denseRows(const SparseRows& values, std::span<const int> rows)
{
    RowMatrix dense(std::ssize(rows), values.columnCount());
    for (int i = 0; i < dense.rows(); ++i)
        dense.row(i) = values.sumOfRows(rows.subspan(i, 1));
    return dense;
}

void thin(RowMatrix& counts, double chance, Random& random)
{
    constexpr float manyMolecules = 100;
    for (float& count : std::span(counts.data(), chance < 1 ? counts.size() : 0)) {
        if (count > manyMolecules) {
            count = std::clamp<float>(
                std::round((count * chance) + (std::sqrt(count * chance * (1 - chance)) * random.normal())), 0, count);
            continue;
        }
        for (int left = static_cast<int>(count); left > 0; --left)
            count -= random.uniform() < chance ? 0 : 1;
    }
}

} // namespace tissuary::diversity
