#include "core/io/hdf5/Loom.h"

#include "core/io/anndata/Elements.h"
#include "core/io/anndata/Sections.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace tissuary {
namespace {

/// Before version 3, text was ASCII with XML's entities.
void decodeEntities(QStringList& texts)
{
    for (QString& text : texts) {
        if (!text.contains(u'&') || !text.contains(u';'))
            continue;
        QXmlStreamReader xml("<t>" + text + "</t>");
        xml.readNextStartElement();
        if (const QString decoded = xml.readElementText(); !xml.hasError())
            text = decoded;
    }
}

/// The lists of a group of attributes. Its other arrays are added to `others`.
Table readAttributes(const ArrayTree& file, const QString& group, std::int64_t length, QStringList& others,
                     const Progress& progress)
{
    Table table;
    for (const QString& name : file.members(group)) {
        const QString path = group + '/' + name;
        std::optional<Column> column = file.isArray(path) ? columnOf(name, file.array(path), progress) : std::nullopt;
        if (!column) {
            others << path;
            continue;
        }
        if (column->size() != length)
            throw file.contradiction();
        if (!file.contains("attrs"))
            decodeEntities(column->texts);
        table.columns.push_back(std::move(*column));
    }
    return table;
}

/// Rows without names are numbered.
QStringList takeNames(Table& table, const QStringList& usualNames, std::int64_t length)
{
    QStringList names = takeTexts(table, findAny(table, usualNames));
    while (names.size() < length)
        names << QString::number(names.size() + 1);
    return names;
}

/// Removes two columns of numbers. Empty unless there are both.
Axes takePair(Table& table, const QString& x, const QString& y)
{
    const Column* first = findAny(table, {x});
    const Column* second = findAny(table, {y});
    if (!first || !second || first->type != Column::Type::Number || second->type != Column::Type::Number)
        return {};
    Axes axes{first->numbers, second->numbers};
    const QStringList names{first->name, second->name};
    std::erase_if(table.columns, [&](const Column& column) { return names.contains(column.name); });
    return axes;
}

void takePairedEmbeddings(Counts& counts)
{
    static const QRegularExpression firstAxis("^(_?(?:umap|tsne|pca|pc))(_?)([1x])$",
                                              QRegularExpression::CaseInsensitiveOption);
    QStringList names;
    for (const Column& column : counts.annotations.columns)
        names << column.name;
    for (const QString& name : names.filter(firstAxis)) {
        const QString second = name.chopped(1) + (name.endsWith(u'1') ? u'2' : u'y');
        if (Axes axes = takePair(counts.annotations, name, second); !axes.empty())
            addEmbedding(counts, firstAxis.match(name).captured(1), std::move(axes));
    }
    // The loom viewer's name for the default map, which is no place on a tissue.
    if (Axes axes = takePair(counts.annotations, "_X", "_Y"); !axes.empty())
        addEmbedding(counts, "Layout", std::move(axes));
}

} // namespace

std::vector<Layer> loomLayers(const ArrayTree& file)
{
    std::vector<Layer> layers{{.name = "X", .stored = {.path = "matrix", .byFeature = true}}};
    for (const QString& name : file.members("layers"))
        layers.push_back({.name = "layers/" + name, .stored = {.path = "layers/" + name, .byFeature = true}});
    return layers;
}

Counts readLoom(const ArrayTree& file, const Layer& layer, Progress& progress)
{
    const std::vector<std::int64_t> shape = file.array("matrix").shape();
    if (shape.size() != 2)
        throw file.contradiction();
    const std::int64_t genes = shape[0];
    const std::int64_t cells = shape[1];
    checkAxisLength(file, genes, mostStoredFeatures);
    checkAxisLength(file, cells, mostStoredObservations);

    Counts counts;
    counts.matrix = readMatrix(file, layer.stored, static_cast<int>(cells), static_cast<int>(genes), progress);
    QStringList skipped;
    Frame features{.index = {}, .table = readAttributes(file, "row_attrs", genes, skipped, progress)};
    features.index =
        takeNames(features.table, {"Gene", "var_names", "gene_names", "gene_name", "GeneName", "Accession"}, genes);
    setFeatures(counts, std::move(features));

    QStringList arrays;
    counts.annotations = readAttributes(file, "col_attrs", cells, arrays, progress);
    counts.ids =
        takeNames(counts.annotations, {"CellID", "obs_names", "cell_id", "cell_names", "Cell", "barcode"}, cells);
    Axes positions = takePair(counts.annotations, "X", "Y");
    takePairedEmbeddings(counts);
    for (const QString& path : std::as_const(arrays)) {
        Axes axes = file.isArray(path) ? axesOf(file.array(path), cells, progress) : Axes();
        if (axes.empty())
            skipped << path;
        else if (path == u"col_attrs/spatial")
            positions = std::move(axes);
        else
            addEmbedding(counts, path.section(u'/', -1), std::move(axes));
    }
    // Loom has no categories, so text that repeats is taken for labels.
    for (Column& column : counts.annotations.columns) {
        if (column.type == Column::Type::Text && QStringList(column.texts).removeDuplicates() * 2 >= cells)
            column = asCategories(column);
    }
    addSamplesAndSections(file, positions, counts, progress);
    noteSkipped(counts, skipped);
    return counts;
}

} // namespace tissuary
