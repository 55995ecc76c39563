#include "core/methods/a2sign/Regroup.h"

#include "core/numerics/Statistics.h"
#include <QRegularExpression>
#include <atomic>

namespace tissuary::a2sign {
namespace {

constexpr int geneCount = 1000;

/// Whether each value lies in the upper class of a mixture of two Gaussians with one variance.
std::vector<bool> isHigh(const Eigen::ArrayXd& values)
{
    const std::vector<double> list(values.begin(), values.end());
    double low = quantile(list, 0.25);
    double high = quantile(list, 0.75);
    double variance = std::max(0.01, (values - values.mean()).square().mean());
    Eigen::ArrayXd chances = Eigen::ArrayXd::Constant(values.size(), 0.5);
    for (int step = 0; step < 200; ++step) {
        const double share = std::clamp(chances.mean(), 1e-9, 1 - 1e-9);
        chances = (1 + (1 - share) / share *
                           (((values - high).square() - (values - low).square()) / (2 * variance)).min(600).exp())
                      .inverse();
        high = (chances * values).sum() / std::max(1e-12, chances.sum());
        low = ((1 - chances) * values).sum() / std::max(1e-12, (1 - chances).sum());
        variance =
            std::max(0.01, (chances * (values - high).square() + (1 - chances) * (values - low).square()).mean());
    }
    std::vector<bool> flags;
    std::ranges::transform(chances, std::back_inserter(flags), [](double chance) { return chance > 0.5; });
    return flags;
}

/// By rising cluster index.
std::vector<Component> componentsOf(const Factors& factors, const Slots& filled, int round)
{
    std::vector<Component> components;
    for (int column = 0; column < factors.groups.cols(); ++column) {
        int top = 0;
        if (factors.groups.col(column).maxCoeff(&top) <= 0 || factors.subjects.col(column).maxCoeff() <= 1e-12F)
            continue;
        const double subjects = effectiveCount(factors.subjects.col(column));
        components.push_back({round, column, effectiveCount(factors.groups.col(column)), subjects,
                              std::min(1.0, subjects / static_cast<double>(std::ranges::count(filled.groups, top)))});
    }
    std::ranges::stable_sort(components, {}, &Component::clusterIndex);
    const auto classes = [&components](double Component::* field) {
        Eigen::ArrayXd values(components.size());
        std::ranges::transform(components, values.begin(), field);
        return values.size() >= 4 && values.minCoeff() < values.maxCoeff() ? isHigh(values) : std::vector<bool>();
    };
    const std::vector<bool> wide = classes(&Component::clusterIndex);
    const std::vector<bool> steady = classes(&Component::robustness);
    for (std::size_t at = 0; at < components.size(); ++at) {
        const double widest = wide.empty() ? 3 : 1.5 + (wide[at] ? 0 : 2.5);
        const double weakest = steady.empty() ? 0.625 : 0.75 - (steady[at] ? 0.25 : 0);
        components[at].kept = components[at].clusterIndex < widest && components[at].robustness > weakest;
    }
    return components;
}

Recursion recurse(const Slots& all, const Tensor& tensor, Random random, const std::function<void()>& poll)
{
    std::vector<int> left = indices(static_cast<int>(tensor.groups.size()));
    Recursion recursion{{}, {}, Eigen::MatrixXd::Identity(std::ssize(left), std::ssize(left))};
    for (bool took = true; took && left.size() > 1;) {
        const Slots filled = all.among(left);
        const auto count = static_cast<int>(left.size());
        const Round& round = recursion.rounds.emplace_back(
            Round{left, factorise(filled, count, static_cast<int>(tensor.subjects.size()), count, random, poll)});
        for (Component& component :
             componentsOf(round.factors, filled, static_cast<int>(recursion.rounds.size()) - 1)) {
            const Eigen::VectorXf loadings = round.factors.groups.col(component.column);
            const std::vector<int> top = largest(loadings, static_cast<int>(std::lround(component.clusterIndex)));
            const bool isFree = component.kept && std::ranges::count(left, round.clusters[top.front()]) > 0;
            for (const int member : top) {
                if (isFree && loadings[member] >= loadings[top.front()] / 2 &&
                    std::erase(left, round.clusters[member]) > 0)
                    component.members.push_back(round.clusters[member]);
            }
            recursion.together(component.members, component.members) = 1;
            recursion.components.push_back(std::move(component));
        }
        took = left.size() < round.clusters.size();
    }
    return recursion;
}

/// Those that differ most between the clusters, but for mitochondrial and ribosomal ones.
std::vector<int> tellingFeatures(const Slots& filled, int clusterCount, const Features& features)
{
    RowMatrix profiles(clusterCount, filled.values.cols());
    const std::vector<std::vector<int>> members = membersOf(filled.groups, clusterCount);
    for (int cluster = 0; cluster < clusterCount; ++cluster)
        profiles.row(cluster) = columnMeans(rowsOf(filled.values, members[cluster])).cwiseSqrt();
    Eigen::VectorXf variances = centred(profiles).colwise().squaredNorm();
    const QRegularExpression common("^(MT-|RP[LS])", QRegularExpression::CaseInsensitiveOption);
    for (int feature = 0; feature < features.size(); ++feature)
        variances[feature] = features.symbols()[feature].contains(common) ? 0 : variances[feature];
    return largest(variances, std::clamp(static_cast<int>((variances.array() > 0).count()), 1, geneCount));
}

} // namespace

Consensus regroup(const Tensor& tensor, const Features& features, int starts, std::uint64_t seed, int threads,
                  const Checkpoint& checkpoint)
{
    const auto count = static_cast<int>(tensor.groups.size());
    Slots filled = slotsOf(tensor);
    Consensus consensus{
        indices(count), Eigen::ArrayXXd::Zero(count, count), {}, tellingFeatures(filled, count, features)};
    filled.values = filled.values(Eigen::indexing::all, consensus.features).cwiseSqrt().eval();
    std::vector<Recursion> recursions(starts);
    std::atomic<int> done = 0;
    Workers(threads).forEach(starts, [&](int start) {
        recursions[start] =
            recurse(filled, tensor, Random(seed, start), [&] { checkpoint(static_cast<double>(done) / starts); });
        ++done;
    });
    for (const Recursion& recursion : recursions)
        consensus.together += recursion.together;
    consensus.together /= starts;
    for (int first = 0; first < count; ++first) {
        for (int second = 0; second < first; ++second) {
            const auto [kept, lost] = std::ranges::minmax({consensus.groups[first], consensus.groups[second]});
            if (consensus.together(first, second) >= 0.5)
                std::ranges::replace(consensus.groups, lost, kept);
        }
    }
    consensus.typical = *std::ranges::min_element(recursions, {}, [&consensus](const Recursion& each) {
        return (each.together - consensus.together).abs().sum();
    });
    return consensus;
}

} // namespace tissuary::a2sign
