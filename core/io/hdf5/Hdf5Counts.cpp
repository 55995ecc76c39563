#include "core/io/hdf5/Hdf5Counts.h"

#include "core/data/Tr.h"
#include "core/io/hdf5/AnnData.h"
#include "core/io/hdf5/Loom.h"
#include "core/io/hdf5/TenxHdf5.h"

#include <new>

namespace tissuary {
namespace {

enum class Format : std::uint8_t { Tenx, AnnData, Loom };

Format formatOf(const Hdf5File& file)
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
    if (file.contains("mod") || file.contains("assays")) {
        throw file.error(Tr::tr("This is a MuData or h5Seurat file, which holds several assays. Save the one with "
                                "the genes as .h5ad."));
    }
    throw file.error(Tr::tr("This HDF5 file holds no count matrix of 10x Genomics, AnnData or loom. Open "
                            "filtered_feature_bc_matrix.h5, an .h5ad or a .loom file."));
}

} // namespace

Counts readHdf5Counts(const QString& path, const OpenOptions& options, Progress& progress)
try {
    const Hdf5File file(path);
    const Format format = formatOf(file);
    if (format == Format::Tenx) {
        if (!options.layer.isEmpty() && options.layer != u"X")
            throw file.error(Tr::tr("A file of 10x Genomics has no layers. Leave the layer out."));
        return readTenxHdf5(file, options.genome, progress);
    }
    const std::vector<Layer> layers = format == Format::Loom ? loomLayers(file) : annDataLayers(file);
    const Layer& layer = chooseLayer(file, layers, options.layer);
    Counts counts = format == Format::Loom ? readLoom(file, layer, progress) : readAnnData(file, layer, progress);
    if (layers.size() > 1)
        counts.notes.prepend(noteOnLayer(layers, layer, classifyValues(*counts.matrix)));
    return counts;
} catch (const std::bad_alloc&) {
    throw InputError(path,
                     Tr::tr("The data do not fit in this computer's memory. Save a part of them, and open that."));
}

std::vector<OpenChoice> hdf5Choices(const QString& path)
{
    const Hdf5File file(path);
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
    return choice.options.size() > 1 ? std::vector{choice} : std::vector<OpenChoice>();
}

} // namespace tissuary
