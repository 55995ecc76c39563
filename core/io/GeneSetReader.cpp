#include "core/io/GeneSetReader.h"

#include "core/data/Tr.h"
#include "core/io/CellTypes.h"
#include "core/io/tables/TableReader.h"
#include "core/io/tables/Workbook.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>
#include <algorithm>
#include <cmath>

using namespace Qt::StringLiterals;

namespace tissuary {
namespace {

using Rows = std::vector<QStringList>;

constexpr int mostTestedGenesPerSet = 50;
constexpr double largestAdjustedP = 0.05;

/// Gathers genes under the names of their sets, both without regard to letter case.
class SetCollector {
public:
    /// `cell` may list several genes.
    void add(const QString& setName, const QString& cell, qsizetype limit = INT_MAX)
    {
        static const QRegularExpression between(R"([\s,;|]+)");
        static const QSet<QString> padding{"NA", "NAN", "N/A", "#N/A", "<NA>", "NULL", "NONE", "-"};
        const QString name = setName.simplified();
        const int set = m_byName.value(labelKey(name), static_cast<int>(m_sets.size()));
        if (set == std::ssize(m_sets)) {
            m_byName.insert(labelKey(name), set);
            m_sets.push_back({.name = name, .genes = {}});
        }
        for (const QString& gene : cell.split(between, Qt::SkipEmptyParts)) {
            const std::pair key(set, gene.toUpper());
            if (m_sets[set].genes.size() < limit && !padding.contains(key.second) && !m_seen.contains(key)) {
                m_seen.insert(key);
                m_sets[set].genes << gene;
            }
        }
    }

    const std::vector<GeneSet>& sets() const { return m_sets; }

private:
    std::vector<GeneSet> m_sets;
    QHash<QString, int> m_byName;
    QSet<std::pair<int, QString>> m_seen;
};

/// The columns of a table with a row for each gene and set; -1 for one that is absent.
struct LongLayout {
    int set = -1;
    int gene = -1;
    int foldChange = -1;
    int adjustedP = -1;
    int score = -1;
};

int findSetColumn(const QStringList& header)
{
    return findColumn(header, {"cellname", "celltype", "celltypes", "cellstate", "cluster", "clusters", "group",
                               "state", "type", "set", "geneset", "gsname", "term", "signature", "label", "ident"});
}

LongLayout longLayoutOf(QStringList header, const QStringList& firstRow)
{
    if (header.size() == firstRow.size() - 1 && !header.front().isEmpty())
        header.prepend(QString()); // R leaves out the first cell.
    return {.set = findSetColumn(header),
            .gene = findGeneColumn(header),
            .foldChange = findFoldChangeColumn(header),
            .adjustedP = findAdjustedPColumn(header),
            .score = findColumn(header, {"scores", "z"})};
}

/// `absent` if there is no such column, and NaN, which passes no threshold, for a missing value.
double statistic(const TableReader& table, int column, double absent)
{
    if (column < 0)
        return absent;
    const QString cell = table.text(column);
    if (isMissing(cell))
        return NAN;
    // A gene that is found in one group alone has an infinite fold change.
    if (findColumn({cell}, {"inf"}) == 0)
        return cell.startsWith(u'-') ? -INFINITY : INFINITY;
    return table.requireNumber(column);
}

bool isRemarks(const QString& name)
{
    return findColumn({name}, {"remark", "remarks", "note", "notes", "comment", "comments"}) == 0;
}

/// `set` is that of the rows before any names one.
void readLong(TableReader& table, const LongLayout& layout, SetCollector& collector, QString set = {})
{
    struct Candidate {
        QString set;
        QString gene;
        std::tuple<double, double, double> rank;
    };
    std::vector<Candidate> candidates;
    while (table.next()) {
        if (table.text(layout.gene).isEmpty() || table.isAside())
            continue;
        // In a spreadsheet, a type is often written only beside its first gene.
        if (!table.text(layout.set).isEmpty())
            set = table.text(layout.set);
        if (set.isEmpty())
            throw table.error(Tr::tr("The gene has no cell type. Fill it in."));
        const double foldChange = statistic(table, layout.foldChange, 1);
        const double adjustedP = statistic(table, layout.adjustedP, 0);
        collector.add(set, {});
        if (foldChange > 0 && adjustedP <= largestAdjustedP) {
            candidates.push_back({.set = set,
                                  .gene = table.text(layout.gene),
                                  .rank = {-table.number(layout.score).value_or(0), adjustedP, -foldChange}});
        }
    }
    std::ranges::stable_sort(candidates, {}, &Candidate::rank);
    const bool tested = layout.foldChange >= 0 || layout.adjustedP >= 0 || layout.score >= 0;
    for (const Candidate& candidate : candidates)
        collector.add(candidate.set, candidate.gene, tested ? mostTestedGenesPerSet : INT_MAX);
}

void readSetsInRows(TableReader& table, int firstGene, SetCollector& collector)
{
    QString set;
    while (table.next()) {
        if (table.text(0).startsWith(u'#') || table.isAside())
            continue;
        // A row with no name goes on with the set above it.
        if (!table.text(0).isEmpty())
            set = table.text(0);
        if (set.isEmpty())
            throw table.error(Tr::tr("The row has no name. Name it or remove it."));
        for (int column = firstGene; column < table.size(); ++column)
            collector.add(set, table.text(column));
    }
}

/// `rows` starts with the header.
bool hasRowNumbers(const Rows& rows)
{
    for (int i = 1; i < std::ssize(rows); ++i) {
        if (!looksLikeNumber(rows[i].front()) || rows[i].front().toDouble() > std::ssize(rows) + 1)
            return false;
    }
    return rows.size() > 1;
}

void readSetsInColumns(TableReader& table, const Rows& rows, SetCollector& collector)
{
    QStringList header = rows.front();
    const int first = hasRowNumbers(rows) ? 1 : 0;
    if (first == 1 && std::ranges::any_of(rows, [&](const QStringList& row) { return row.size() > header.size(); }))
        header.prepend(QString()); // R leaves out the first cell.
    std::vector<bool> skipped(header.size());
    for (int column = first; column < header.size(); ++column) {
        skipped[column] = isRemarks(header[column]);
        if (!header[column].isEmpty() && !skipped[column])
            collector.add(header[column], {});
    }
    while (table.next()) {
        if (table.isAside() || table.texts() == header)
            continue;
        for (int column = first; column < table.size(); ++column) {
            if (table.text(column).isEmpty())
                continue;
            if (header.value(column).isEmpty())
                throw table.error(Tr::tr("Column %1 has no name. Put the cell type in its first row.").arg(column + 1));
            if (!skipped[column])
                collector.add(header[column], table.text(column));
        }
    }
}

/// In GMT, the second cell of a row describes the set: an address, a sentence, or nothing.
bool isGmt(const Rows& rows, const QString& path)
{
    static const QRegularExpression description("^(https?:.*|na|)$", QRegularExpression::CaseInsensitiveOption);
    return QFileInfo(path).completeSuffix().toLower().split(u'.').contains("gmt") ||
           std::ranges::all_of(rows, [](const QStringList& row) {
               return row.size() > 2 && description.match(row[1]).hasMatch() && !row[1].isEmpty();
           });
}

/// Whether the names of the sets run down the first column, as the genes that are recognised show.
bool hasSetsInRows(const Rows& rows)
{
    const auto inFirstRow = std::count_if(rows.front().begin() + 1, rows.front().end(), isKnownGene);
    const bool inFirstColumn = std::ranges::any_of(rows, [](const QStringList& row) { return isKnownGene(row[0]); });
    return inFirstRow > 0 && !inFirstColumn;
}

/// Of two columns, the one whose values repeat names the sets. -1 if there is none.
int repeatingColumn(const Rows& rows)
{
    if (!std::ranges::all_of(rows, [](const QStringList& row) { return row.size() == 2; }))
        return -1;
    for (const int column : {0, 1}) {
        QStringList values;
        for (const QStringList& row : rows) {
            if (!row[column].isEmpty() && row[column] != "NA")
                values << row[column];
        }
        const qsizetype count = values.size();
        if (const qsizetype repeats = values.removeDuplicates(); repeats >= 2 && 3 * repeats >= count)
            return column;
    }
    return -1;
}

void skip(TableReader& table, std::ptrdiff_t rows)
{
    for (; rows > 0; --rows)
        table.next();
}

void readAnyLayout(TableReader& table, const QString& path, SetCollector& collector)
{
    const Rows& all = table.preview();
    if (isGmt(all, path)) {
        readSetsInRows(table, 2, collector);
        return;
    }
    const int titles = table.titleRowCount();
    for (int i = 0; i <= titles + 2 && i + 1 < std::ssize(all); ++i) {
        if (const LongLayout layout = longLayoutOf(all[i], all[i + 1]); layout.set >= 0 && layout.gene >= 0) {
            skip(table, i + 1);
            // A list of genes may spill over from the last column into the next ones.
            if (all[i].size() == 2 && layout.set == 0)
                readSetsInRows(table, 1, collector);
            else
                readLong(table, layout, collector);
            return;
        }
    }
    const Rows rows(all.begin() + titles, all.end());
    if (rows.empty())
        return;
    if (const int set = repeatingColumn(rows); set >= 0) {
        const bool headed = rows[0][set] != rows[1][set] && !isKnownGene(rows[0][1 - set]);
        skip(table, titles + static_cast<int>(headed));
        readLong(table, {.set = set, .gene = 1 - set}, collector);
    } else if (hasSetsInRows(rows) && !hasRowNumbers(rows)) {
        readSetsInRows(table, 1, collector);
    } else if (findSetColumn({rows[0][0]}) == 0) {
        skip(table, titles + 1);
        readSetsInRows(table, 1, collector);
    } else {
        skip(table, titles + 1);
        readSetsInColumns(table, rows, collector);
    }
}

/// Reads a sheet that lists the genes of one type, which its name gives unless a column does. False for any other.
bool readSheetOfOneSet(TableReader& table, const QString& name, SetCollector& collector)
{
    const Rows& all = table.preview();
    const int titles = table.titleRowCount();
    if (titles + 1 >= std::ssize(all))
        return false;
    LongLayout layout = longLayoutOf(all[titles], all[titles + 1]);
    const bool headed = layout.gene >= 0 || layout.foldChange >= 0;
    QSet<QString> sets;
    for (auto row = all.begin() + titles + 1; row != all.end(); ++row)
        sets << row->value(layout.set);
    if (sets.size() > 1 || (!headed && all[titles].size() > 1))
        return false;
    layout.gene = std::max(0, layout.gene);
    skip(table, titles + (headed || labelKey(all[titles].front()) == labelKey(name) ? 1 : 0));
    readLong(table, layout, collector, name);
    return true;
}

void collectSets(const QString& path, SetCollector& collector)
{
    Progress unwatched;
    const QStringList sheets = isWorkbook(path) ? tableSheetsOf(path, unwatched) : QStringList();
    for (qsizetype i = 0; sheets.size() > 1 && i < sheets.size(); ++i) {
        TableReader table(path, unwatched, true, sheets[i]);
        if (!readSheetOfOneSet(table, sheets[i], collector) && i == 0)
            break;
    }
    if (collector.sets().empty()) {
        TableReader table(path, unwatched);
        readAnyLayout(table, path, collector);
    }
}

/// Tables of counts or statistics have numbers with fractions, or zeros, where genes would be.
bool holdsMeasurements(const GeneSet& set)
{
    return std::ranges::all_of(set.genes, looksLikeNumber) &&
           std::ranges::any_of(set.genes, [](const QString& gene) { return gene.toLongLong() <= 0; });
}

} // namespace

std::vector<BuiltInGeneSets> builtInGeneSets()
{
    std::vector<BuiltInGeneSets> all{{.name = "human-epithelial", .title = Tr::tr("Human: any epithelial organ")},
                                     {.name = "human-tumour", .title = Tr::tr("Human solid tumour")},
                                     {.name = "human-breast", .title = Tr::tr("Human breast and its tumours")},
                                     {.name = "human-colon", .title = Tr::tr("Human colon and its tumours")},
                                     {.name = "human-immune", .title = Tr::tr("Human immune cells")},
                                     {.name = "human-brain", .title = Tr::tr("Human brain")},
                                     {.name = "mouse-epithelial", .title = Tr::tr("Mouse: any epithelial organ")},
                                     {.name = "mouse-tumour", .title = Tr::tr("Mouse solid tumour")},
                                     {.name = "mouse-brain", .title = Tr::tr("Mouse brain")}};
    for (const auto& [species, pattern] :
         {std::pair(u"human-"_s, Tr::tr("Human: %1")), {u"mouse-"_s, Tr::tr("Mouse: %1")}}) {
        for (const char* tissue : {"blood", "gut", "heart", "kidney", "liver", "lung", "pancreas", "prostate", "skin"})
            all.push_back({.name = species + QString::fromLatin1(tissue),
                           .title = pattern.arg(tissueTitle(QString::fromLatin1(tissue)))});
    }
    return all;
}

GeneSets readGeneSets(const QString& pathOrBuiltInName)
{
    QStringList names;
    for (const BuiltInGeneSets& builtIn : builtInGeneSets())
        names << builtIn.name;
    const QString name = pathOrBuiltInName.toLower().replace("tumor", "tumour");
    if (names.contains(name) && name.endsWith(u"-epithelial")) {
        GeneSets lists = readGeneSets(name.section(u'-', 0, 0) + "-tumour");
        lists.source = pathOrBuiltInName;
        lists.sets.front().name = "Epithelium";
        // Outside a wall of muscle, these markers are mostly from the cells of a reactive stroma.
        std::ranges::find(lists.sets, u"Smooth muscle"_s, &GeneSet::name)->name = "Smooth muscle/myofibroblasts";
        return lists;
    }
    const QString folder = name == u"go-process" ? u":/genes/"_s : u":/markers/"_s;
    const QString path = names.contains(name) || name == u"go-process" || name == u"gene-signatures"
                             ? folder + name + ".gmt"
                             : pathOrBuiltInName;
    if (names.contains(name) && !QFileInfo::exists(path))
        return {.source = pathOrBuiltInName, .sets = markersOfTissue(name.section(u'-', 1), name.startsWith(u"mouse"))};
    if (!QFileInfo::exists(path)) {
        throw InputError(
            path,
            Tr::tr("There is no such file. Check its name, or choose built-in markers: %1.").arg(names.join(", ")));
    }
    SetCollector collector;
    collectSets(path, collector);
    GeneSets result{.source = pathOrBuiltInName, .sets = collector.sets()};
    if (std::ranges::all_of(result.sets, &QStringList::isEmpty, &GeneSet::genes) ||
        std::ranges::any_of(result.sets, holdsMeasurements)) {
        throw InputError(path, Tr::tr("No lists of marker genes were found. Give a column of genes for each cell type, "
                                      "with its name on top, or two columns named cell_type and gene."));
    }
    return result;
}

int findGeneColumn(const QStringList& header)
{
    return findColumn(header,
                      {"gene", "genes", "genesymbol", "symbol", "officialgenesymbol", "genename", "names", "marker",
                       "markers", "markergene", "markergenes", "feature", "geneid", "genesymbolmore1"});
}

int findFoldChangeColumn(const QStringList& header)
{
    return findColumn(header,
                      {"avglog2fc", "avglogfc", "logfoldchanges", "log2foldchange", "log2fc", "logfc", "avgdiff"});
}

int findAdjustedPColumn(const QStringList& header)
{
    return findColumn(header, {"pvaladj", "pvalsadj", "padj", "padjusted", "adjpval", "fdr"});
}

bool isMarkerHeader(const QStringList& header)
{
    const LongLayout layout = longLayoutOf(header, {});
    return layout.set >= 0 && layout.gene >= 0;
}

bool isKnownGene(const QString& name)
{
    static const QSet<QString> known = [] {
        QSet<QString> genes;
        for (const QFileInfo& file : QDir(":/markers").entryInfoList({"human-*", "mouse-*"})) {
            for (const GeneSet& set : readGeneSets(file.baseName()).sets) {
                for (const QString& gene : set.genes)
                    genes.insert(gene.toUpper());
            }
        }
        return genes;
    }();
    return known.contains(name.toUpper());
}

} // namespace tissuary
