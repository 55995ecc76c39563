#include "widgets/figure/report/Excerpt.h"

#include "core/data/Columns.h"
#include "core/data/Tr.h"
#include "core/data/genes/TypeNames.h"
#include "widgets/tables/TableDrawing.h"
#include "widgets/tables/TableModel.h"
#include "widgets/theme/Theme.h"
#include <Eigen/Core>
#include <numeric>

namespace tissuary {
namespace {

constexpr int mostRows = 30;
constexpr int firstRows = 12;  ///< Of a longer table that has no groups.
constexpr int leadingRows = 3; ///< Those that a finding names.
constexpr int mostPerGroup = 5;

bool isNumber(const Column& column)
{
    return column.type == Column::Type::Number;
}

std::vector<int> upTo(int count)
{
    std::vector<int> all(count);
    std::iota(all.begin(), all.end(), 0);
    return all;
}

/// The rows that have each text, in the order in which the texts first appear.
std::vector<std::vector<int>> grouped(const std::vector<int>& rows, const std::function<QString(int)>& textOf)
{
    QHash<QString, std::size_t> places;
    std::vector<std::vector<int>> groups;
    for (const int row : rows) {
        const QString text = textOf(row);
        if (!places.contains(text)) {
            places.insert(text, groups.size());
            groups.emplace_back();
        }
        groups[places.value(text)].push_back(row);
    }
    return groups;
}

/// A table of a share and its count for each combination of three labels, with a column for each of the last label.
std::optional<Excerpt> spread(const Table& table)
{
    const std::vector<Column>& columns = table.columns;
    if (columns.size() != 5 || std::ranges::find_if(columns, isNumber) != columns.begin() + 3 ||
        !table.has({"share", "count"}, {"share", "count"}))
        return std::nullopt;
    const std::vector<int> all = upTo(table.rowCount());
    const auto lines = grouped(all, [&](int row) { return columns[0].text(row) + u'\n' + columns[1].text(row); });
    const auto levels = grouped(all, [&](int row) { return columns[2].text(row); });
    if (levels.size() > 6)
        return std::nullopt;
    TableModel model;
    model.setTable(std::make_shared<const Table>(table));
    const auto pair = [](const QVariant& first, const QVariant& second) {
        return QString("%1 (%2)").arg(first.toString(), second.toString());
    };
    std::vector<int> firsts;
    std::ranges::transform(lines, std::back_inserter(firsts), [](const std::vector<int>& line) { return line[0]; });
    Table wide = rowsOf(Table{{columns[0], columns[1]}}, firsts);
    for (const std::vector<int>& level : levels) {
        const QString name = columns[2].text(level.front());
        QStringList cells;
        for (const std::vector<int>& line : lines) {
            const auto isOfLevel = [&](int row) { return columns[2].text(row) == name; };
            if (std::ranges::count_if(line, isOfLevel) > 1)
                return std::nullopt;
            const auto row = std::ranges::find_if(line, isOfLevel);
            const double share = row != line.end() ? columns[3].numbers[*row] : NAN;
            cells << (std::isnan(share)
                          ? QString()
                          : pair(Tr::tr("%L1%").arg(100 * share, 0, 'f', 1), model.index(*row, 4).data()));
        }
        wide.columns.push_back(Column::ofTexts(name, cells));
    }
    const auto header = [&model](int column) { return model.headerData(column, Qt::Horizontal, Qt::DisplayRole); };
    return Excerpt{wide, pair(header(3), header(4)) + u'.'};
}

/// The rows that the result is about, the clearest first.
std::vector<int> rankedRows(const Table& table, const Result* result)
{
    std::vector<int> rows = upTo(table.rowCount());
    const auto isImmune = [&table](int row) { return namesImmuneCells(table.columns.front().text(row)); };
    if (result != nullptr && result->find("immune") != nullptr && std::ranges::any_of(rows, isImmune))
        std::erase_if(rows, std::not_fn(isImmune));
    if (table.has({"p_adjusted"}, {"p_adjusted"})) {
        const std::vector<double>& p = table.column("p_adjusted").numbers;
        std::ranges::stable_sort(rows, {}, [&p](int row) { return std::isnan(p[row]) ? 2 : p[row]; });
    }
    return rows;
}

/// The first few of each group, if a column puts them into groups.
std::vector<int> chosenRows(const Table& table, std::vector<int> rows)
{
    if (std::ssize(rows) <= mostRows)
        return rows;
    static const QStringList groupings{"group", "branch",    "path",    "cluster", "hub",
                                       "niche", "condition", "patient", "sample"};
    for (const QString& name : groupings) {
        const Column* by = table.find(name);
        if (by == nullptr)
            continue;
        const auto groups = grouped(rows, [by](int row) { return by->text(row); });
        if (groups.size() < 2 || groups.size() == rows.size())
            continue;
        const auto each = std::clamp<std::ptrdiff_t>(mostRows / std::ssize(groups), 1, mostPerGroup);
        const auto leads = [&rows](int row) { return std::count(rows.begin(), rows.begin() + leadingRows, row) > 0; };
        std::vector<int> chosen;
        for (const std::vector<int>& group : groups) {
            const auto count = std::min(std::ssize(group), std::max(each, std::ranges::count_if(group, leads)));
            if (std::ssize(chosen) < mostRows)
                chosen.insert(chosen.end(), group.begin(), group.begin() + count);
        }
        return chosen;
    }
    rows.resize(firstRows);
    return rows;
}

/// In their order, but that of the columns of shares those with the largest values come first.
std::vector<int> rankedColumns(const Table& table)
{
    std::vector<int> ranked = upTo(table.columnCount());
    if (table.has({"p_adjusted"}))
        return ranked;
    std::vector<int> places = ranked;
    std::erase_if(places, [&table](int place) {
        const Column& column = table.columns[place];
        return !isNumber(column) || std::ranges::any_of(column.numbers, [](double x) { return x < 0 || x > 1; });
    });
    std::vector<int> shares = places;
    std::ranges::stable_sort(shares, std::greater(), [&table](int place) {
        const std::vector<double>& values = table.columns[place].numbers;
        return std::accumulate(values.begin(), values.end(), 0.0, [](double a, double b) { return std::fmax(a, b); });
    });
    for (std::size_t at = 0; at < places.size(); ++at)
        ranked[places[at]] = shares[at];
    return ranked;
}

void shorten(Column& column, int widthPx)
{
    const QFontMetrics metrics(interfaceFont(13, QFont::DemiBold));
    for (QString& text : column.type == Column::Type::Category ? column.categories : column.texts)
        text = metrics.elidedText(text, Qt::ElideRight, widthPx);
}

/// Leaves out the columns that say nothing of these rows, and the ends of long lists of genes.
void tidy(Table& table)
{
    constexpr int mostGenes = 4;
    std::erase_if(table.columns, [](const Column& column) {
        const QString idle = column.name == u"tested" ? QString("true") : QString();
        return column.size() > 0 &&
               std::ranges::all_of(upTo(column.size()), [&](int row) { return column.text(row) == idle; });
    });
    for (Column& column : table.columns) {
        for (QString& text : column.texts) {
            if (column.refers == Column::Refers::Gene && column.name != u"markers" && text.count(u';') >= mostGenes)
                text = text.section(u';', 0, mostGenes - 1) + u'…';
        }
    }
}

/// Last columns that are the shares of one whole give way to the names of the largest, if there are many. Returns
/// whether they did.
bool nameLargestShares(Table& table)
{
    constexpr int mostShown = 8;
    Eigen::ArrayXd sums = Eigen::ArrayXd::Zero(table.rowCount());
    int first = table.columnCount();
    for (; first > 1 && isNumber(table.columns[first - 1]); --first) {
        const Eigen::Map<const Eigen::ArrayXd> shares(table.columns[first - 1].numbers.data(), sums.size());
        if (!(shares >= 0 && sums + shares < 1.01).all())
            break;
        sums += shares;
    }
    if (table.columnCount() - first <= mostShown || (sums < 0.8).any())
        return false;
    Column named = Column::ofTexts(Tr::tr("Largest shares"), {});
    for (int row = 0; row < table.rowCount(); ++row) {
        std::vector<std::pair<double, QString>> shares;
        for (const Column& column : std::span(table.columns).subspan(first))
            shares.emplace_back(column.numbers[row], column.label());
        std::ranges::sort(shares, std::greater());
        QStringList parts;
        for (const auto& [share, name] : std::span(shares).first(3))
            parts << Tr::tr("%1 (%2%)").arg(name, QString::number(qRound(100 * share)));
        named.texts << parts.join(", ");
    }
    table.columns.resize(first);
    table.columns.push_back(named);
    return true;
}

/// Returns the titles of the columns that there is no room for.
QStringList narrow(Table& table, int widthPx)
{
    const auto widthOf = [](const Table& part) { return drawingOf(part).size.width(); };
    const int room = widthPx + (2 * gapPx) - 1;
    if (widthOf(table) <= room)
        return {};

    // Long names give way to the columns up to the adjusted P.
    const auto p = std::ranges::find(table.columns, QString("p_adjusted"), &Column::name);
    const auto mainEnd = p != table.columns.end() ? p + 1 : table.columns.begin();
    for (int most = widthPx / 2; most > widthPx / 12; most -= widthPx / 24) {
        for (Column& column : table.columns)
            shorten(column, most);
        if (widthOf({std::vector(table.columns.begin(), mainEnd)}) <= room)
            break;
    }
    std::vector<bool> kept(table.columns.size());
    for (int used = 0; const int column : rankedColumns(table)) {
        const int width = widthOf({{table.columns[column]}});
        // Numbers keep their rank, but a wide text does not take the columns behind it along.
        if (used + width > room && isNumber(table.columns[column]))
            break;
        kept[column] = used + width <= room;
        used += kept[column] ? width : 0;
    }
    TableModel model;
    model.setTable(std::make_shared<const Table>(table));
    QStringList lost;
    for (int column = table.columnCount() - 1; column >= 0; --column) {
        if (kept[column])
            continue;
        lost.prepend(model.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
        table.columns.erase(table.columns.begin() + column);
    }
    return lost;
}

} // namespace

Excerpt excerptOf(const Table& table, const Result* result, int widthPx)
{
    Excerpt excerpt = (table.rowCount() > mostRows ? spread(table) : std::nullopt).value_or(Excerpt{table});
    QStringList sentences{excerpt.caption};
    if (const int count = excerpt.table.rowCount(); count > mostRows) {
        excerpt.table = rowsOf(excerpt.table, chosenRows(excerpt.table, rankedRows(excerpt.table, result)));
        sentences << Tr::tr("An excerpt: %L1 of %L2 rows.").arg(excerpt.table.rowCount()).arg(count);
    }
    tidy(excerpt.table);

    if (const QStringList lost = nameLargestShares(excerpt.table) ? QStringList() : narrow(excerpt.table, widthPx);
        !lost.isEmpty())
        sentences << Tr::tr("Columns left out: %1.").arg(someOf(lost));
    excerpt.caption = sentences.join(u' ').trimmed();
    return excerpt;
}

Drawing drawingOf(const Table& table, int widthPx)
{
    TableModel model;
    model.setTable(std::make_shared<const Table>(table));
    return tableDrawing(model, widthPx);
}

} // namespace tissuary
