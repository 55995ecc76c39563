#include "core/io/RankingReader.h"

#include "core/data/Columns.h"
#include "core/data/Tr.h"
#include "core/io/GeneSetReader.h"
#include "core/io/tables/GeneNames.h"
#include "core/io/tables/TableReader.h"
#include "core/numerics/Statistics.h"

#include <QFileInfo>
#include <algorithm>
#include <cmath>
#include <span>

namespace tissuary {
namespace {

struct RankingColumns {
    int skippedRows = 0;
    int gene = 0;
    int score = -1;
    QString scoreName;
    int foldChange = -1;
    int group = -1;
    int adjustedP = -1;
};

/// The column that is named so, or else one of symbols beside the ids, or else the first.
int geneColumnOf(const QStringList& header, std::span<const QStringList> rows)
{
    int found = findGeneColumn(header);
    for (int column = 0; found < 0 && column < header.size(); ++column) {
        QStringList names;
        for (const QStringList& row : rows)
            names << row.value(column);
        found = areManySymbols(names) ? column : -1;
    }
    return std::max(0, found);
}

RankingColumns layoutOf(const TableReader& table, const QString& path)
{
    const std::vector<QStringList>& rows = table.preview();
    const int titles = table.titleRowCount();
    for (int i = 0; i <= titles + 2 && i + 1 < std::ssize(rows); ++i) {
        QStringList header = rows[i];
        if (header.size() < 2 || looksLikeNumber(header.back()))
            continue;
        if (header.size() == rows[i + 1].size() - 1 && !header.front().isEmpty() && looksLikeNumber(rows[i + 1].back()))
            header.prepend(QString()); // R leaves out the first cell.
        int score = findColumn(header, {"z", "zscore", "stat", "statistic", "t", "scores", "score"});
        if (score < 0)
            score = findFoldChangeColumn(header);
        if (score >= 0)
            return {i + 1,
                    geneColumnOf(header, std::span(rows).subspan(i + 1)),
                    score,
                    header[score],
                    findFoldChangeColumn(header),
                    findColumn(header, {"group", "cluster", "clusterid", "celltype"}),
                    findAdjustedPColumn(header)};
    }
    const QStringList first = titles < std::ssize(rows) ? rows[titles] : QStringList();
    if (first.size() == 2 && (looksLikeNumber(first[1]) || isMissing(first[1])))
        return {titles, 0, 1, "score"};
    if (first.size() == 2 && findAdjustedPColumn(first) < 0 &&
        findColumn(first, {"p", "pval", "pvals", "pvalue", "rank"}) < 0)
        return {titles + 1, 0, 1, first[1]};
    throw InputError(path, Tr::tr("No signed score was found among its columns (%1). Give a table with the columns "
                                  "gene and z, stat, score or log2_fold_change.")
                               .arg(someOf(first)));
}

double scoreAt(const TableReader& table, int column)
{
    if (findColumn({table.text(column)}, {"inf", "infinity"}) == 0)
        return table.text(column).startsWith(u'-') ? -INFINITY : INFINITY;
    return isMissing(table.text(column)) ? NAN : table.requireNumber(column);
}

/// The logarithm of a p-value of zero is infinite. Such genes go just beyond the strongest of the others.
void boundInfinities(std::vector<double>& scores)
{
    double most = 1;
    for (const double score : scores)
        most = std::isfinite(score) ? std::max(most, std::abs(score)) : most;
    for (double& score : scores)
        score = std::isinf(score) ? std::copysign(1.01 * most, score) : score;
}

/// A likelihood ratio grows with a change in either direction, and so takes the sign of that. False for a statistic
/// that does not, as Wilcoxon's U is least for the genes that fall most.
bool addSigns(std::vector<double>& scores, const std::vector<double>& changes)
{
    std::array<std::vector<double>, 2> sides;
    for (std::size_t gene = 0; gene < scores.size(); ++gene) {
        if (std::isfinite(scores[gene] + changes[gene]))
            sides[changes[gene] < 0 ? 1 : 0].push_back(scores[gene]);
    }
    if (sides[1].size() > 5 && areaUnderRoc(sides[0], sides[1]) > 0.8)
        return false;
    std::ranges::transform(scores, changes, scores.begin(),
                           [](double score, double change) { return change < 0 ? -score : score; });
    return true;
}

} // namespace

Table readRanking(const QString& path, Progress& progress)
{
    if (!QFileInfo(path).isFile())
        throw InputError(path, Tr::tr("There is no such file. Name a table of genes and scores, such as genes.csv."));
    TableReader table(path, progress);
    if (table.preview().size() < 2)
        throw InputError(path, Tr::tr("The table lists no genes. Check that it was saved completely."));
    const RankingColumns layout = layoutOf(table, path);
    QStringList header;
    for (int row = 0; row < layout.skippedRows && table.next(); ++row)
        header = table.texts();
    QStringList genes;
    QStringList groups;
    bool anyP = layout.adjustedP < 0;
    std::vector<double> scores;
    std::vector<double> changes;
    while (table.next()) {
        if (table.text(layout.gene).isEmpty() || table.isAside() || table.texts() == header)
            continue;
        genes << table.text(layout.gene);
        groups << table.text(layout.group);
        anyP = anyP || !isMissing(table.text(layout.adjustedP));
        scores.push_back(scoreAt(table, layout.score));
        changes.push_back(table.number(layout.foldChange).value_or(NAN));
    }
    boundInfinities(scores);
    QString name = layout.scoreName;
    const auto isNegative = [](double value) { return value < 0; };
    if (std::ranges::none_of(scores, isNegative) && std::ranges::any_of(changes, isNegative) &&
        !addSigns(scores, changes)) {
        scores = changes;
        name = "log2_fold_change";
    }
    Table ranking{{Column::ofTexts("gene", genes), Column::ofNumbers(name, std::move(scores))}};
    // A column of groups that repeats no gene describes the genes, and does not part rankings.
    if (layout.group >= 0 && !groups.contains(QString()) &&
        (genes.removeDuplicates() > 0 || QStringList(groups).removeDuplicates() + 1 == groups.size()))
        ranking.columns.push_back(Column::ofTexts("group", groups));
    if (!anyP)
        ranking.columns.push_back(Column::ofNumbers("p_adjusted", std::vector<double>(ranking.rowCount(), NAN)));
    return ranking;
}

} // namespace tissuary
