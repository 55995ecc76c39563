#pragma once

#include <Eigen/Core>

namespace tissuary {

struct SymmetricEigen {
    Eigen::VectorXd values;  ///< Descending.
    Eigen::MatrixXd vectors; ///< A column for each value, with its largest entry positive.
};

SymmetricEigen symmetricEigen(const Eigen::MatrixXd& symmetric);

struct PositiveSolution {
    Eigen::MatrixXd x;
    double logDeterminant = 0; ///< Of the matrix.
};

/// Solves `matrix * x = right` for a symmetric, positive definite matrix.
PositiveSolution solvePositive(const Eigen::MatrixXd& matrix, const Eigen::MatrixXd& right);

/// The x >= 0 that minimises |A x - b|, given `gram` = A'A and `moments` = A'b. Equal columns of A share their weight.
Eigen::VectorXd nonNegativeLeastSquares(const Eigen::MatrixXd& gram, const Eigen::VectorXd& moments);

/// The eigenvalues of `matrix' * matrix`, in no stated order.
Eigen::VectorXd squaredSingularValues(const Eigen::MatrixXd& matrix);

} // namespace tissuary
