#include "core/io/hdf5/TenxHdf5.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/io/hdf5/Hdf5File.h"

namespace tissuary {
namespace {

/// Before version 3, Cell Ranger wrote a group for each genome.
QString onlyGenome(const Hdf5File& file, const QString& path)
{
    QStringList genomes = file.members("/");
    genomes.removeIf([&](const QString& name) { return !file.contains(name + "/gene_names"); });
    if (genomes.size() == 1)
        return genomes.front();
    if (genomes.isEmpty()) {
        throw InputError(path, Tr::tr("This HDF5 file holds no 10x Genomics count matrix. Open "
                                      "filtered_feature_bc_matrix.h5, or the folder that holds it."));
    }
    throw InputError(path, Tr::tr("The file holds several genomes (%1). Open the Matrix Market folder of one of them.")
                               .arg(genomes.join(", ")));
}

} // namespace

Counts readTenxHdf5(const QString& path, Progress& progress)
{
    const Hdf5File file(path);
    Counts counts;
    QString group = "matrix";
    if (file.contains("matrix/features")) {
        counts.symbols = file.readTexts("matrix/features/name");
        counts.featureIds = file.readTexts("matrix/features/id");
        if (file.contains("matrix/features/feature_type"))
            counts.featureTypes = file.readTexts("matrix/features/feature_type");
    } else {
        group = onlyGenome(file, path);
        counts.symbols = file.readTexts(group + "/gene_names");
        counts.featureIds = file.readTexts(group + "/genes");
    }
    counts.ids = file.readTexts(group + "/barcodes");
    counts.rows.featureCount = static_cast<int>(counts.symbols.size());
    counts.rows.offsets = file.readNumbers<std::int64_t>(group + "/indptr");
    counts.rows.features =
        file.readNumbers<std::int32_t>(group + "/indices", [&](double done) { progress.advance(done / 2); });
    counts.rows.values =
        file.readNumbers<float>(group + "/data", [&](double done) { progress.advance((1 + done) / 2); });
    return counts;
}

} // namespace tissuary
