#include "core/methods/Finding.h"

#include "core/data/Tr.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tissuary {
namespace {

constexpr int mostNamed = 3;

/// The first few rows by `keys`, the least first.
std::vector<int> leastOf(std::vector<int> rows, const std::function<double(int)>& key)
{
    const auto named = std::min<std::ptrdiff_t>(mostNamed, std::ssize(rows));
    std::ranges::partial_sort(rows, rows.begin() + named, {}, [&key](int row) { return std::pair(key(row), row); });
    rows.resize(named);
    return rows;
}

std::vector<int> rowsWhere(int count, const std::function<bool(int)>& holds)
{
    std::vector<int> rows;
    for (int row = 0; row < count; ++row) {
        if (holds(row))
            rows.push_back(row);
    }
    return rows;
}

QString largestOf(const QStringList& names, const std::vector<double>& sizes)
{
    const double all = std::reduce(sizes.begin(), sizes.end());
    QStringList parts;
    for (const int at : leastOf(rowsWhere(static_cast<int>(sizes.size()), [&](int each) { return sizes[each] > 0; }),
                                [&](int each) { return -sizes[each]; }))
        parts << Tr::tr("%1 (%2%)").arg(names[at], QString::number(qRound(100 * sizes[at] / all)));
    return parts.join(", ");
}

QString ofGroups(const Column& groups)
{
    std::vector<double> sizes(groups.categories.size());
    for (const int code : groups.codes) {
        if (code >= 0)
            ++sizes[code];
    }
    const auto count = std::ranges::count_if(sizes, [](double size) { return size > 0; });
    if (count < 2)
        return Tr::tr("They do not fall into distinct groups.");
    // A number tells nothing of its group.
    if (std::ranges::all_of(groups.categories, [](const QString& name) { return name.toInt() > 0; })) {
        std::erase(sizes, 0);
        return Tr::tr("%1 groups of %L2 to %L3 members each.")
            .arg(count)
            .arg(std::lround(std::ranges::min(sizes)))
            .arg(std::lround(std::ranges::max(sizes)));
    }
    return Tr::tr("%1 groups. The largest: %2.").arg(QString::number(count), largestOf(groups.categories, sizes));
}

/// A path's name, with the first of the genes that lead it.
QString withGenes(const QString& path, const Result& result)
{
    const Piece* markers = result.find(result.layout.markers);
    QStringList genes;
    for (int row = 0; markers != nullptr && markers->table.has({"branch", "gene"}) && row < markers->table.rowCount();
         ++row) {
        if (const QString gene = markers->table.column("gene").text(row);
            markers->table.column("branch").text(row) == path && !path.contains(gene))
            genes << gene;
    }
    return genes.isEmpty() || path.endsWith(u'+') ? path : Tr::tr("%1 (%2)").arg(path, genes.mid(0, 2).join(", "));
}

/// The name of a row, with the way in which it changes if the table tells.
QString withDirection(const QString& name, const Table& table, int row)
{
    for (const QString& effect : QStringList{"log2_fold_change", "log2_ratio", "normalised_score"}) {
        if (table.has({effect, "p_adjusted"}, {effect}))
            return (table.column(effect).numbers[row] > 0 ? Tr::tr("%1, up") : Tr::tr("%1, down")).arg(name);
    }
    return name;
}

QString namesOf(const Table& table, const std::vector<int>& rows)
{
    QStringList names;
    for (const int row : rows) {
        const auto text = [&](const QString& name) { return table.column(name).text(row); };
        QString name = table.columns.front().text(row);
        if (table.has({"source", "target"}))
            name = Tr::tr("%1 – %2").arg(text("source"), text("target"));
        else if (table.has({"group", "gene"}) || table.has({"group", "set"}))
            name = Tr::tr("%1 in %2").arg((table.has({"gene"}) ? text("gene") : text("set")), text("group"));
        else if (table.has({"markers"}) && table.column("markers").type == Column::Type::Text)
            name = Tr::tr("%1 for %2").arg(text("markers").replace(u';', " + "), name);
        names << withDirection(name, table, row);
    }
    names.removeDuplicates();
    return names.join("; ");
}

QString ofTable(const Table& table, const QString& title)
{
    if (table.has({"p_adjusted"}, {"p_adjusted"})) {
        const std::vector<double>& p = table.column("p_adjusted").numbers;
        const Column* flags = table.find("tested");
        const auto tested = std::ssize(rowsWhere(table.rowCount(), [&](int row) {
            return !std::isnan(p[row]) && (flags == nullptr || flags->text(row) == u"true");
        }));
        const std::vector<int> called = rowsWhere(table.rowCount(), [&p](int row) { return p[row] < 0.05; });
        if (tested == 0)
            return Tr::tr("No test could be made, so the table is only a ranking.");
        if (called.empty())
            return Tr::tr("Nothing is significant: none of %L1 tests has an adjusted P below 0.05.").arg(tested);
        return Tr::tr("%L1 of %L2 tests have an adjusted P below 0.05. The clearest: %3.")
            .arg(called.size())
            .arg(tested)
            .arg(namesOf(table, leastOf(called, [&p](int row) { return p[row]; })));
    }
    const Column* supported = table.find("supported");
    const std::vector<int> rows = rowsWhere(
        table.rowCount(), [supported](int row) { return supported == nullptr || supported->text(row) == u"true"; });
    const QString first = namesOf(table, leastOf(rows, [](int) { return 0.0; }));
    if (supported == nullptr)
        return Tr::tr("%1, beginning with: %2.").arg(title, first);
    return rows.empty() ? Tr::tr("The data support none of %L1 possible links.").arg(table.rowCount())
                        : Tr::tr("The data support %L1 of %L2 possible links, among them: %3.")
                              .arg(rows.size())
                              .arg(table.rowCount())
                              .arg(first);
}

} // namespace

QString findingOf(const Result& result)
{
    if (!result.finding.isEmpty())
        return result.finding;
    const Piece* main = result.find(result.layout.table);
    if (const auto first = std::ranges::find(result.pieces, Piece::Kind::Table, &Piece::kind);
        main == nullptr && first != result.pieces.end() && result.find(result.layout.embedding) == nullptr)
        main = &*first;
    if (const Piece* times = result.find(result.layout.times); times != nullptr && times->table.columnCount() > 0) {
        QStringList names;
        for (const Column& path : times->table.columns)
            names << withGenes(path.name, result);
        return Tr::tr("Lineages: %1. They lead to %2.").arg(QString::number(names.size()), names.mid(0, 8).join(", "));
    }
    if (const Piece* shares = result.find(result.layout.shares); shares != nullptr && shares->table.columnCount() > 0) {
        QStringList names;
        std::vector<double> sums;
        for (const Column& part : shares->table.columns) {
            names << part.name;
            sums.push_back(std::accumulate(part.numbers.begin(), part.numbers.end(), 0.0,
                                           [](double sum, double share) { return sum + std::fmax(share, 0); }));
        }
        return Tr::tr("Most of the RNA is from %1.").arg(largestOf(names, sums));
    }
    if (const Piece* groups = result.find(result.layout.groups); groups != nullptr && groups->table.columnCount() > 0)
        return ofGroups(groups->table.columns.front());
    if (main == nullptr || main->table.rowCount() == 0)
        return result.find(result.layout.embedding) != nullptr ? Tr::tr("The map is ready.")
                                                               : Tr::tr("Nothing was found.");
    // Tests that stand beside a table without any come first.
    QString tests;
    for (const Piece& piece : result.pieces) {
        if (piece.table.has({"p_adjusted"}, {"p_adjusted"}) && piece.table.rowCount() > 0 &&
            !main->table.has({"p_adjusted"}))
            tests = Tr::tr("%1: %2").arg(piece.title, ofTable(piece.table, piece.title)) + u' ';
    }
    return tests + ofTable(main->table, main->title);
}

} // namespace tissuary
