#pragma once

#include "core/data/matrix/MatrixBuilder.h"
#include "core/numerics/Checkpoint.h"
#include "core/numerics/Workers.h"
#include <algorithm>
#include <span>
#include <utility>

namespace tissuary {

/// Lays out stored values gene after gene, and within a gene in the order of the observations. Those are read in
/// chunks, of which the first half ends at `split`.
class GeneGatherer {
public:
    GeneGatherer(const Matrix& matrix, const std::vector<int>& observations, std::size_t split,
                 const std::vector<int>& features, Workers& workers, const Checkpoint& checkpoint)
        : m_matrix(matrix), m_observations(observations), m_split(split), m_features(features), m_workers(workers),
          m_checkpoint(checkpoint), m_wanted(matrix.featureCount()),
          m_next(2 * chunksPerHalf, std::vector<std::int64_t>(matrix.featureCount()))
    {
        for (const int feature : features)
            m_wanted[feature] = 1;
        forEachRow([](std::int64_t* counts, int /*place*/, const SparseRow& row) {
            for (const int feature : row.features)
                ++counts[feature];
        });
        for (int feature = 0; feature < matrix.featureCount(); ++feature) {
            std::int64_t end = m_starts.back();
            for (std::vector<std::int64_t>& next : m_next)
                end += m_wanted[feature] * std::exchange(next[feature], end);
            m_starts.push_back(end);
        }
    }

    /// `make(place, total, value)` gives an entry. `visit(gene, entries, how many are before the split)` may change
    /// them.
    template <typename Make, typename Visit>
    void run(const Make& make, const Visit& visit)
    {
        const std::vector<int> slabs = blockStarts(m_starts, std::max(leastSlab, 1 + (m_starts.back() / slabCount)));
        std::vector<decltype(make(0, 0.0, 0.0F))> entries;
        for (std::size_t slab = 1; slab < slabs.size(); ++slab) {
            const int first = slabs[slab - 1];
            const int end = slabs[slab];
            entries.resize(m_starts[end] - m_starts[first]);
            forEachRow([&, base = m_starts[first], to = entries.data(),
                        wanted = m_wanted.data()](std::int64_t* next, int place, const SparseRow& row) {
                const double total = m_matrix.totals()[m_observations[place]];
                const auto last = std::ranges::lower_bound(row.features, end) - row.features.begin();
                for (auto at = std::ranges::lower_bound(row.features, first) - row.features.begin(); at < last; ++at) {
                    if (wanted[row.features[at]] != 0)
                        to[next[row.features[at]]++ - base] = make(place, total, row.values[at]);
                }
            });
            m_workers.forBlocks(static_cast<int>(m_features.size()), 16, [&](int from, int to) {
                m_checkpoint(m_done +
                             (from / (static_cast<double>(m_features.size()) * static_cast<double>(slabs.size() - 1))));
                for (int gene = from; gene < to; ++gene) {
                    if (const int feature = m_features[gene]; feature >= first && feature < end)
                        visit(gene,
                              std::span(entries).subspan(m_starts[feature] - m_starts[first],
                                                         m_starts[feature + 1] - m_starts[feature]),
                              m_next[chunksPerHalf - 1][feature] - m_starts[feature]);
                }
            });
            m_done = static_cast<double>(slab) / static_cast<double>(slabs.size() - 1);
        }
    }

private:
    static constexpr int chunksPerHalf = 8;
    /// Each slab of genes takes one pass over the matrix. More take less memory and more time.
    static constexpr int slabCount = 6;
    static constexpr std::int64_t leastSlab = 1 << 21;

    /// Calls `visit(the chunk's m_next, place, row)`, each chunk on one thread.
    template <typename Visit>
    void forEachRow(const Visit& visit)
    {
        const auto startOf = [this](std::size_t chunk) {
            return chunk <= chunksPerHalf
                       ? m_split * chunk / chunksPerHalf
                       : m_split + ((m_observations.size() - m_split) * (chunk - chunksPerHalf) / chunksPerHalf);
        };
        m_workers.forEach(2 * chunksPerHalf, [&](int chunk) {
            SparseRow row;
            for (std::size_t place = startOf(chunk), end = startOf(chunk + 1); place < end; ++place) {
                if (place % 512 == 0)
                    m_checkpoint(m_done);
                m_matrix.readRow(m_observations[place], row);
                visit(m_next[chunk].data(), static_cast<int>(place), row);
            }
        });
    }

    const Matrix& m_matrix;
    const std::vector<int>& m_observations;
    std::size_t m_split;
    const std::vector<int>& m_features;
    Workers& m_workers;
    const Checkpoint& m_checkpoint;
    double m_done = 0;
    std::vector<std::uint8_t> m_wanted;
    std::vector<std::int64_t> m_starts{0};         ///< For each feature, and then the end.
    std::vector<std::vector<std::int64_t>> m_next; ///< Chunks x features: where the next value goes.
};

} // namespace tissuary
