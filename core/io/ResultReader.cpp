#include "core/io/ResultReader.h"

#include "core/data/Tr.h"
#include "core/io/ModelFile.h"
#include "core/io/tables/Records.h"
#include "core/regions/GeoJson.h"
#include "core/regions/RegionPieces.h"
#include <QDir>
#include <cmath>

namespace tissuary {
namespace {

Column columnOf(const Records& records, int column)
{
    Column numbers = Column::ofNumbers(records.header()[column], {});
    std::vector<int> wordy;
    int filled = 0;
    for (int row = 0; row < records.rowCount(); ++row) {
        numbers.numbers.push_back(records.number(row, column));
        filled += isMissing(records.text(row, column)) ? 0 : 1;
        if (std::isnan(numbers.numbers.back()) && !isMissing(records.text(row, column)))
            wordy.push_back(row);
    }
    if (wordy.empty())
        return numbers;
    // A cell may list several numbers.
    if (!records.text(wordy.front(), column).contains(u';') && 2 * std::ssize(wordy) < filled)
        throw records.error(wordy.front(),
                            Tr::tr("\"%1\" is not a number. Correct it.").arg(records.text(wordy.front(), column)));
    return Column::ofTexts(numbers.name, records.texts(column));
}

Table tableOf(const Records& records)
{
    const auto isEmpty = [&records](int column) {
        return std::ranges::all_of(records.texts(column), &QString::isEmpty);
    };
    // R and pandas may put the numbers of the rows first, with no name.
    int first = 0;
    while (first + 1 < records.header().size() && records.header()[first].isEmpty() &&
           (isEmpty(first) ||
            (records.number(0, first) <= 1 && std::isnan(records.number(records.rowCount() - 1, first + 1)))))
        ++first;
    Table table{{Column::ofTexts(records.header()[first], records.texts(first))}};
    for (int column = first + 1; column < records.header().size(); ++column) {
        if (!records.header()[column].isEmpty())
            table.columns.push_back(columnOf(records, column));
    }
    return table;
}

} // namespace

Result readEarlierResult(const QString& path, const QStringList& pieces, Progress& progress)
{
    const QFileInfo given(path);
    if (const QString file = given.isDir() ? QDir(path).absoluteFilePath("regions.geojson") : given.absoluteFilePath();
        pieces.front() == u"regions") {
        RegionFile read = readGeoJson(file, progress);
        return {.title = path,
                .pieces = {outlinesOf("regions", {}, read.regions)},
                .layout = {},
                .warnings = read.notes,
                .run = {.command = {}, .version = {}, .inputs = {file}, .parameters = {}}};
    }
    const QDir folder = given.isDir() ? QDir(path) : given.dir();
    const QString main = fileNameOf(pieces.front());
    if (given.isDir() && !folder.exists(main))
        throw InputError(path, Tr::tr("It has no %1. Name the output folder that holds one.").arg(main));
    const bool whole = given.isDir() || (given.fileName() == main && folder.exists("run.json"));
    Result result;
    result.title = path;
    for (const QString& name : whole ? pieces : pieces.first(1)) {
        const QString file = whole ? folder.absoluteFilePath(fileNameOf(name)) : given.absoluteFilePath();
        if (name != pieces.front() && !QFileInfo::exists(file))
            continue;
        result.run.inputs << file;
        if (isSavedModel(name)) {
            result.pieces.push_back(readModelFile(file, name));
            continue;
        }
        Records records(file, progress);
        if (records.header().size() == 2 && !records.header().front().isEmpty() &&
            looksLikeNumber(records.header().back()) && !whole)
            records.setHeader({"name", "value"});
        if (records.rowCount() == 0)
            throw InputError(file, Tr::tr("It has no rows below its header. Choose another table."));
        result.pieces.push_back({.name = name, .title = {}, .table = tableOf(records)});
    }
    return result;
}

} // namespace tissuary
