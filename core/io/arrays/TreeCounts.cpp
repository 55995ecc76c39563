#include "core/io/arrays/TreeCounts.h"

#include "core/data/Tr.h"
#include "core/io/anndata/AnnData.h"
#include "core/io/hdf5/Loom.h"
#include "core/io/hdf5/TenxHdf5.h"

#include "core/data/Columns.h"
#include "core/io/anndata/Sections.h"
#include "core/io/anndata/SpatialData.h"
#include "core/io/arrays/ZarrStore.h"
#include "core/io/hdf5/Hdf5File.h"
#include "core/io/tables/Ids.h"
#include <QRegularExpression>
#include <new>

namespace tissuary {
namespace {

enum class Format : std::uint8_t { Tenx, AnnData, Loom };

Format formatOf(const ArrayTree& file)
{
    if (file.contains("obs") && file.contains("var"))
        return Format::AnnData;
    if (file.isArray("matrix") && file.contains("row_attrs"))
        return Format::Loom;
    if (file.contains("umi") && (file.contains("barcode_idx") || file.contains("barcode"))) {
        throw file.error(Tr::tr("This is molecule_info.h5, which lists single molecules and is not a count matrix. "
                                "Open filtered_feature_bc_matrix.h5 from the same folder."));
    }
    if (file.contains("matrix/features") || !tenxGenomes(file).isEmpty())
        return Format::Tenx;
    if (file.contains("assays"))
        throw file.error(
            Tr::tr("This is an h5Seurat file. Open the .rds file of the same object, or save it as .h5ad."));
    if (QFileInfo(file.path()).isDir())
        throw file.error(Tr::tr("This Zarr store holds no AnnData, and so no counts. Open one that has a table."));
    throw file.error(Tr::tr("This HDF5 file holds no count matrix of 10x Genomics, AnnData or loom. Open "
                            "filtered_feature_bc_matrix.h5, an .h5ad or a .loom file."));
}

std::unique_ptr<const ArrayTree> openTree(const QString& path)
{
    if (QFileInfo(path).isDir())
        return std::make_unique<ZarrStore>(path);
    return std::make_unique<Hdf5File>(path);
}

QString nameOf(const QString& part)
{
    return part.section(u'/', 1);
}

/// The groups of MuData's modalities or of SpatialData's tables, that of the genes first.
QStringList partsOf(const ArrayTree& file)
{
    static const QRegularExpression ofGenes("rna|gex|gene|^table$|_008um", QRegularExpression::CaseInsensitiveOption);
    QStringList parts;
    for (const QString& group : QStringList{"mod", "tables", "table"}) {
        for (const QString& name : file.members(group))
            parts << group + u'/' + name;
    }
    std::ranges::stable_partition(parts, [](const QString& part) { return nameOf(part).contains(ofGenes); });
    return parts;
}

struct Part {
    QString group; ///< Empty in a file that has no parts.
    QString layer;
};

/// `wanted` is a part, a layer of the first part, or both with a slash between them.
Part choosePart(const ArrayTree& file, const QString& wanted)
{
    const QStringList parts = partsOf(file);
    for (const QString& part : parts) {
        if (nameOf(part).compare(wanted.section(u'/', 0, 0), Qt::CaseInsensitive) == 0)
            return {part, wanted.section(u'/', 1)};
    }
    if (parts.size() > 1 && !wanted.isEmpty() && !wanted.contains(u'/') &&
        std::ranges::none_of(annDataLayers(Subtree(file, parts.front())),
                             [&](const Layer& layer) { return layer.name.endsWith(wanted, Qt::CaseInsensitive); }))
        throw file.error(
            Tr::tr("The file has no layer \"%1\". Choose one of: %2.")
                .arg(wanted, QStringList(parts).replaceInStrings(QRegularExpression("^[^/]*/"), {}).join(", ")));
    return {parts.value(0), wanted};
}

void addOptionsOf(const ArrayTree& part, const QString& name, OpenChoice& choice)
{
    const std::vector<Layer> layers = annDataLayers(part);
    if (layers.size() == 1)
        choice.options.push_back({.value = name, .label = name});
    for (const OpenChoice::Option& option :
         layers.empty() ? std::vector<OpenChoice::Option>() : layerChoice(part, layers).options)
        choice.options.push_back({.value = name + u'/' + option.value, .label = name + u'/' + option.label});
}

/// MuData keeps what holds for all modalities at its top, beside copies of their own columns.
void addSharedColumns(const ArrayTree& file, Counts& counts, const Progress& progress)
{
    if (!file.contains("obs"))
        return;
    QStringList skipped;
    const Frame shared = readFrame(file, "obs", mostStoredObservations, skipped, progress);
    const std::vector<int> rows = matchIds(counts.ids, shared.index);
    for (const Column& column : shared.table.columns) {
        if (!column.name.contains(u':') && counts.annotations.find(column.name) == nullptr)
            counts.annotations.columns.push_back(rowsOf(column, rows));
    }
    for (const QString& key : std::ranges::count(rows, -1) == 0 ? file.members("obsm") : QStringList()) {
        Axes axes = file.isArray("obsm/" + key) && key != u"spatial"
                        ? axesOf(file.array("obsm/" + key), shared.index.size(), progress)
                        : Axes();
        for (std::vector<double>& axis : axes)
            axis = rowsOf(Column::ofNumbers({}, axis), rows).numbers;
        if (!axes.empty())
            addEmbedding(counts, key, std::move(axes));
    }
    if (counts.sampleColumn.isEmpty() && counts.sections.empty())
        addSamplesAndSections(file, {}, counts, progress);
}

} // namespace

Counts readTreeCounts(const QString& path, const OpenOptions& options, Progress& progress)
try {
    const std::unique_ptr<const ArrayTree> whole = openTree(path);
    const Part part = choosePart(*whole, options.layer);
    const Subtree file(*whole, part.group);
    const Format format = formatOf(file);
    if (format == Format::Tenx) {
        if (!options.layer.isEmpty() && options.layer != u"X")
            throw file.error(Tr::tr("A file of 10x Genomics has no layers. Leave the layer out."));
        return readTenxHdf5(file, options.genome, progress);
    }
    const std::vector<Layer> layers = format == Format::Loom ? loomLayers(file) : annDataLayers(file);
    const Layer& layer = chooseLayer(file, layers, part.layer);
    Counts counts = format == Format::Loom ? readLoom(file, layer, progress) : readAnnData(file, layer, progress);
    if (layers.size() > 1)
        counts.notes.prepend(noteOnLayer(layers, layer, classifyValues(*counts.matrix)));
    if (QStringList others = partsOf(*whole); others.removeOne(part.group) && !others.isEmpty())
        counts.notes.prepend(
            Tr::tr("The values were read from %1. The file also has: %2.")
                .arg(nameOf(part.group), others.replaceInStrings(QRegularExpression("^[^/]*/"), {}).join(", ")));
    if (part.group.startsWith(u"mod/"))
        addSharedColumns(*whole, counts, progress);
    if (const auto* store = dynamic_cast<const ZarrStore*>(whole.get());
        store != nullptr && part.group.startsWith(u"table"))
        addSpatialElements(*store, part.group, counts, progress);
    return counts;
} catch (const std::bad_alloc&) {
    throw InputError(path,
                     Tr::tr("The data do not fit in this computer's memory. Save a part of them, and open that."));
}

std::vector<OpenChoice> treeChoices(const QString& path)
{
    const std::unique_ptr<const ArrayTree> whole = openTree(path);
    const Subtree file(*whole, choosePart(*whole, {}).group);
    const Format format = formatOf(file);
    OpenChoice choice;
    if (format == Format::Tenx) {
        choice.setting = &OpenOptions::genome;
        choice.label = Tr::tr("Genome");
        choice.help = Tr::tr("The reads were counted against several genomes. One is opened at a time.");
        choice.worthAsking = true;
        for (const QString& genome : tenxGenomes(file))
            choice.options.push_back({.value = genome, .label = genome});
    } else {
        choice = layerChoice(file, format == Format::Loom ? loomLayers(file) : annDataLayers(file));
    }
    if (const QStringList parts = partsOf(*whole); parts.size() > 1) {
        choice.options.clear();
        for (const QString& group : parts)
            addOptionsOf(Subtree(*whole, group), nameOf(group), choice);
    }
    return choice.options.size() > 1 ? std::vector{choice} : std::vector<OpenChoice>();
}

} // namespace tissuary
