#include "core/methods/compare/RankSum.h"

#include "core/data/MatrixBuilder.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <hwy/contrib/sort/vqsort.h>
#include <numeric>
#include <span>
#include <utility>

namespace tissuary::compare {
namespace {

constexpr int chunksPerSide = 8;
constexpr int chunkCount = 2 * chunksPerSide;
/// Genes are gathered in about this many slabs, each in one pass over the matrix. More take less memory and more time.
constexpr int slabCount = 6;
/// No measurement of expression has a logarithm above this.
constexpr float largestLogarithm = 30;

/// One gene's values on one side.
struct Values {
    std::span<float> stored; ///< Those that are not zero.
    double count;            ///< With the zeros.

    double zeros() const { return count - static_cast<double>(stored.size()); }
    double positives() const { return static_cast<double>(stored.end() - std::ranges::upper_bound(stored, 0.0F)); }
};

double log2FoldChange(const Values& a, const Values& b, Scale scale)
{
    const auto linear = [scale](float value) { return scale == Scale::Logarithms ? std::expm1(value) : value; };
    double smallest = INFINITY;
    const auto meanOf = [&](const Values& side) {
        double sum = 0;
        for (const float value : side.stored)
            sum += linear(value);
        if (!side.stored.empty())
            smallest = std::min<double>(smallest, linear(side.stored.front()));
        return sum / side.count;
    };
    const double inA = meanOf(a);
    const double inB = meanOf(b);
    if (scale == Scale::Signed)
        return inA - inB;
    const double least = smallest / std::min(a.count, b.count);
    return std::log2((inA + least) / (inB + least));
}

/// The values ascend, and one side at least has some.
Difference differenceOf(const Values& a, const Values& b, Scale scale)
{
    const double zeros = a.zeros() + b.zeros();
    double wins = (a.positives() * b.zeros()) + (a.zeros() * (b.count - b.positives() - (b.zeros() / 2)));
    double ties = (zeros * zeros * zeros) - zeros;
    std::size_t i = 0;
    std::size_t j = 0;
    while (i < a.stored.size() || j < b.stored.size()) {
        const float value =
            std::min(i < a.stored.size() ? a.stored[i] : INFINITY, j < b.stored.size() ? b.stored[j] : INFINITY);
        const std::size_t belowInA = i;
        const std::size_t belowInB = j;
        while (i < a.stored.size() && a.stored[i] == value)
            ++i;
        while (j < b.stored.size() && b.stored[j] == value)
            ++j;
        wins += static_cast<double>((i - belowInA) * (belowInB + j)) / 2;
        const auto tied = static_cast<double>(i - belowInA + j - belowInB);
        ties += (tied * tied * tied) - tied;
    }
    const double all = a.count + b.count;
    const double pairs = a.count * b.count;
    const double variance = pairs / 12 * ((all * all * all) - all - ties) / (all * (all - 1));
    return {.log2FoldChange = log2FoldChange(a, b, scale),
            .z = variance > 0 ? (wins - (pairs / 2)) / std::sqrt(variance) : 0,
            .shares = {a.positives() / a.count, b.positives() / b.count},
            .auc = wins / pairs};
}

/// Lays out the stored values gene after gene, and within a gene by chunk of observations, those of A first.
class Ranker {
public:
    Ranker(const Matrix& matrix, const Sides& sides, Workers& workers, const Checkpoint& checkpoint)
        : m_matrix(matrix), m_sides(sides), m_workers(workers), m_checkpoint(checkpoint),
          m_next(chunkCount, std::vector<std::int64_t>(matrix.featureCount()))
    {
    }

    RankSums run(ValueKind kind)
    {
        RankSums result{.genes = std::vector<Difference>(m_matrix.featureCount()), .scale = survey(kind)};
        const std::vector<int> slabs = blockStarts(m_starts, 1 + (m_starts.back() / slabCount));
        std::vector<float> values;
        for (std::size_t slab = 1; slab < slabs.size(); ++slab) {
            const int first = slabs[slab - 1];
            values.resize(m_starts[slabs[slab]] - m_starts[first]);
            gather(first, slabs[slab], kind, values);
            m_workers.forBlocks(slabs[slab] - first, 16, [&](int begin, int end) {
                const hwy::Sorter sorter;
                for (int gene = first + begin; gene < first + end; ++gene) {
                    const auto all = std::span(values).subspan(m_starts[gene] - m_starts[first],
                                                               m_starts[gene + 1] - m_starts[gene]);
                    const std::int64_t inA = m_next[chunksPerSide - 1][gene] - m_starts[gene];
                    if (all.empty())
                        continue;
                    const Values a{all.first(inA), static_cast<double>(m_sides[0].size())};
                    const Values b{all.subspan(inA), static_cast<double>(m_sides[1].size())};
                    for (const Values& side : {a, b})
                        sorter(side.stored.data(), side.stored.size(), hwy::SortAscending());
                    result.genes[gene] = differenceOf(a, b, result.scale);
                }
            });
            m_done = static_cast<double>(slab) / static_cast<double>(slabs.size() - 1);
        }
        return result;
    }

private:
    /// Calls `visit(chunk, observation, row)`, each chunk on one thread.
    template <typename Visit>
    void forEachRow(const Visit& visit)
    {
        m_workers.forEach(chunkCount, [&](int chunk) {
            const std::vector<int>& side = m_sides[chunk / chunksPerSide];
            const std::size_t part = chunk % chunksPerSide;
            SparseRow row;
            for (std::size_t i = side.size() * part / chunksPerSide; i < side.size() * (part + 1) / chunksPerSide;
                 ++i) {
                if (i % 512 == 0)
                    m_checkpoint(m_done);
                m_matrix.readRow(side[i], row);
                visit(chunk, side[i], row);
            }
        });
    }

    /// Finds where each gene's and chunk's values go.
    Scale survey(ValueKind kind)
    {
        std::atomic<bool> isLarge = false;
        forEachRow([&](int chunk, int /*observation*/, const SparseRow& row) {
            std::int64_t* counts = m_next[chunk].data();
            for (const int gene : row.features)
                ++counts[gene];
            if (kind == ValueKind::Normalised && !row.values.empty() && std::ranges::max(row.values) > largestLogarithm)
                isLarge = true;
        });
        for (int gene = 0; gene < m_matrix.featureCount(); ++gene) {
            std::int64_t end = m_starts.back();
            for (std::vector<std::int64_t>& next : m_next)
                end += std::exchange(next[gene], end);
            m_starts.push_back(end);
        }
        if (kind == ValueKind::Normalised)
            return isLarge ? Scale::Linear : Scale::Logarithms;
        return kind == ValueKind::Counts ? Scale::Counts : Scale::Signed;
    }

    /// Counts become shares of their observation's total, which rank as their logarithms do.
    void gather(int firstGene, int endGene, ValueKind kind, std::vector<float>& values)
    {
        forEachRow(
            [&, base = m_starts[firstGene], to = values.data()](int chunk, int observation, const SparseRow& row) {
                const double total = kind == ValueKind::Counts ? m_matrix.totals()[observation] : 1;
                std::int64_t* next = m_next[chunk].data();
                const auto end = std::ranges::lower_bound(row.features, endGene) - row.features.begin();
                for (auto at = std::ranges::lower_bound(row.features, firstGene) - row.features.begin(); at < end; ++at)
                    to[next[row.features[at]]++ - base] = static_cast<float>(row.values[at] / total);
            });
    }

    const Matrix& m_matrix;
    const Sides& m_sides;
    Workers& m_workers;
    const Checkpoint& m_checkpoint;
    double m_done = 0;
    std::vector<std::int64_t> m_starts{0};         ///< For each gene, and then the end.
    std::vector<std::vector<std::int64_t>> m_next; ///< Chunks x genes: where the next value goes.
};

} // namespace

RankSums rankSums(const Matrix& matrix, ValueKind kind, const Sides& sides, Workers& workers,
                  const Checkpoint& checkpoint)
{
    return Ranker(matrix, sides, workers, checkpoint).run(kind);
}

} // namespace tissuary::compare
