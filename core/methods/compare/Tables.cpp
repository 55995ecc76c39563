#include "core/methods/compare/Tables.h"

#include "core/data/Tr.h"
#include "core/methods/common/Pieces.h"
#include "core/numerics/Statistics.h"

namespace tissuary::compare {
namespace {

/// One gene, or one pool, of a comparison.
using Row = std::pair<const Comparison*, int>;

Column groupsOf(const std::vector<Row>& rows)
{
    return columnOf("group", rows, [](const Row& row) { return row.first->group; });
}

std::span<const Pool> poolsOf(const Comparison& comparison)
{
    return comparison.design ? std::span(comparison.design->pools) : std::span<const Pool>();
}

QString nameOf(const Pool& pool, const std::array<QString, 2>& names)
{
    return names[pool.inA ? 0 : 1] + ": " + pool.replicate;
}

QStringList namesOf(const Features& features)
{
    return columnOf({}, indices(features.size()), [&features](int gene) { return features.nameOf(gene); }).texts;
}

std::vector<int> byFallingZ(const Comparison& comparison)
{
    const std::vector<Difference>& genes = comparison.genes;
    std::vector<int> order = indices(static_cast<int>(genes.size()));
    std::ranges::stable_sort(order, std::greater(),
                             [&genes](int gene) { return std::pair(genes[gene].z, genes[gene].log2FoldChange); });
    return order;
}

} // namespace

Table genesOf(const std::vector<Comparison>& comparisons, const Features& features, bool each)
{
    std::vector<Row> rows;
    for (const Comparison& comparison : comparisons) {
        for (const int gene : byFallingZ(comparison))
            rows.emplace_back(&comparison, gene);
    }
    const QStringList names = namesOf(features);
    const auto column = [&rows](const QString& name, const auto& valueOf) {
        return columnOf(name, rows,
                        [&valueOf](const Row& row) { return std::invoke(valueOf, row.first->genes[row.second]); });
    };
    Table table{{columnOf("gene", rows, [&names](const Row& row) { return names[row.second]; }),
                 column("log2_fold_change", &Difference::log2FoldChange), column("z", &Difference::z),
                 columnOf("p", rows, [](const Row& row) { return row.first->p(row.second); }),
                 columnOf("p_adjusted", rows, [](const Row& row) { return row.first->adjusted[row.second]; }),
                 column("share_a", [](const Difference& gene) { return gene.shares[0]; }),
                 column("share_b", [](const Difference& gene) { return gene.shares[1]; }),
                 column("auc", &Difference::auc)}};
    if (each)
        table.columns.push_back(groupsOf(rows));
    if (comparisons.front().design) {
        table.columns.push_back(
            columnOf("tested", rows, [](const Row& row) { return row.first->tested[row.second] ? 1.0 : 0.0; }));
        table.columns.back().type = Column::Type::Flag;
    }
    return table;
}

Table replicatesOf(const std::vector<Comparison>& comparisons, const std::array<QString, 2>& names, bool each)
{
    std::vector<Row> rows;
    std::vector<Pool> pools;
    for (const Comparison& comparison : comparisons) {
        for (int number = 0; const Pool& pool : poolsOf(comparison)) {
            rows.emplace_back(&comparison, number++);
            pools.push_back(pool);
        }
    }
    Table table{
        {columnOf("pool", pools, [&names](const Pool& pool) { return nameOf(pool, names); }),
         columnOf("in_a", pools, [](const Pool& pool) { return pool.inA ? 1.0 : 0.0; }),
         columnOf("block", pools, [](const Pool& pool) { return pool.block + 1.0; }),
         columnOf("cells", pools, [](const Pool& pool) { return static_cast<double>(pool.observations.size()); }),
         columnOf("library_size", rows, [](const Row& row) {
             return row.first->bulk.sizes.size() > 0 ? row.first->bulk.sizes[row.second] : NAN;
         })}};
    if (each)
        table.columns.insert(table.columns.begin(), groupsOf(rows));
    return table;
}

Table pseudobulkOf(const std::vector<Comparison>& comparisons, const std::array<QString, 2>& names,
                   const Features& features, bool each)
{
    std::vector<Row> rows;
    for (const Comparison& comparison : comparisons) {
        for (int gene = 0; comparison.design && gene < features.size(); ++gene) {
            if (comparison.tested[gene] || !each)
                rows.emplace_back(&comparison, gene);
        }
    }
    Table table{{columnOf("gene", rows, [genes = namesOf(features)](const Row& row) { return genes[row.second]; })}};
    if (each)
        table.columns.insert(table.columns.begin(), groupsOf(rows));
    for (const Comparison& comparison : comparisons) {
        const auto own = std::ranges::equal_range(rows, &comparison, {}, &Row::first);
        for (int number = 0; const Pool& pool : poolsOf(comparison)) {
            const QString name = nameOf(pool, names);
            if (table.find(name) == nullptr)
                table.columns.push_back(Column::ofNumbers(name, std::vector<double>(rows.size(), NAN)));
            std::vector<double>& values = std::ranges::find(table.columns, name, &Column::name)->numbers.edit();
            std::ranges::transform(own, values.begin() + (own.begin() - rows.begin()),
                                   [&](const Row& row) { return comparison.bulk.values(row.second, number); });
            ++number;
        }
    }
    return table;
}

Table countsOf(const std::vector<Comparison>& comparisons, DataKind kind)
{
    const auto called = [](double sign) {
        return [sign](const Comparison& one) {
            return static_cast<double>(
                std::ranges::count_if(indices(static_cast<int>(one.genes.size())),
                                      [&](int gene) { return one.isCalled(gene) && sign * one.genes[gene].z > 0; }));
        };
    };
    return {{columnOf("group", comparisons, &Comparison::group), columnOf("up", comparisons, called(1)),
             columnOf("down", comparisons, called(-1)),
             columnOf("tested", comparisons,
                      [](const Comparison& one) { return static_cast<double>(std::ranges::count(one.tested, true)); }),
             columnOf("test", comparisons, [kind](const Comparison& one) { return one.method(kind); })}};
}

Table leadersOf(const std::vector<Comparison>& comparisons, const Features& features)
{
    constexpr std::size_t mostGenes = 40;
    std::vector<std::vector<int>> ranked;
    for (const Comparison& comparison : comparisons) {
        std::vector<int>& called = ranked.emplace_back(indices(features.size()));
        std::erase_if(called, [&comparison](int gene) { return !comparison.isCalled(gene); });
        std::ranges::stable_sort(called, std::greater(),
                                 [&comparison](int gene) { return std::abs(comparison.genes[gene].z); });
    }
    // The comparisons take turns, so that the one with the most cells does not choose them all.
    std::vector<int> genes;
    for (std::size_t rank = 0; rank < mostGenes; ++rank) {
        for (const std::vector<int>& called : ranked) {
            if (rank < called.size() && genes.size() < mostGenes && std::ranges::count(genes, called[rank]) == 0)
                genes.push_back(called[rank]);
        }
    }
    std::ranges::stable_sort(genes, std::greater(), [&comparisons](int gene) {
        double sum = 0;
        for (const Comparison& comparison : comparisons)
            sum += comparison.genes[gene].log2FoldChange;
        return sum;
    });
    std::vector<Row> rows;
    std::vector<bool> called;
    for (const Comparison& comparison : comparisons) {
        for (const int gene : genes) {
            rows.emplace_back(&comparison, gene);
            called.push_back(comparison.isCalled(gene));
        }
    }
    return {
        {groupsOf(rows), columnOf("gene", rows, [&features](const Row& row) { return features.nameOf(row.second); }),
         columnOf("log2_fold_change", rows, [](const Row& row) { return row.first->genes[row.second].log2FoldChange; }),
         Column::ofFlags("significant", called)}};
}

} // namespace tissuary::compare
