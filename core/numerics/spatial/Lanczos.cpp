#include "core/numerics/spatial/Lanczos.h"

#include <Spectra/SymEigsSolver.h>

namespace tissuary {
namespace {

// NOLINTBEGIN(readability-identifier-naming): Spectra names these.
struct Operator {
    using Scalar = double;
    int size = 0;
    std::function<Eigen::VectorXd(const Eigen::VectorXd&)> times;

    Eigen::Index rows() const { return size; }
    Eigen::Index cols() const { return size; }
    void perform_op(const double* in, double* out) const
    {
        std::ranges::copy(times(Eigen::Map<const Eigen::VectorXd>(in, size)), out);
    }
};
// NOLINTEND(readability-identifier-naming)

} // namespace

SymmetricEigen largestEigenvalues(int size, int count,
                                  const std::function<Eigen::VectorXd(const Eigen::VectorXd&)>& times, double tolerance,
                                  const Checkpoint& checkpoint)
{
    double steps = 0;
    Operator matrix{.size = size, .times = [&](const Eigen::VectorXd& vector) {
                        checkpoint(1 - (1 / (1 + (++steps / 100))));
                        return times(vector);
                    }};
    Spectra::SymEigsSolver<Operator> solver(matrix, count, std::min(size, 30 + (2 * count)));
    solver.init();
    if (solver.compute(Spectra::SortRule::LargestAlge, 300, tolerance) < count)
        return {};
    return {.values = solver.eigenvalues(), .vectors = solver.eigenvectors()};
}

} // namespace tissuary
