#include "core/methods/hubs/Genes.h"

#include "core/numerics/Statistics.h"

#include <algorithm>
#include <atomic>

namespace tissuary::hubs {

std::vector<GeneEntries> entriesOf(const Matrix& matrix, std::span<const int> features, const Progress& progress)
{
    std::vector<int> places(matrix.featureCount(), -1);
    for (int place = 0; place < std::ssize(features); ++place)
        places[features[place]] = place;
    std::vector<GeneEntries> genes(features.size());
    SparseRow row;
    for (int observation = 0; observation < matrix.observationCount(); ++observation) {
        progress.throwIfCancelled();
        matrix.readRow(observation, row);
        for (std::size_t at = 0; at < row.values.size(); ++at) {
            if (const int place = places[row.features[at]]; place >= 0)
                genes[place].emplace_back(observation, row.values[at]);
        }
    }
    return genes;
}

void forEachWatched(int count, Workers& workers, Progress& progress, const std::function<void(int)>& task, double begin,
                    double end)
{
    std::atomic<int> done = 0;
    workers.forEach(count, [&](int index) {
        task(index);
        progress.advance(begin + ((end - begin) * ++done / count));
    });
}

void forEachGene(const Matrix& matrix, Workers& workers, Progress& progress,
                 const std::function<void(int, const GeneEntries&)>& visit)
{
    // A large matrix is turned in several passes, which bounds the memory.
    const int passes = static_cast<int>(std::min<std::int64_t>(12, 1 + (matrix.nonZeroCount() / 10'000'000)));
    for (int pass = 0; pass < passes; ++pass) {
        std::vector<int> features = indices(matrix.featureCount());
        std::erase_if(features, [&](int feature) { return feature % passes != pass; });
        const std::vector<GeneEntries> genes = entriesOf(matrix, features, progress);
        forEachWatched(
            static_cast<int>(genes.size()), workers, progress, [&](int i) { visit(features[i], genes[i]); },
            static_cast<double>(pass) / passes, (pass + 1.0) / passes);
    }
}

Residuals::Residuals(const Dataset& dataset, bool bySample)
    : m_roots(Eigen::ArrayXd::Ones(dataset.observationCount())), m_groups(dataset.observationCount())
{
    const Column* samples = bySample ? dataset.samples() : nullptr;
    m_groupTotals.setZero(1 + (samples != nullptr ? samples->categories.size() : 0));
    for (int i = 0; i < m_roots.size(); ++i) {
        if (dataset.valueKind == ValueKind::Counts)
            m_roots[i] = std::sqrt(dataset.matrix->totals()[i]);
        if (samples != nullptr)
            m_groups[i] = 1 + samples->codes[i];
        m_groupTotals[m_groups[i]] += m_roots[i] * m_roots[i];
    }
}

Eigen::ArrayXd Residuals::of(const GeneEntries& gene) const
{
    Eigen::ArrayXd rates = Eigen::ArrayXd::Zero(groupCount());
    for (const auto& [observation, value] : gene)
        rates[m_groups[observation]] += value;
    rates /= m_groupTotals.max(1);
    Eigen::ArrayXd residuals(m_roots.size());
    for (int i = 0; i < residuals.size(); ++i)
        residuals[i] = -rates[m_groups[i]] * m_roots[i];
    for (const auto& [observation, value] : gene)
        residuals[observation] += value / m_roots[observation];
    return residuals;
}

} // namespace tissuary::hubs
