#include "core/io/PairReader.h"

#include "core/data/Columns.h"
#include "core/data/Tr.h"
#include "core/io/source/FileNames.h"
#include "core/io/tables/TableReader.h"

#include <QRegularExpression>
#include <QSet>
#include <set>

namespace tissuary {
namespace {

struct PairColumns {
    int headerRow = 0;
    int ligand = 0;
    int receptor = 0;
};

std::optional<PairColumns> pairColumnsOf(const TableReader& table)
{
    const std::vector<QStringList>& rows = table.preview();
    for (int i = 0; i < std::ssize(rows); ++i) {
        const int ligand = findColumn(rows[i], {"ligandgenesymbol", "ligandsymbol", "ligandapprovedsymbol",
                                                "ligandgene", "ligand", "ligands", "sourcegenesymbol", "from"});
        const int receptor = findColumn(rows[i], {"receptorgenesymbol", "receptorsymbol", "receptorapprovedsymbol",
                                                  "receptorgene", "receptor", "receptors", "targetgenesymbol", "to"});
        if (ligand < 0 || receptor < 0)
            continue;
        // R leaves out the first cell.
        const auto longer = std::count_if(rows.begin() + i + 1, rows.end(),
                                          [&](const QStringList& row) { return row.size() == rows[i].size() + 1; });
        const int shift = 2 * longer >= std::ssize(rows) - i ? 1 : 0;
        return PairColumns{.headerRow = i, .ligand = ligand + shift, .receptor = receptor + shift};
    }
    return std::nullopt;
}

QString tableIn(const QString& folder, const Features* features, Progress& progress)
{
    QStringList tables = entriesLike(QDir(folder), ".*" + tableEnding);
    tables.removeIf([&](const QString& path) { return !pairColumnsOf(TableReader(path, progress)); });
    if (tables.size() > 1 && features != nullptr) {
        // Human and mouse symbols differ in their letter case.
        const QSet<QString> symbols(features->symbols().begin(), features->symbols().end());
        QMultiMap<std::ptrdiff_t, QString> byMatches;
        for (const QString& path : std::as_const(tables))
            byMatches.insert(std::ranges::count_if(readPairs(path, progress),
                                                   [&symbols](const LigandReceptor& pair) {
                                                       return symbols.contains(pair.ligand.front());
                                                   }),
                             path);
        if (2 * std::prev(byMatches.end(), 2).key() < byMatches.lastKey())
            return byMatches.last();
    }
    if (tables.size() != 1) {
        throw InputError(
            folder,
            Tr::tr("The folder has %1 tables with the columns ligand and receptor. Name one file.").arg(tables.size()));
    }
    return tables.front();
}

QStringList subunitsOf(const QString& cell)
{
    static const QRegularExpression between(R"([\s+_&,;|]+)");
    return cell.split(between, Qt::SkipEmptyParts);
}

} // namespace

std::vector<LigandReceptor> readPairs(const QString& path, Progress& progress, const Features* features)
{
    QString file = path.isEmpty() ? QString(":/pairs/well-known.csv") : path;
    if (!QFileInfo::exists(file))
        throw InputError(file, Tr::tr("There is no such file. Name a table with the columns ligand and receptor."));
    if (QFileInfo(file).isDir())
        file = tableIn(file, features, progress);
    TableReader table(file, progress);
    const std::optional<PairColumns> layout = pairColumnsOf(table);
    if (table.preview().empty())
        throw InputError(file, Tr::tr("The file holds no table. Check that it was saved completely."));
    if (!layout) {
        throw InputError(file, Tr::tr("It has no columns named ligand and receptor, but starts with: %1. Put those "
                                      "names above the genes.")
                                   .arg(someOf(table.preview().front())));
    }
    for (int row = 0; row <= layout->headerRow; ++row)
        table.next();
    std::vector<LigandReceptor> pairs;
    QStringList ligand;
    while (table.next()) {
        progress.throwIfCancelled();
        const QStringList receptor = subunitsOf(table.text(layout->receptor));
        if (table.isAside() || receptor.isEmpty())
            continue;
        // In a spreadsheet, a ligand is often written only beside its first receptor.
        if (!table.text(layout->ligand).isEmpty())
            ligand = subunitsOf(table.text(layout->ligand));
        if (ligand.isEmpty())
            throw table.error(Tr::tr("The receptor has no ligand. Fill it in."));
        pairs.push_back({.ligand = ligand, .receptor = receptor});
    }
    if (pairs.empty())
        throw InputError(file, Tr::tr("The table lists no pairs. Check that it was saved completely."));
    return pairs;
}

std::vector<MeasuredPair> measuredPairs(const Features& features, const std::vector<LigandReceptor>& listed)
{
    const auto sideOf = [&features](const QStringList& genes) {
        std::set<int> found;
        for (const QString& gene : genes)
            found.insert(features.find(gene).value_or(-1));
        return found.contains(-1) ? std::vector<int>() : std::vector(found.begin(), found.end());
    };
    std::map<std::pair<std::vector<int>, std::vector<int>>, LigandReceptor> distinct;
    for (const LigandReceptor& pair : listed)
        distinct.try_emplace({sideOf(pair.ligand), sideOf(pair.receptor)}, pair);
    std::vector<MeasuredPair> pairs;
    for (const auto& [sides, names] : distinct) {
        if (!sides.first.empty() && !sides.second.empty())
            pairs.push_back({sides.first, sides.second, names});
    }
    return pairs;
}

std::vector<int> featuresOf(const std::vector<MeasuredPair>& pairs)
{
    std::set<int> all;
    for (const MeasuredPair& pair : pairs) {
        all.insert(pair.ligand.begin(), pair.ligand.end());
        all.insert(pair.receptor.begin(), pair.receptor.end());
    }
    return {all.begin(), all.end()};
}

} // namespace tissuary
