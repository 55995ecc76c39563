#include "core/io/anndata/AnnData.h"

#include "core/data/Tr.h"
#include "core/io/anndata/AnnDataKeys.h"
#include "core/io/anndata/Elements.h"
#include "core/io/anndata/Sections.h"
#include "core/io/tables/GeneNames.h"
#include "core/io/tables/TableReader.h"

#include <QRegularExpression>
#include <algorithm>

using namespace Qt::StringLiterals;

namespace tissuary {
namespace {

void addLayer(const ArrayTree& file, const QString& name, const QString& path, std::vector<Layer>& layers)
{
    if (file.isArray(path) && file.array(path).shape().size() == 2) {
        layers.push_back({.name = name, .stored = {.path = path}});
    } else if (file.contains(path + "/indptr")) {
        const QString format = file.textAttribute(path, "encoding-type") + file.textAttribute(path, "h5sparse_format");
        if (!format.startsWith(u"csr") && !format.startsWith(u"csc"))
            throw file.contradiction();
        layers.push_back({.name = name, .stored = {.path = path, .byFeature = format.startsWith(u"csc")}});
    }
}

void checkShape(const ArrayTree& file, const QString& path, const std::vector<std::int64_t>& shape)
{
    for (const QString& name : QStringList{"shape", "h5sparse_shape"}) {
        if (const auto stated = file.attribute(path, name); stated && stated->numbers<std::int64_t>() != shape)
            throw file.contradiction();
    }
}

/// Colours are used only if each category has one, written in hexadecimal.
void addColours(const ArrayTree& file, Table& table)
{
    static const QRegularExpression hexadecimal("^#([0-9a-fA-F]{6})([0-9a-fA-F]{2})?$");
    for (Column& column : table.columns) {
        const QString path = "uns/" + column.name + "_colors";
        if (column.type != Column::Type::Category || !file.isArray(path))
            continue;
        const StoredArray array = file.array(path);
        if (array.kind() != StoredArray::Kind::Text)
            continue;
        for (const QString& text : array.texts().mid(0, column.categories.size())) {
            if (const QRegularExpressionMatch match = hexadecimal.match(text); match.hasMatch())
                column.colours.push_back(0xff000000U | match.captured(1).toUInt(nullptr, 16));
        }
        if (std::ssize(column.colours) != column.categories.size())
            column.colours.clear();
    }
}

/// `raw/var` is frozen when `raw` is set, so it may lack the symbols that `var` got later.
void borrowSymbols(Counts& counts, Frame var)
{
    Counts later;
    setFeatures(later, std::move(var));
    QHash<QString, QString> symbolOf;
    for (qsizetype gene = 0; gene < later.featureIds.size(); ++gene)
        symbolOf.insert(later.featureIds[gene], later.symbols[gene]);
    if (!symbolOf.isEmpty() && counts.featureIds.isEmpty())
        counts.featureIds = counts.symbols;
    for (QString& symbol : counts.symbols)
        symbol = symbolOf.value(symbol, symbol);
}

/// Adds the embeddings, and returns the positions on the tissue.
Axes readObsm(const ArrayTree& file, Counts& counts, QStringList& skipped, const Progress& progress)
{
    const std::optional<StoredArray> records = file.isArray("obsm") ? std::optional(file.array("obsm")) : std::nullopt;
    Axes positions;
    for (const QString& key : records ? records->fields() : file.members("obsm")) {
        Axes axes;
        if (records || file.isArray("obsm/" + key)) {
            axes = axesOf(records ? records->field(key) : file.array("obsm/" + key), counts.ids.size(), progress);
        } else if (key == u"spatial" && file.attribute("obsm/spatial", "_index")) {
            std::vector<Column> columns =
                readFrame(file, "obsm/spatial", counts.ids.size(), skipped, progress).table.columns;
            if (columns.size() > 1 && findColumn({columns[0].name}, {"y", "row", "imagerow", "pxlrowinfullres"}) == 0)
                std::swap(columns[0], columns[1]);
            for (Column& column : columns) {
                if (std::ssize(column.numbers) == counts.ids.size())
                    axes.push_back(std::move(column.numbers));
            }
        }
        if (axes.size() < 2)
            skipped << "obsm/" + key;
        else if (key == u"spatial" || (key == u"X_spatial" && positions.empty()))
            positions = std::move(axes);
        else
            addEmbedding(counts, key, std::move(axes));
    }
    return positions;
}

} // namespace

std::vector<Layer> annDataLayers(const ArrayTree& file)
{
    std::vector<Layer> layers;
    addLayer(file, "X", "X", layers);
    addLayer(file, "raw", file.contains("raw.X") ? u"raw.X"_s : u"raw/X"_s, layers);
    for (const QString& name : file.members("layers"))
        addLayer(file, "layers/" + name, "layers/" + name, layers);
    return layers;
}

Counts readAnnData(const ArrayTree& file, const Layer& layer, Progress& progress)
{
    Counts counts;
    QStringList skipped;
    Frame obs = readFrame(file, "obs", mostStoredObservations, skipped, progress);
    counts.ids = takeTexts(obs.table, obs.table.find(textAt(file, annDataKeys::idColumn)));
    if (counts.ids.isEmpty())
        counts.ids = obs.index;
    addColours(file, obs.table);
    counts.annotations = std::move(obs.table);

    const QString varPath = layer.name == u"raw" ? layer.stored.path.chopped(1) + "var" : u"var"_s;
    Frame var = readFrame(file, varPath, mostStoredFeatures, skipped, progress);
    if (const Column* symbols = var.table.find(textAt(file, annDataKeys::symbolColumn)))
        var.index = takeTexts(var.table, symbols);
    setFeatures(counts, std::move(var));
    if (layer.name == u"raw" && areEnsemblIds(counts.symbols) && file.contains("var"))
        borrowSymbols(counts, readFrame(file, "var", mostStoredFeatures, skipped, progress));

    checkShape(file, layer.stored.path, {counts.ids.size(), counts.symbols.size()});
    counts.matrix = readMatrix(file, layer.stored, static_cast<int>(counts.ids.size()),
                               static_cast<int>(counts.symbols.size()), progress);
    addSamplesAndSections(file, readObsm(file, counts, skipped, progress), counts, progress);
    if (file.contains(annDataKeys::simulated))
        counts.notes << Tr::tr("These data are simulated.");
    noteSkipped(counts, skipped);
    return counts;
}

} // namespace tissuary
