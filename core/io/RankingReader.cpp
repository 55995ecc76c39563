#include "core/io/RankingReader.h"

#include "core/data/Columns.h"
#include "core/data/Tr.h"
#include "core/io/GeneSetReader.h"
#include "core/io/tables/TableReader.h"

#include <QFileInfo>
#include <algorithm>
#include <cmath>

namespace tissuary {
namespace {

struct RankingColumns {
    int skippedRows = 0;
    int gene = 0;
    int score = -1;
    QString scoreName;
};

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
            return {i + 1, std::max(0, findGeneColumn(header)), score, header[score]};
    }
    const QStringList first = titles < std::ssize(rows) ? rows[titles] : QStringList();
    if (first.size() == 2 && (looksLikeNumber(first[1]) || isMissing(first[1])))
        return {titles, 0, 1, "score"};
    if (first.size() == 2 && findAdjustedPColumn(first) < 0 && findColumn(first, {"p", "pval", "pvals", "pvalue"}) < 0)
        return {titles + 1, 0, 1, first[1]};
    throw InputError(path, Tr::tr("No signed score was found among its columns (%1). Give a table with the columns "
                                  "gene and z, stat, score or log2_fold_change.")
                               .arg(someOf(first)));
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
    std::vector<double> scores;
    while (table.next()) {
        if (table.text(layout.gene).isEmpty() || table.isAside() || table.texts() == header)
            continue;
        genes << table.text(layout.gene);
        scores.push_back(isMissing(table.text(layout.score)) ? NAN : table.requireNumber(layout.score));
    }
    return {{Column::ofTexts("gene", genes), Column::ofNumbers(layout.scoreName, std::move(scores))}};
}

} // namespace tissuary
