#include "core/io/output/ResultWriter.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/io/output/OutputFolder.h"

#include "core/io/ModelFile.h"
#include "core/regions/RegionPieces.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>
#include <bit>
#include <charconv>
#include <cmath>

namespace tissuary {
namespace {

QByteArray textCell(const QString& text)
{
    QByteArray cell = text.toUtf8();
    if (!text.isEmpty() && QStringView(u"=+-@\t\r").contains(text.front()))
        cell.prepend('\'');
    // Some spreadsheets split at semicolons and tabs as well.
    if (std::ranges::any_of(cell,
                            [](char c) { return std::string_view(",;\t\"\r\n").find(c) != std::string_view::npos; }))
        return '"' + cell.replace("\"", "\"\"") + '"';
    return cell;
}

void appendNumber(QByteArray& csv, double value)
{
    if (std::isnan(value))
        return;
    std::array<char, 32> digits{};
    if (std::abs(value) < 1e9 && value == std::floor(value)) {
        csv.append(digits.data(),
                   std::to_chars(digits.begin(), digits.end(), static_cast<int>(value)).ptr - digits.data());
        return;
    }
    // Qt rounds a tie up and the standard library to even. Only a multiple of 2^-14 can be a tie in nine digits.
    if (const double scaled = value * 16384; scaled == std::floor(scaled)) {
        csv += QByteArray::number(value, 'g', 9);
        return;
    }
    csv.append(digits.data(),
               std::to_chars(digits.begin(), digits.end(), value, std::chars_format::general, 9).ptr - digits.data());
}

QByteArray runJson(const Result& result, const QStringList& outputs)
{
    const RunRecord& run = result.run;
    return QJsonDocument(
               QJsonObject{{"version", run.version},
                           {"command", run.command},
                           {"inputs", QJsonArray::fromStringList(run.inputs)},
                           {"parameters", QJsonObject::fromVariantMap(run.parameters)},
                           {"seed", static_cast<qint64>(run.seed)},
                           {"finding", result.finding.isEmpty() ? QJsonValue(QJsonValue::Undefined) : result.finding},
                           {"warnings", QJsonArray::fromStringList(result.warnings)},
                           {"seconds", run.seconds},
                           {"outputs", QJsonArray::fromStringList(outputs)}})
        .toJson();
}

QString geoJsonNameOf(const Piece& piece)
{
    return QString(piece.name).remove("_outlines") + ".geojson";
}

} // namespace

QByteArray toCsv(const Table& table, bool exact)
{
    QByteArray csv;
    for (int row = -1; row < table.rowCount(); ++row) {
        for (const Column& column : table.columns) {
            if (&column != table.columns.data())
                csv += ',';
            if (row < 0)
                csv += textCell(column.name);
            else if (column.type == Column::Type::Number && std::bit_cast<std::uint64_t>(column.numbers[row]) == 0)
                csv += '0';
            else if (column.type == Column::Type::Number && !exact)
                appendNumber(csv, column.numbers[row]);
            else if (column.type == Column::Type::Number && !std::isnan(column.numbers[row]))
                csv += QByteArray::number(column.numbers[row], 'g', QLocale::FloatingPointShortest);
            else
                csv += textCell(column.text(row));
        }
        csv += '\n';
    }
    return csv;
}

Table withIds(const Dataset& dataset, Table table)
{
    if (const Column* samples = dataset.samples(); samples != nullptr && table.find("sample") == nullptr)
        table.columns.insert(table.columns.begin(), *samples)->name = "sample";
    table.columns.insert(table.columns.begin(), Column::ofTexts("id", dataset.ids));
    return table;
}

void checkResultFolder(const QString& directory, const QString& command, const QStringList& pieces)
{
    const OutputGuard guard(directory);
    guard.check("run.json");
    for (const QString& piece : pieces)
        guard.check(fileNameOf(piece));
    const EarlierRun earlier = EarlierRun::in(directory);
    for (const QString& name : earlier.command == command ? earlier.outputs : QStringList())
        guard.check(name);
}

void checkKeepsResult(const QString& directory, const QString& input)
{
    const QFileInfo given(input);
    const bool holdsIt = given.isDir() || EarlierRun::in(directory).outputs.contains(given.fileName());
    if (given.exists() && holdsIt && QFileInfo(given.isDir() ? input : given.path()) == QFileInfo(directory))
        throw InputError(input, Tr::tr("That result would be replaced. Choose another output folder."));
}

void writeResult(const Dataset& dataset, const Result& result, const QString& directory, Progress& progress,
                 const QStringList& inputs)
{
    progress.beginStage(Tr::tr("Writing the tables"), 1);
    OutputFolder output(directory, inputs + result.run.inputs + dataset.inputPaths);
    QStringList names;
    for (const Piece& piece : result.pieces) {
        if (piece.kind == Piece::Kind::Model && !isSavedModel(piece.name))
            continue;
        if (piece.kind == Piece::Kind::Outlines) {
            writeGeoJson(piece, output.stage(names.emplace_back(geoJsonNameOf(piece))));
            continue;
        }
        names << fileNameOf(piece.name);
        output.write(names.back(),
                     isSavedModel(piece.name)
                         ? toModelFile(piece)
                         : toCsv(piece.hasRowPerObservation() ? withIds(dataset, piece.table) : piece.table));
        progress.advance(static_cast<double>(names.size()) / static_cast<double>(result.pieces.size()));
    }
    output.write("run.json", runJson(result, names));
    for (const QString& name : EarlierRun::in(directory).outputs)
        output.retire(name);
    progress.advance(1);
    output.commit();
}

} // namespace tissuary
