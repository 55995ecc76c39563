#include "core/methods/a2sign/Factors.h"

namespace tissuary::a2sign {
namespace {

constexpr int mostSweeps = 150;

/// One component of the groups' or the subjects' factor, given the other. `residual` is each slot's, along the
/// component's genes.
void update(Eigen::Ref<Eigen::VectorXf> own, const std::vector<int>& ownOf, const Eigen::VectorXf& others,
            float genesSquared, Eigen::VectorXf& residual)
{
    Eigen::ArrayXf pulls = Eigen::ArrayXf::Zero(own.size());
    Eigen::ArrayXf weights = pulls;
    for (int slot = 0; slot < residual.size(); ++slot) {
        pulls[ownOf[slot]] += residual[slot] * others[slot];
        weights[ownOf[slot]] += genesSquared * others[slot] * others[slot];
    }
    const Eigen::VectorXf step = (weights > 1e-30F).select(pulls / weights, 0).max(-own.array());
    own += step;
    residual -= genesSquared * step(ownOf).cwiseProduct(others);
}

} // namespace

Factors factorise(const Slots& filled, int groupCount, int subjectCount, int rank, Random& random,
                  const std::function<void()>& poll)
{
    const auto uniform = [&](Eigen::Index rows) -> Eigen::MatrixXf {
        return Eigen::MatrixXf::NullaryExpr(rows, rank, [&random] { return static_cast<float>(random.uniform()); });
    };
    Factors factors{uniform(groupCount), uniform(subjectCount), {}};
    RowMatrix genes = uniform(filled.values.cols()).transpose();
    const auto slotLoadings = [&]() -> RowMatrix {
        return factors.groups(filled.groups, Eigen::indexing::all)
            .cwiseProduct(factors.subjects(filled.subjects, Eigen::indexing::all));
    };
    const RowMatrix start = product(slotLoadings(), genes);
    factors.subjects *= start.cwiseProduct(filled.values).sum() / start.squaredNorm();
    const double total = filled.values.cast<double>().squaredNorm();
    double error = HUGE_VAL;
    for (int sweep = 0; sweep < mostSweeps; ++sweep) {
        poll();
        RowMatrix loadings = slotLoadings();
        const RowMatrix wanted = product(loadings, filled.values, Transpose::Left);
        const RowMatrix overlap = product(loadings, loadings, Transpose::Left);
        for (int r = 0; r < rank; ++r) {
            if (overlap(r, r) > 1e-30F)
                genes.row(r) =
                    (genes.row(r) + (wanted.row(r) - product(overlap.row(r), genes)) / overlap(r, r)).cwiseMax(0);
        }
        const RowMatrix seen = product(filled.values, genes, Transpose::Right);
        const RowMatrix gram = product(genes, genes, Transpose::Right);
        for (int r = 0; r < rank; ++r) {
            Eigen::VectorXf residual = seen.col(r) - loadings.lazyProduct(gram.row(r).transpose());
            update(factors.groups.col(r), filled.groups, factors.subjects.col(r)(filled.subjects), gram(r, r),
                   residual);
            update(factors.subjects.col(r), filled.subjects, factors.groups.col(r)(filled.groups), gram(r, r),
                   residual);
            loadings.col(r) =
                factors.groups.col(r)(filled.groups).cwiseProduct(factors.subjects.col(r)(filled.subjects));
        }
        const double next =
            total + ((product(loadings, gram) - 2 * seen).cast<double>().cwiseProduct(loadings.cast<double>())).sum();
        for (int r = 0; r < rank; ++r) {
            const float ofGenes = std::max(1e-15F, genes.row(r).norm());
            const float ofGroups = std::max(1e-15F, factors.groups.col(r).norm());
            genes.row(r) /= ofGenes;
            factors.groups.col(r) /= ofGroups;
            factors.subjects.col(r) *= ofGenes * ofGroups;
        }
        if (std::abs(std::exchange(error, next) - next) < 1e-6 * next)
            break;
    }
    factors.genes = genes.transpose();
    factors.error = std::sqrt(std::max(0.0, error) / total);
    return factors;
}

double effectiveCount(const Eigen::VectorXf& values)
{
    return std::pow(values.cast<double>().sum(), 2) / std::max(1e-60, values.cast<double>().squaredNorm());
}

} // namespace tissuary::a2sign
