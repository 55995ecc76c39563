#include "core/io/r/RCounts.h"

#include "core/data/Columns.h"
#include "core/data/Tr.h"
#include "core/io/anndata/Sections.h"
#include "core/io/r/RAssays.h"
#include "core/io/r/RFile.h"
#include "core/io/r/RTissue.h"
#include "core/io/tables/Ids.h"

#include <algorithm>
#include <cmath>

namespace tissuary {
namespace {

using r::Value;

bool isCellObject(const Value& object)
{
    return object.is("Seurat") || (!object.slot("assays").isNull() && !object.slot("colData").isNull());
}

/// A workspace, or a list, may hold other things too.
const Value* chooseObject(const Value& whole, const QString& path, QStringList& notes)
{
    if (isCellObject(whole))
        return &whole;
    QStringList names;
    const Value* first = nullptr;
    for (qsizetype place = 0; place < std::ssize(whole.items); ++place) {
        if (isCellObject(whole.at(place))) {
            names << whole.names().value(place, QString::number(place + 1));
            first = first != nullptr ? first : &whole.at(place);
        }
    }
    if (first == nullptr)
        throw InputError(
            path,
            Tr::tr(
                "It holds neither an object of Seurat 3 or later nor a SingleCellExperiment. In R, make one, or run UpdateSeuratObject on an older one, and save that."));
    if (names.size() > 1)
        notes << Tr::tr("The file holds several objects. %1 was opened, and not: %2.")
                     .arg(names.front(), someOf(names.mid(1)));
    return first;
}

QStringList layerNamesOf(const std::vector<r::Layer>& layers)
{
    QStringList names;
    std::ranges::transform(layers, std::back_inserter(names), &r::Layer::name);
    return names;
}

const r::Layer& chooseLayer(const std::vector<r::Layer>& layers, const QString& wanted, const QString& path)
{
    const auto found = std::ranges::find_if(layers, [&](const r::Layer& layer) {
        return wanted.isEmpty()
                   ? layer.holdsCounts
                   : (QStringList(layer.name) + layer.name.split(u'/')).contains(wanted, Qt::CaseInsensitive);
    });
    if (found != layers.end())
        return *found;
    const QString names = layerNamesOf(layers).join(", ");
    if (layers.empty())
        throw InputError(path, Tr::tr("The object holds no counts. Ask for one that has them."));
    throw InputError(
        path,
        wanted.isEmpty()
            ? Tr::tr("The object holds no counts. Ask for one that has them, or choose other values with --layer: %1.")
                  .arg(names)
            : Tr::tr("The file has no layer \"%1\". Choose one of: %2.").arg(wanted, names));
}

std::optional<Column> columnOfVector(const QString& name, const Value& values)
{
    if (values.type == Value::Type::Text) {
        const bool repeats = 2 * QStringList(values.texts).removeDuplicates() >= values.size;
        return repeats ? categorised(name, values.texts) : Column::ofTexts(name, values.texts);
    }
    if (!values.isNumeric())
        return std::nullopt;
    const std::vector<double> numbers = values.numbers();
    const bool logical = values.type == Value::Type::Logical;
    if (logical && std::ranges::none_of(numbers, [](double value) { return std::isnan(value); }))
        return Column::ofFlags(name, std::vector<bool>(numbers.begin(), numbers.end()));
    if (!logical && !values.is("factor"))
        return Column::ofNumbers(name, numbers);
    Column column =
        Column::ofCategories(name, {}, logical ? QStringList{"false", "true"} : values.slot("levels").texts);
    for (const double number : numbers) {
        const double code = logical ? number : number - 1;
        column.codes.push_back(
            code >= 0 && code < static_cast<double>(column.categories.size()) ? static_cast<int>(code) : -1);
    }
    column.ordered = values.is("ordered");
    return column;
}

/// Those columns of a list that have `length` rows.
Table tableOfList(const Value& list, std::int64_t length)
{
    Table table;
    for (qsizetype place = 0; place < list.names().size(); ++place) {
        if (const std::optional<Column> column =
                list.at(place).size == length ? columnOfVector(freeName(table, list.names()[place]), list.at(place))
                                              : std::nullopt)
            table.columns.push_back(*column);
    }
    return table;
}

bool groupAlike(const Column& first, const Column& second)
{
    return second.type != Column::Type::Number && textsOf(first) == textsOf(second);
}

void describeSeurat(const Value& object, const QString& path, Counts& counts, const Progress& progress)
{
    const Value& described = object.slot("meta.data");
    const QStringList cells = described.slot("row.names").texts;
    counts.annotations = rowsOf(tableOfList(described, cells.size()), matchIds(counts.ids, cells));
    const Value& identities = object.slot("active.ident");
    if (const std::optional<Column> all = identities.size == identities.names().size()
                                              ? columnOfVector(freeName(counts.annotations, "ident"), identities)
                                              : std::nullopt) {
        const Column own = rowsOf(*all, matchIds(counts.ids, identities.names()));
        if (std::ranges::none_of(counts.annotations.columns,
                                 [&](const Column& other) { return groupAlike(own, other); }))
            counts.annotations.columns.push_back(own);
    }
    for (const QString& name : object.slot("reductions").names()) {
        const Value& matrix = object.slot("reductions")[name].slot("cell.embeddings");
        const QStringList ids = matrix.slot("dimnames").at(0).texts;
        const std::vector<int> rows = matchIds(counts.ids, ids);
        Axes axes = r::columnsOf(matrix);
        if (axes.empty() || std::ssize(axes.front()) != ids.size() || std::ranges::count(rows, -1) > 0)
            continue;
        for (std::vector<double>& axis : axes)
            axis = rowsOf(Column::ofNumbers({}, axis), rows).numbers;
        addEmbedding(counts, name, std::move(axes));
    }
    r::addImages(object.slot("images"), path, counts, progress);
}

void describeExperiment(const Value& object, const QString& path, Counts& counts, const Progress& progress)
{
    counts.annotations = tableOfList(object.slot("colData").slot("listData"), counts.ids.size());
    const Value& ranges = object.slot("rowRanges");
    setFeatures(counts,
                {.index = counts.symbols,
                 .table = tableOfList((ranges.isNull() ? object : ranges).slot("elementMetadata").slot("listData"),
                                      counts.symbols.size())});
    const Value& internal = object.slot("int_colData").slot("listData");
    const auto axesOf = [&counts](const Value& matrix) {
        return matrix.slot("dim").number() == static_cast<double>(counts.ids.size()) ? r::columnsOf(matrix) : Axes();
    };
    const Value& maps =
        (internal["reducedDims"].isNull() ? object.slot("reducedDims") : internal["reducedDims"]).slot("listData");
    for (const QString& name : maps.names()) {
        if (Axes axes = axesOf(maps[name]); !axes.empty())
            addEmbedding(counts, name, std::move(axes));
    }
    addSamplesAndSections(path, axesOf(internal["spatialCoords"]), counts, progress);
    for (Section& section : counts.sections)
        measureByIds(section, counts.ids[section.observations.front()]);
}

} // namespace

Counts readRCounts(const QString& path, const QString& layer, Progress& progress)
try {
    const r::File file(path,
                       {"scale.data", "graphs", "neighbors", "commands", "tools", "misc", "feature.loadings",
                        "feature.loadings.projected", "jackstraw", "SCTModel.list", "molecules", "polygons", "metadata",
                        "int_metadata"},
                       progress);
    Counts counts;
    const Value& object = *chooseObject(file.object(), path, counts.notes);
    const bool seurat = object.is("Seurat");
    const std::vector<r::Layer> layers = seurat ? r::seuratLayers(object) : r::experimentLayers(object);
    const r::Layer& chosen = chooseLayer(layers, layer, path);
    progress.beginStage(Tr::tr("Reading the counts"), 0.9);
    r::readLayer(chosen, path, counts, progress);
    if (QStringList others = layerNamesOf(layers); others.removeOne(chosen.name) && !others.isEmpty())
        counts.notes
            << Tr::tr("The values were read from %1. The file also has: %2.").arg(chosen.name, others.join(", "));
    (seurat ? describeSeurat : describeExperiment)(object, path, counts, progress);
    return counts;
} catch (const std::invalid_argument&) {
    throw contradictionIn(path);
} catch (const std::bad_alloc&) {
    throw InputError(path,
                     Tr::tr("The data do not fit in this computer's memory. Save a part of them, and open that."));
}

} // namespace tissuary
