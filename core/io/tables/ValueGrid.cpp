#include "core/io/tables/ValueGrid.h"

#include "core/data/Tr.h"
#include "core/data/matrix/MatrixBuilder.h"
#include "core/io/tables/TableReader.h"
#include <QRegularExpression>
#include <algorithm>
#include <cfloat>
#include <cmath>
#include <span>

namespace tissuary {
namespace {

bool hasNumbersIn(const TableReader& table, int column)
{
    return std::ranges::any_of(std::span(table.preview()).subspan(table.titleRowCount() + 1),
                               [&](const QStringList& row) { return looksLikeNumber(row.value(column)); });
}

/// Whether that heads a column of genes' names or ids, which may look like numbers.
bool namesGenes(const QString& title)
{
    static const QRegularExpression form(
        "^((entrez|ensembl|hugo|hgnc|ncbi).?)?(gene.?)?(id|symbol|name)s?$|^(entrez|gene)s?$",
        QRegularExpression::CaseInsensitiveOption);
    return title.contains(form);
}

/// How many columns at the left hold names: one, or more if text follows, as with ids and symbols.
int nameColumnCount(const TableReader& table, const QStringList& header)
{
    const auto body = std::span(table.preview()).subspan(table.titleRowCount() + 1);
    const auto isText = [&](int column) {
        return !body.empty() && std::ranges::all_of(body, [&](const QStringList& row) {
            return column + 1 < row.size() && !looksLikeNumber(row[column]);
        });
    };
    int count = 1;
    while (isText(count) || (!body.empty() && body.front().size() == header.size() && count + 1 < header.size() &&
                             namesGenes(header[count])))
        ++count;
    return count;
}

/// Whether the values are log2(TPM + 0.001), as UCSC Xena's are, which shows in the value of a zero.
bool hasXenaFloor(const TableReader& table)
{
    int floors = 0;
    for (const QStringList& row : table.preview()) {
        for (QString cell : row.mid(1, 500)) {
            const double excess = cell.replace(u',', u'.').toDouble() - std::log2(0.001);
            if (excess < -0.005)
                return false;
            floors += excess < 0.005 ? 1 : 0;
        }
    }
    return floors > 2;
}

/// Which columns of a table hold what.
struct GridShape {
    int name = 0;
    int firstValue = 1;
    int width = 0;
    int isDefault = -1; ///< DepMap's mark on one of a model's several rows.
    bool xena = false;
    Gaps gaps = Gaps::Refused;
};

/// Sets the names of the columns too. The table is at its first row.
GridShape layoutOf(const TableReader& table, const QStringList& header, ValueGrid& grid, const QString& path)
{
    GridShape layout{.firstValue = nameColumnCount(table, header), .xena = hasXenaFloor(table)};
    if (!hasNumbersIn(table, layout.firstValue)) {
        throw InputError(path, Tr::tr("This is not a table of counts, which has names in its first row and column and "
                                      "numbers elsewhere. Open such a table, or a Space Ranger folder."));
    }
    // R leaves out the header's first cell.
    const int shift = header.size() == table.size() - 1 && !header.front().isEmpty() ? 1 : 0;
    const QStringList titles = QStringList(shift, {}) + header.mid(0, layout.firstValue - shift);
    grid.columnNames = header.mid(layout.firstValue - shift);
    if (grid.columnNames.isEmpty() || grid.columnNames.contains(QString()))
        throw InputError(path, Tr::tr("A column has no name in the header. Name it or remove it."));
    layout.width = layout.firstValue + static_cast<int>(grid.columnNames.size());
    // Sums and remarks may follow the counts. If the first column is not text either, the names could be anywhere.
    const auto isExtra = [&](int column) {
        return isTotal(grid.columnNames.back()) || (!hasNumbersIn(table, column) && !looksLikeNumber(table.text(0)));
    };
    for (int last = layout.width - 1; last > layout.firstValue && isExtra(last); --last)
        grid.notes << Tr::tr("The column \"%1\" was left out.").arg(grid.columnNames.takeLast());
    // Row numbers may come before the names.
    const bool numbered =
        looksLikeNumber(table.text(0)) && !(namesGenes(header.front()) && looksLikeNumber(table.text(1)));
    const int model = findColumn(titles, {"modelid", "depmapid"});
    layout.name = std::max(model, layout.firstValue > 1 && numbered ? 1 : 0);
    layout.isDefault = findColumn(titles, {"isdefaultentryformodel"});
    grid.secondTitle = titles.value(layout.name + 1);
    return layout;
}

/// Returns the columns that have no value.
std::vector<int> readValues(const TableReader& table, const GridShape& layout, CompressedRows& rows)
{
    if (table.size() > layout.width)
        throw table.error(Tr::tr("The row has more cells than the header has names. Remove the extra cells."));
    std::vector<int> gaps;
    for (int column = 0; column < rows.featureCount; ++column) {
        const int place = layout.firstValue + column;
        if (layout.gaps == Gaps::Allowed && !table.number(place) && isMissing(table.text(place))) {
            gaps.push_back(column);
            continue;
        }
        double value = table.requireNumber(place);
        if (layout.xena)
            value = value < -9.96 ? 0 : std::log2(std::exp2(value) + 0.999);
        if (std::abs(value) > FLT_MAX)
            throw table.error(Tr::tr("%1 is too large for a value. Correct it.").arg(value));
        if (value != 0) {
            rows.features.push_back(column);
            rows.values.push_back(static_cast<float>(value));
        }
    }
    rows.offsets.push_back(std::ssize(rows.values));
    return gaps;
}

void addNames(const TableReader& table, const GridShape& layout, ValueGrid& grid)
{
    if (layout.name + 1 < layout.firstValue)
        grid.secondRowNames << table.text(layout.name + 1);
    // A gene with no symbol goes by its id.
    const bool byId = table.text(layout.name).isEmpty() && namesGenes(grid.secondTitle);
    grid.rowNames << table.text(layout.name + (byId ? 1 : 0));
    if (grid.rowNames.back().isEmpty())
        throw table.error(Tr::tr("The row has no name. Name it or remove it."));
}

} // namespace

ValueGrid readValueGrid(const QString& path, Gaps gaps, Progress& progress)
{
    TableReader table(path, progress);
    const QStringList header = table.readHeader();
    ValueGrid grid;
    grid.notes = table.notes();
    table.next();
    GridShape layout = layoutOf(table, header, grid, path);
    layout.gaps = gaps;
    const auto width = static_cast<int>(grid.columnNames.size());
    MatrixBuilder builder(width, 0);
    CompressedRows rows{.featureCount = width, .features = {}, .values = {}};
    int others = 0;
    for (bool more = true; more; more = table.next()) {
        if (table.isAside()) {
            grid.notes << Tr::tr("The row \"%1\" was left out.").arg(table.text(0));
            continue;
        }
        if (table.size() == header.size() && table.text(table.size() - 1) == header.back() && table.texts() == header)
            continue;
        if (layout.isDefault >= 0 && findColumn({table.text(layout.isDefault)}, {"no", "false"}) == 0) {
            ++others;
            continue;
        }
        addNames(table, layout, grid);
        grid.gaps.push_back(readValues(table, layout, rows));
        if (std::ssize(rows.values) >= MatrixBuilder::entriesPerBlock) {
            builder.appendBlock(rows);
            rows = {.featureCount = width, .features = {}, .values = {}};
        }
    }
    if (rows.offsets.size() > 1)
        builder.appendBlock(rows);
    grid.values = builder.finish();
    if (others > 0)
        grid.notes << Tr::tr("Rows left out for not being their model's default entry: %1.").arg(others);
    if (layout.xena)
        grid.notes << Tr::tr("The values were log2(TPM + 0.001), and have been turned into log2(TPM + 1).");
    return grid;
}

} // namespace tissuary
