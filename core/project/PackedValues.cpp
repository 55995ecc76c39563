#include "core/project/PackedValues.h"

#include "core/data/Description.h"
#include "core/data/tissue/Outlines.h"

#include <QCborArray>
#include <algorithm>
#include <cmath>

namespace tissuary {
namespace {

using namespace Qt::StringLiterals;

// In the order of their enumerations. The names are part of the format.
const QStringList columnTypes{"number", "flag", "text", "category"};
const QStringList pieceKinds{"shares", "columns", "embedding", "landmarks", "table", "curve", "model", "outlines"};

template <typename Enum>
Enum named(const QStringList& names, const QCborValue& name)
{
    expectPacked(names.contains(name.toString()));
    return static_cast<Enum>(names.indexOf(name.toString()));
}

template <typename Item, typename Pack>
QCborArray packEach(const std::vector<Item>& items, Pack pack)
{
    QCborArray array;
    for (const Item& item : items)
        array << pack(item);
    return array;
}

template <typename Unpack>
auto unpackEach(const QCborValue& array, Unpack unpack)
{
    std::vector<decltype(unpack(QCborMap()))> items;
    for (const auto& item : array.toArray())
        items.push_back(unpack(item.toMap()));
    return items;
}

QCborArray packTexts(const QStringList& texts)
{
    return QCborArray::fromStringList(texts);
}

QStringList unpackTexts(const QCborValue& array)
{
    QStringList texts;
    for (const auto& text : array.toArray())
        texts << text.toString();
    return texts;
}

QCborMap packColumn(const Column& column)
{
    return {{u"name"_s, column.name},
            {u"type"_s, columnTypes[static_cast<int>(column.type)]},
            {u"numbers"_s, packNumbers(column.numbers.items())},
            {u"texts"_s, packTexts(column.texts)},
            {u"codes"_s, packNumbers(column.codes.items())},
            {u"categories"_s, packTexts(column.categories)},
            {u"colours"_s, packNumbers(column.colours)},
            {u"ordered"_s, column.ordered}};
}

Column unpackColumn(const QCborMap& map)
{
    Column column{.name = map[u"name"_s].toString(),
                  .type = named<Column::Type>(columnTypes, map[u"type"_s]),
                  .numbers = unpackNumbers<double>(map[u"numbers"_s].toByteArray()),
                  .texts = unpackTexts(map[u"texts"_s]),
                  .codes = unpackNumbers<int>(map[u"codes"_s].toByteArray()),
                  .categories = unpackTexts(map[u"categories"_s]),
                  .colours = unpackNumbers<std::uint32_t>(map[u"colours"_s].toByteArray()),
                  .ordered = map[u"ordered"_s].toBool()};
    expectPacked(
        std::ranges::all_of(column.codes, [&](int code) { return code >= -1 && code < column.categories.size(); }));
    expectPacked(column.colours.empty() || std::ssize(column.colours) == column.categories.size());
    return column;
}

/// `rows` is what the table must have, if it has any columns.
Table unpackTable(const QCborValue& array, std::optional<int> rows)
{
    Table table{unpackEach(array, unpackColumn)};
    for (const Column& column : table.columns)
        expectPacked(column.size() == rows.value_or(table.rowCount()));
    return table;
}

QCborMap packArray(const NamedArray& array)
{
    return {{u"name"_s, array.name},
            {u"shape"_s, packNumbers(array.shape)},
            {u"values"_s, packNumbers(array.values.items())}};
}

QCborMap packPiece(const Piece& piece)
{
    return {{u"name"_s, piece.name},
            {u"title"_s, piece.title},
            {u"kind"_s, pieceKinds[static_cast<int>(piece.kind)]},
            {u"table"_s, packEach(piece.table.columns, packColumn)},
            {u"arrays"_s, packEach(piece.arrays, packArray)}};
}

NamedArray unpackArray(const QCborMap& map)
{
    NamedArray array{map[u"name"_s].toString(), unpackNumbers<std::int64_t>(map[u"shape"_s].toByteArray()),
                     unpackNumbers<float>(map[u"values"_s].toByteArray())};
    double size = 1;
    for (const std::int64_t side : array.shape)
        size *= static_cast<double>(std::max<std::int64_t>(side, 0));
    expectPacked(size == static_cast<double>(array.values.size()));
    return array;
}

/// Whether the table has the columns that views expect of its kind.
bool fitsItsKind(const Piece& piece)
{
    const Table& table = piece.table;
    const auto isNumber = [](const Column& column) { return column.type == Column::Type::Number; };
    switch (piece.kind) {
    case Piece::Kind::Shares:
    case Piece::Kind::Embedding:
    case Piece::Kind::Curve:
        return table.columnCount() >= (piece.kind == Piece::Kind::Shares ? 1 : 2) &&
               std::ranges::all_of(table.columns, isNumber);
    case Piece::Kind::Landmarks:
        return std::ranges::all_of(QStringList{"x", "y", "label", "kind"},
                                   [&](const QString& name) { return table.find(name) != nullptr; }) &&
               isNumber(table.column("x")) && isNumber(table.column("y"));
    case Piece::Kind::Outlines:
        return Outlines::of(piece.arrays).value_or(Outlines()).size() == table.rowCount();
    case Piece::Kind::Columns:
        return table.columnCount() >= 1;
    default:
        return true;
    }
}

Piece unpackPiece(const QCborMap& map, int observationCount)
{
    // A kind from a later version is carried along unseen, as a model is.
    const bool known = pieceKinds.contains(map[u"kind"_s].toString());
    Piece piece{.name = map[u"name"_s].toString(),
                .title = map[u"title"_s].toString(),
                .kind = known ? named<Piece::Kind>(pieceKinds, map[u"kind"_s]) : Piece::Kind::Model,
                .table = {},
                .arrays = unpackEach(map[u"arrays"_s], unpackArray)};
    piece.table =
        unpackTable(map[u"table"_s], piece.hasRowPerObservation() ? std::optional(observationCount) : std::nullopt);
    // The name becomes that of an exported file.
    const auto isPlain = [](QChar letter) { return letter.isLetterOrNumber() || letter == u'_' || letter == u'-'; };
    expectPacked(fitsItsKind(piece) && !piece.name.isEmpty());
    std::ranges::replace_if(piece.name, std::not_fn(isPlain), QChar(u'_'));
    return piece;
}

void checkRoles(const Result& result)
{
    const auto playing = [&](const QString& name, Piece::Kind kind) {
        const Piece* piece = result.find(name);
        expectPacked(piece == nullptr || piece->kind == kind);
        return piece;
    };
    const ResultLayout& layout = result.layout;
    playing(layout.embedding, Piece::Kind::Embedding);
    playing(layout.landmarks, Piece::Kind::Landmarks);
    playing(layout.curve, Piece::Kind::Curve);
    playing(layout.table, Piece::Kind::Table);
    if (const Piece* profiles = playing(layout.profiles, Piece::Kind::Table)) {
        const std::vector<Column>& columns = profiles->table.columns;
        expectPacked(result.find(layout.shares) != nullptr &&
                     std::ssize(columns) == result.piece(layout.shares).table.columnCount() + 1 &&
                     std::all_of(columns.begin() + 1, columns.end(),
                                 [](const Column& each) { return each.type == Column::Type::Number; }));
    }
    for (const QString& outlines : {layout.proposals, layout.zones, layout.nuclei})
        playing(outlines, Piece::Kind::Outlines);
    playing(layout.network, Piece::Kind::Table);
    playing(layout.values, Piece::Kind::Columns);
    const auto holding = [&](const QString& name, const QStringList& columns, const QStringList& numbers) {
        const Piece* piece = playing(name, Piece::Kind::Table);
        expectPacked(piece == nullptr || piece->table.has(columns, numbers));
    };
    holding(layout.markers, {"gene"}, {});
    holding(layout.paths, {"path"}, {"time", "v1", "v2"});
    holding(layout.bands, {}, {"time", "mean", "lower", "upper"});
    holding(layout.intervals, {}, {"mean", "lower", "upper"});
    playing(layout.times, Piece::Kind::Columns);
    const Piece* shares = playing(layout.shares, Piece::Kind::Shares);
    if (const Piece* parts = playing(layout.parts, Piece::Kind::Table))
        expectPacked(shares != nullptr && parts->table.rowCount() == shares->table.columnCount());
    if (const Piece* groups = playing(layout.groups, Piece::Kind::Columns))
        expectPacked(groups->table.columns.front().type == Column::Type::Category);
}

/// What `describe` might not find again, as corrections.
QStringList decisionsOf(const Dataset& dataset)
{
    const QMap<QString, QString> description = descriptionOf(dataset);
    QStringList keys;
    if (dataset.pooled)
        keys << "kind";
    if (!dataset.scaleIsAssumed && coarseKeyOf(dataset.scale) == "normalised")
        keys << "scale";
    for (const DesignRole role : dataset.design.keys())
        keys << designRoles()[static_cast<int>(role)].key;
    for (QString& key : keys)
        key += u'=' + description[key];
    return keys;
}

QCborMap packSection(const Section& section)
{
    std::vector<double> positions;
    for (const QPointF& position : section.fullResPx)
        positions.insert(positions.end(), {position.x(), position.y()});
    QCborMap map{{u"name"_s, section.name},
                 {u"observations"_s, packNumbers(section.observations)},
                 {u"positions"_s, packNumbers(positions)},
                 {u"pitch"_s, section.pitchFullResPx},
                 {u"spotDiameter"_s, section.spotDiameterFullResPx},
                 {u"microns"_s, section.umPerFullResPx.value_or(0)},
                 {u"imageScale"_s, section.imageScale}};
    if (section.squares)
        map[u"squares"_s] = true;
    for (const auto& [key, outlines] : {std::pair(u"outlines"_s, section.outlines), {u"nuclei"_s, section.nuclei}}) {
        if (outlines)
            map[key] = packEach(outlines->arrays(), packArray);
    }
    if (const Affine& to = section.transcriptsToFullRes; !section.transcriptsPath.isEmpty()) {
        map[u"transcriptsFile"_s] = section.transcriptsPath;
        map[u"transcriptsMap"_s] = packNumbers(std::vector{to.m11, to.m12, to.m21, to.m22, to.dx, to.dy});
    }
    if (section.transcripts) {
        QCborMap genes;
        for (const auto& [gene, places] : *section.transcripts)
            genes[gene] = packNumbers(places);
        map[u"transcripts"_s] = genes;
    }
    return map;
}

void unpackCells(const QCborMap& map, Section& section)
{
    section.squares = map[u"squares"_s].toBool();
    for (const auto& [key, outlines] : {std::pair(u"outlines"_s, &section.outlines), {u"nuclei"_s, &section.nuclei}}) {
        if (!map.contains(key))
            continue;
        *outlines =
            std::make_shared<const Outlines>(Outlines::of(unpackEach(map[key], unpackArray)).value_or(Outlines()));
        expectPacked((*outlines)->size() == std::ssize(section.observations));
    }
    if (const auto to = unpackNumbers<double>(map[u"transcriptsMap"_s].toByteArray()); to.size() == 6) {
        section.transcriptsPath = map[u"transcriptsFile"_s].toString();
        section.transcriptsToFullRes = {to[0], to[1], to[2], to[3], to[4], to[5]};
    }
    Molecules molecules;
    for (const auto& [gene, places] : map[u"transcripts"_s].toMap())
        molecules[gene.toString()] = unpackNumbers<float>(places.toByteArray());
    if (!molecules.empty())
        section.transcripts = std::make_shared<const Molecules>(std::move(molecules));
}

Section unpackSection(const QCborMap& map, int observationCount)
{
    Section section;
    section.name = map[u"name"_s].toString();
    section.observations = unpackNumbers<int>(map[u"observations"_s].toByteArray());
    const auto positions = unpackNumbers<double>(map[u"positions"_s].toByteArray());
    for (std::size_t at = 1; at < positions.size(); at += 2)
        section.fullResPx.emplace_back(positions[at - 1], positions[at]);
    section.pitchFullResPx = map[u"pitch"_s].toDouble();
    section.spotDiameterFullResPx = map[u"spotDiameter"_s].toDouble();
    if (const double microns = map[u"microns"_s].toDouble(); microns > 0)
        section.umPerFullResPx = microns;
    section.imageScale = map[u"imageScale"_s].toDouble();
    unpackCells(map, section);
    expectPacked(
        section.fullResPx.size() == section.observations.size() && section.imageScale > 0 &&
        std::ranges::all_of(positions, [](double value) { return std::isfinite(value); }) &&
        std::ranges::is_sorted(section.observations) &&
        std::ranges::all_of(section.observations, [&](int row) { return row >= 0 && row < observationCount; }));
    return section;
}

} // namespace

QCborMap packDataset(const Dataset& dataset)
{
    const QMap<QString, int>& aliases = dataset.features.aliases();
    QCborMap map{{u"name"_s, dataset.name},
                 {u"source"_s, dataset.sourcePath},
                 {u"inputs"_s, packTexts(dataset.inputPaths)},
                 {u"arguments"_s, packTexts(dataset.arguments)},
                 {u"simulated"_s, dataset.simulated},
                 {u"values"_s, coarseKeyOf(dataset.scale)},
                 {u"ids"_s, packTexts(dataset.ids)},
                 {u"symbols"_s, packTexts(dataset.features.symbols())},
                 {u"featureIds"_s, packTexts(dataset.features.ids())},
                 {u"aliases"_s, packTexts(aliases.keys())},
                 {u"aliasFeatures"_s, packNumbers(std::vector(aliases.begin(), aliases.end()))},
                 {u"annotations"_s, packEach(dataset.annotations.columns, packColumn)},
                 {u"featureAnnotations"_s, packEach(dataset.featureAnnotations.columns, packColumn)},
                 {u"sampleColumn"_s, dataset.sampleColumn},
                 {u"embeddings"_s, packEach(dataset.embeddings, packPiece)},
                 {u"sections"_s, packEach(dataset.sections, packSection)},
                 {u"notes"_s, packTexts(dataset.notes)}};
    if (const QStringList decisions = decisionsOf(dataset); !decisions.isEmpty())
        map[u"description"_s] = packTexts(decisions);
    return map;
}

Dataset unpackDataset(const QCborMap& map, std::shared_ptr<const Matrix> matrix)
{
    const int count = matrix->observationCount();
    const int featureCount = matrix->featureCount();
    const QStringList symbols = unpackTexts(map[u"symbols"_s]);
    const QStringList featureIds = unpackTexts(map[u"featureIds"_s]);
    const QStringList aliasNames = unpackTexts(map[u"aliases"_s]);
    const auto aliasFeatures = unpackNumbers<int>(map[u"aliasFeatures"_s].toByteArray());
    expectPacked(symbols.size() == featureCount && (featureIds.isEmpty() || featureIds.size() == featureCount) &&
                 aliasNames.size() == std::ssize(aliasFeatures));
    QMap<QString, int> aliases;
    for (int i = 0; i < aliasNames.size(); ++i) {
        expectPacked(aliasFeatures[i] >= 0 && aliasFeatures[i] < featureCount);
        aliases[aliasNames[i]] = aliasFeatures[i];
    }

    Dataset dataset;
    dataset.name = map[u"name"_s].toString();
    dataset.sourcePath = map[u"source"_s].toString();
    dataset.inputPaths = unpackTexts(map[u"inputs"_s]);

    dataset.simulated = map[u"simulated"_s].toBool();
    dataset.matrix = std::move(matrix);

    dataset.ids = unpackTexts(map[u"ids"_s]);
    dataset.features = Features(symbols, featureIds, aliases);
    dataset.annotations = unpackTable(map[u"annotations"_s], count);
    dataset.featureAnnotations = unpackTable(map[u"featureAnnotations"_s], featureCount);
    dataset.sampleColumn = map[u"sampleColumn"_s].toString();
    dataset.embeddings =
        unpackEach(map[u"embeddings"_s], [&](const QCborMap& each) { return unpackPiece(each, count); });
    dataset.sections = unpackEach(map[u"sections"_s], [&](const QCborMap& each) { return unpackSection(each, count); });
    dataset.notes = unpackTexts(map[u"notes"_s]);
    expectPacked(dataset.ids.size() == count &&
                 (dataset.samples() == nullptr || dataset.samples()->type == Column::Type::Category));
    for (const Piece& embedding : dataset.embeddings)
        expectPacked(embedding.kind == Piece::Kind::Embedding);
    describe(dataset);
    if (const QString values = map[u"values"_s].toString(); values != coarseKeyOf(dataset.scale))
        correct(dataset, {"scale=" + (scaleNamed(values) ? values : u"linear"_s)});
    correct(dataset, unpackTexts(map[u"description"_s]));
    dataset.arguments = unpackTexts(map[u"arguments"_s]);
    return dataset;
}

QCborMap packResult(const Result& result)
{
    QCborMap layout;
    for (const auto& [name, role] : ResultLayout::roles())
        layout[name] = result.layout.*role;
    const RunRecord& run = result.run;
    return {{u"title"_s, result.title},
            {u"pieces"_s, packEach(result.pieces, packPiece)},
            {u"layout"_s, layout},
            {u"warnings"_s, packTexts(result.warnings)},
            {u"finding"_s, result.finding},
            {u"command"_s, run.command},
            {u"version"_s, run.version},
            {u"inputs"_s, packTexts(run.inputs)},
            {u"parameters"_s, QCborMap::fromVariantMap(run.parameters)},
            {u"seed"_s, static_cast<qint64>(run.seed)},
            {u"seconds"_s, run.seconds},
            {u"keys"_s, QCborMap::fromVariantMap(run.keys)},
            {u"handed"_s, packEach(run.inMemory, packPiece)}};
}

Result unpackResult(const QCborMap& map, int observationCount)
{
    Result result;
    result.title = map[u"title"_s].toString();
    const auto piece = [observationCount](const QCborMap& each) { return unpackPiece(each, observationCount); };
    result.pieces = unpackEach(map[u"pieces"_s], piece);
    // Format 2 may lack the roles of the tensor and the tracks, whose pieces have their names.
    for (const auto& [name, role] : ResultLayout::roles())
        result.layout.*role =
            map[u"layout"_s][name].toString(name == u"tensor" || name == u"tracks" ? name : QString());
    result.finding = map[u"finding"_s].toString();
    result.warnings = unpackTexts(map[u"warnings"_s]);
    result.run = {.command = map[u"command"_s].toString(),
                  .version = map[u"version"_s].toString(),
                  .inputs = unpackTexts(map[u"inputs"_s]),
                  .parameters = map[u"parameters"_s].toMap().toVariantMap(),
                  .seed = static_cast<std::uint64_t>(unpackInteger(map[u"seed"_s])),
                  .seconds = map[u"seconds"_s].toDouble(),
                  .inMemory = unpackEach(map[u"handed"_s], piece),
                  .keys = map[u"keys"_s].toMap().toVariantMap()};
    checkRoles(result);
    return result;
}

} // namespace tissuary
