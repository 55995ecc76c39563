#include "core/io/tissue/Positions.h"

#include "core/data/Tr.h"
#include "core/io/parquet/Parquet.h"
#include "core/io/tables/Ids.h"
#include "core/io/tables/TableReader.h"

#include "core/io/source/FileNames.h"
#include "core/io/tissue/CellShapes.h"
#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace tissuary {
namespace {

constexpr double largestCoordinate = 1e9;

/// Where each part is; -1 for one that is absent.
struct PositionColumns {
    int id = 0; ///< Absent in first-generation ST, where spots are named after `arrayColumn` and `arrayRow`.
    int x = -1;
    int y = -1;
    int inTissue = -1;
    int arrayRow = -1;
    int arrayColumn = -1;
    int field = -1; ///< CosMx's field of view.
};

std::optional<PositionColumns> layoutOfHeader(QStringList header, qsizetype rowSize)
{
    if (header.size() == rowSize - 1 && !header.front().isEmpty())
        header.prepend(QString()); // R leaves out the first cell.
    static constexpr std::array<std::array<const char*, 2>, 25> names{{{"pxlcolinfullres", "pxlrowinfullres"},
                                                                       {"pixelx", "pixely"},
                                                                       {"xpixel", "ypixel"},
                                                                       {"xpx", "ypx"},
                                                                       {"imagecol", "imagerow"},
                                                                       {"xcentroid", "ycentroid"},
                                                                       {"centerx", "centery"},
                                                                       {"centroidx\u00b5m", "centroidy\u00b5m"},
                                                                       {"centroidxum", "centroidyum"},
                                                                       {"centroidxpx", "centroidypx"},
                                                                       {"centroidx", "centroidy"},
                                                                       {"xposition", "yposition"},
                                                                       {"centerxglobalpx", "centeryglobalpx"},
                                                                       {"xglobalpx", "yglobalpx"},
                                                                       {"xcoordinate", "ycoordinate"},
                                                                       {"xcoord", "ycoord"},
                                                                       {"coordx", "coordy"},
                                                                       {"spatial1", "spatial2"},
                                                                       {"posx", "posy"},
                                                                       {"xum", "yum"},
                                                                       {"x\u00b5m", "y\u00b5m"},
                                                                       {"xx", "yy"},
                                                                       {"x", "y"},
                                                                       {"col", "row"},
                                                                       {"column", "row"}}};
    for (const auto& [x, y] : names) {
        PositionColumns layout{.id = std::max(0, findColumn(header, {"entityid", "barcode", "barcodes", "spot",
                                                                     "spotid", "cellid", "id"})),
                               .x = findColumn(header, {x}),
                               .y = findColumn(header, {y}),
                               .inTissue = findColumn(header, {"intissue", "tissue", "selected"}),
                               .arrayRow = findColumn(header, {"arrayrow", "row"}),
                               .arrayColumn = findColumn(header, {"arraycol", "col"})};
        if (layout.x < 0 || layout.y < 0)
            continue;
        if (std::string_view(x) == "centerxglobalpx")
            layout.field = findColumn(header, {"fov"});
        if (layout.id == findColumn(header, {"x"})) {
            layout.arrayColumn = std::exchange(layout.id, -1);
            layout.arrayRow = findColumn(header, {"y"});
        }
        return layout;
    }
    return std::nullopt;
}

std::optional<PositionColumns> layoutOfValues(const QStringList& row)
{
    const auto numbers = std::count_if(row.begin() + 1, row.end(), looksLikeNumber);
    if (row.size() == 6 && numbers >= 3)
        return PositionColumns{.id = 0, .x = 5, .y = 4, .inTissue = 1, .arrayRow = 2, .arrayColumn = 3};
    return row.size() == 3 && numbers == 2 ? std::optional(PositionColumns{.id = 0, .x = 1, .y = 2}) : std::nullopt;
}

InputError noColumns(const QString& path)
{
    return {path, Tr::tr("No columns of positions were found. Put the spot's id first, and name two columns x and y.")};
}

/// Leaves `table` just above its first position.
PositionColumns readLayout(TableReader& table, const QString& path)
{
    const std::vector<QStringList>& rows = table.preview();
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (const auto layout = layoutOfHeader(rows[i], rows[std::min(i + 1, rows.size() - 1)].size())) {
            table.next();
            return *layout;
        }
        if (const auto layout = layoutOfValues(rows[i])) {
            // pandas heads unnamed columns 0 and 1.
            if (rows[i].front().isEmpty())
                table.next();
            // Under names that are not understood, the order of x and y would be a guess.
            if (i == 0 || std::cmp_less_equal(i, table.titleRowCount()))
                return *layout;
            break;
        }
        table.next();
    }
    throw noColumns(path);
}

bool isInTissue(const TableReader& table, int column)
{
    if (const auto number = table.number(column))
        return *number != 0;
    return findColumn({table.text(column)}, {"false", "no", "f", "n"}) < 0;
}

double coordinate(const TableReader& table, int column)
{
    const double value = table.requireNumber(column);
    if (std::abs(value) > largestCoordinate)
        throw table.error(Tr::tr("%1 is too large for a position. Correct it.").arg(table.text(column)));
    return value;
}

std::vector<Position> readParquetPositions(const QString& path, Progress& progress)
{
    const Table table = readParquet(path, {}, progress);
    QStringList header;
    for (const Column& column : table.columns)
        header << column.name;
    const std::optional<PositionColumns> layout = layoutOfHeader(header, 0);
    const auto numberAt = [&](int column, int row) {
        return column < 0 || table.columns[column].numbers.empty() ? NAN : table.columns[column].numbers[row];
    };
    std::vector<Position> positions;
    for (int row = 0; layout && layout->id >= 0 && row < table.rowCount(); ++row) {
        progress.throwIfCancelled();
        const QPointF place(numberAt(layout->x, row), numberAt(layout->y, row));
        if (place.manhattanLength() <= largestCoordinate) {
            positions.push_back({.id = table.columns[layout->id].text(row),
                                 .fullResPx = place,
                                 .inTissue = numberAt(layout->inTissue, row) != 0});
            if (const QPointF index(numberAt(layout->arrayColumn, row), numberAt(layout->arrayRow, row));
                index.manhattanLength() <= largestCoordinate)
                positions.back().arrayIndex = index.toPoint();
        }
    }
    if (positions.empty())
        throw noColumns(path);
    return positions;
}

std::vector<Position> centresIn(const QString& path, Progress& progress)
{
    const CellShapes shapes = readCellShapes(path, progress);
    std::vector<Position> positions;
    positions.reserve(shapes.outlines.size());
    for (int shape = 0; shape < shapes.outlines.size(); ++shape)
        positions.push_back(
            {.id = shapes.ids[shape], .fullResPx = centreOf(shapes.outlines, shape).value_or(QPointF())});
    return positions;
}

} // namespace

std::vector<Position> readPositions(const QString& path, Progress& progress)
{
    if (isParquet(path))
        return readParquetPositions(path, progress);
    if (isNamed(path, R"(.*\.geojson(\.gz)?)"))
        return centresIn(path, progress);
    TableReader table(path, progress);
    const PositionColumns layout = readLayout(table, path);
    std::vector<Position> positions;
    QHash<QString, QPointF> seen;
    while (table.next()) {
        // Instruments leave no cell empty, so there a short row is one that was cut off.
        const bool cutOff = layout.inTissue >= 0 && table.size() <= layout.x;
        const bool unplaced = !cutOff && isMissing(table.text(layout.x)) && isMissing(table.text(layout.y));
        if (table.isAside() || unplaced)
            continue;
        Position position{.id = table.text(layout.id),
                          .fullResPx = {coordinate(table, layout.x), coordinate(table, layout.y)},
                          .inTissue = layout.inTissue < 0 || isInTissue(table, layout.inTissue)};
        if (layout.id < 0 || (table.number(layout.arrayRow) && table.number(layout.arrayColumn))) {
            const QPoint index =
                QPointF(coordinate(table, layout.arrayColumn), coordinate(table, layout.arrayRow)).toPoint();
            if (layout.id < 0)
                position.id = QString::number(index.x()) + "x" + QString::number(index.y());
            else
                position.arrayIndex = index;
        }
        if (layout.field >= 0)
            position.id = idInField(position.id, table.text(layout.field));
        if (position.id.isEmpty())
            throw table.error(Tr::tr("The row has no id. Fill it in, or remove the row."));
        if (const auto earlier = seen.constFind(position.id); earlier == seen.cend()) {
            seen.insert(position.id, position.fullResPx);
            positions.push_back(std::move(position));
        } else if (*earlier != position.fullResPx) {
            throw table.error(Tr::tr("\"%1\" already has another position. Give one row for each spot, of one sample.")
                                  .arg(position.id));
        }
    }
    if (positions.empty())
        throw InputError(path, Tr::tr("The table lists no positions. Check that it was saved completely."));
    return positions;
}

std::vector<int> matchPositions(const QStringList& ids, const std::vector<Position>& positions)
{
    QStringList offered(std::ssize(positions), QString());
    std::ranges::transform(positions, offered.begin(), &Position::id);
    return matchIds(ids, offered);
}

std::pair<int, int> positionColumnsIn(const QStringList& header)
{
    const std::optional<PositionColumns> layout = header.isEmpty() ? std::nullopt : layoutOfHeader(header, 0);
    return layout ? std::pair(layout->x, layout->y) : std::pair(-1, -1);
}

} // namespace tissuary
