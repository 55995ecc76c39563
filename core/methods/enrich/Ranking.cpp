#include "core/methods/enrich/Ranking.h"

#include "core/data/Columns.h"
#include "core/data/Tr.h"
#include "core/methods/replicates/LinearTest.h"
#include "core/numerics/Statistics.h"
#include <cmath>

namespace tissuary::enrich {
namespace {

/// In the order in which they first occur.
using Groups = std::vector<std::pair<QString, std::vector<int>>>;

Groups rowsByGroup(const Table& table)
{
    const Column* names = table.find("group");
    Groups groups;
    QHash<QString, std::size_t> places;
    for (int row = 0; row < table.rowCount(); ++row) {
        const QString name = names != nullptr ? names->text(row) : QString();
        if (!places.contains(name)) {
            places.insert(name, groups.size());
            groups.emplace_back().first = name;
        }
        groups[places.value(name)].second.push_back(row);
    }
    return groups;
}

std::vector<int> rowsIn(const Groups& groups, const QString& name)
{
    const auto found = std::ranges::find(groups, name, &Groups::value_type::first);
    return found != groups.end() ? found->second : std::vector<int>();
}

/// Each gene once. Ties are in a seeded order, whatever that of the table.
std::vector<int> rankedRows(const Column& genes, const std::vector<double>& scores, const std::vector<int>& candidates,
                            std::uint64_t seed)
{
    QMap<QString, int> rowOf;
    for (const int row : candidates) {
        const int other = rowOf.value(genes.text(row), row);
        rowOf[genes.text(row)] = std::abs(scores[row]) > std::abs(scores[other]) ? row : other;
    }
    std::vector<int> rows(rowOf.cbegin(), rowOf.cend());
    Random(seed).shuffle(rows);
    std::ranges::stable_sort(rows, std::greater(), [&scores](int row) { return scores[row]; });
    return rows;
}

/// It does nothing unless the tables are whole, and have every ranked gene.
void addResiduals(Ranking& ranking, const Table& bulk, const std::vector<int>& rows, const Table& replicates)
{
    const QStringList numeric{"in_a", "block", "library_size"};
    if (!bulk.has({"gene"}) || !replicates.has(numeric + QStringList("pool"), numeric) || replicates.rowCount() < 3)
        return;
    QHash<QString, int> rowOf;
    for (const int row : rows)
        rowOf.insert(bulk.column("gene").text(row), row);
    std::vector<int> ranked;
    std::ranges::transform(ranking.genes.symbols(), std::back_inserter(ranked),
                           [&rowOf](const QString& gene) { return rowOf.value(gene, -1); });
    const Eigen::Map<const Eigen::ArrayXd> sizes(replicates.column("library_size").numbers.data(),
                                                 replicates.rowCount());
    Design design;
    Eigen::ArrayXXd logs(ranked.size(), sizes.size());
    for (int pool = 0; pool < sizes.size(); ++pool) {
        const QString name = replicates.column("pool").text(pool);
        const double block = replicates.column("block").numbers[pool];
        if (!bulk.has({name}, {name}) || !(block >= 1 && block <= static_cast<double>(sizes.size())))
            return;
        design.pools.push_back({.observations = {},
                                .replicate = name,
                                .inA = replicates.column("in_a").numbers[pool] > 0,
                                .block = static_cast<int>(block) - 1});
        std::ranges::copy(rowsOf(bulk.column(name), ranked).numbers.items(), logs.col(pool).begin());
        if (sizes.allFinite())
            logs.col(pool) = ((logs.col(pool) / sizes[pool] * sizes.mean()) + 0.5).log();
    }
    Eigen::ArrayXXd residuals = residualsOf(logs, design);
    // What all genes share is an error in the sizes, and is no property of a set.
    residuals.rowwise() -= residuals.colwise().mean().eval();
    residuals.colwise() /= residuals.rowwise().norm().max(1e-9).eval();
    if (design.degrees() > 0 && residuals.allFinite()) {
        ranking.residuals = residuals.cast<float>();
        ranking.degrees = design.degrees();
    }
}

} // namespace

std::vector<Ranking> rankingsOf(const AnalysisInput& input, QStringList& warnings)
{
    const QString source = input.values["ranking"].toString();
    const Table table = input.rankings["ranking"];
    const Column* genes = table.find("gene");
    const Column* scores = table.find(scoreNameOf(input));
    if (genes == nullptr || scores == nullptr || scores->type != Column::Type::Number)
        throw InputError(source, Tr::tr("It is not a ranking. Choose a table with the columns gene and z."));
    if (table.has({"p_adjusted"}, {"p_adjusted"}) &&
        std::ranges::all_of(table.column("p_adjusted").numbers, [](double p) { return std::isnan(p); }))
        throw InputError(source,
                         Tr::tr("Its genes have no P, for want of replicates, so no set can be tested either."));
    std::vector<Ranking> rankings;
    qsizetype scored = 0;
    qsizetype repeats = 0;
    for (auto& [group, rows] : rowsByGroup(table)) {
        std::erase_if(rows,
                      [scores](int row) { return !std::isfinite(scores->numbers[row]) || scores->numbers[row] == 0; });
        const std::vector<int> ranked = rankedRows(*genes, scores->numbers, rows, input.seed);
        scored += std::ssize(rows);
        repeats += std::ssize(rows) - std::ssize(ranked);
        if (!ranked.empty())
            rankings.push_back({.group = group,
                                .genes = Features(rowsOf(Column::ofTexts({}, genes->texts), ranked).texts),
                                .scores = rowsOf(*scores, ranked).numbers});
    }
    if (rankings.empty())
        throw InputError(source, Tr::tr("No gene has a score other than zero. Choose another ranking."));
    if (repeats * 5 > scored)
        throw InputError(
            source,
            Tr::tr(
                "%1 of its rows repeat a gene, so it seems to hold several rankings. Name them in a column called group.")
                .arg(repeats));
    if (repeats > 0)
        warnings << Tr::tr("Rows that repeat a gene: %1. Each gene's strongest score was used.").arg(repeats);
    if (std::ranges::all_of(rankings,
                            [](const Ranking& one) { return one.scores.back() > 0 || one.scores.front() < 0; })) {
        warnings << Tr::tr("All scores have the same sign. The test expects every measured gene, with a score that is "
                           "positive for one side and negative for the other.");
    }
    if (const ResultPtr beside = input.results["ranking"];
        beside && beside->find("pseudobulk") != nullptr && beside->find("replicates") != nullptr) {
        const Table& bulk = beside->piece("pseudobulk").table;
        const Table& replicates = beside->piece("replicates").table;
        const Groups genesOfGroup = rowsByGroup(bulk);
        const Groups poolsOfGroup = rowsByGroup(replicates);
        for (Ranking& ranking : rankings)
            addResiduals(ranking, bulk, rowsIn(genesOfGroup, ranking.group),
                         rowsOf(replicates, rowsIn(poolsOfGroup, ranking.group)));
    }
    return rankings;
}

QString scoreNameOf(const AnalysisInput& input)
{
    const Table table = input.rankings["ranking"];
    if (table.columnCount() - (table.has({"group"}) ? 1 : 0) - (table.has({"p_adjusted"}) ? 1 : 0) == 2)
        return table.columns[1].name;
    return table.has({"z"}) ? QString("z") : QString("score");
}

} // namespace tissuary::enrich
