#include "core/io/hdf5/TenxHdf5.h"

#include "core/data/Tr.h"
#include "core/io/arrays/StoredMatrix.h"
#include <QRegularExpression>

namespace tissuary {
namespace {

QString chooseGenome(const ArrayTree& file, const QStringList& genomes, const QString& wanted)
{
    if (wanted.isEmpty() && genomes.size() == 1)
        return genomes.front();
    if (wanted.isEmpty())
        throw file.error(Tr::tr("The file holds several genomes. Choose one of: %1.").arg(genomes.join(", ")));
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (const QString& genome : genomes) {
            if (genome.compare(wanted, sensitivity) == 0)
                return genome;
        }
    }
    throw file.error(Tr::tr("The file has no genome \"%1\". Choose one of: %2.").arg(wanted, genomes.join(", ")));
}

/// With several genomes, Cell Ranger puts each one's name before its genes. Those of the others become another type.
void keepGenome(Counts& counts, const QStringList& genomeOfGene, const QString& wanted, const ArrayTree& file)
{
    QStringList genomes = genomeOfGene;
    genomes.removeDuplicates();
    genomes.removeAll(QString());
    if (genomes.size() < 2 || genomeOfGene.size() != counts.symbols.size() ||
        genomeOfGene.size() != counts.featureIds.size() || genomeOfGene.size() != counts.featureTypes.size()) {
        counts.notes << Tr::tr("The file has one matrix for all its genomes, so the choice of genome is not used.");
        return;
    }
    const QString chosen = chooseGenome(file, genomes, wanted);
    const QRegularExpression prefix(u'^' + QRegularExpression::escape(chosen) + "_+");
    counts.symbols.replaceInStrings(prefix, {});
    counts.featureIds.replaceInStrings(prefix, {});
    for (qsizetype gene = 0; gene < genomeOfGene.size(); ++gene) {
        if (!genomeOfGene[gene].isEmpty() && genomeOfGene[gene] != chosen)
            counts.featureTypes[gene] = genomeOfGene[gene];
    }
}

} // namespace

QStringList tenxGenomes(const ArrayTree& file)
{
    QStringList genomes = file.members("/");
    genomes.removeIf([&](const QString& name) { return !file.contains(name + "/gene_names"); });
    return genomes;
}

Counts readTenxHdf5(const ArrayTree& file, const QString& genome, Progress& progress)
{
    const auto names = [&](const QString& path, std::int64_t limit = mostStoredFeatures) {
        const StoredArray array = file.array(path);
        checkAxisLength(file, array.size(), limit);
        return array.texts([&](double) { progress.throwIfCancelled(); });
    };
    Counts counts;
    QString group = "matrix";
    if (file.contains("matrix/features")) {
        counts.symbols = names("matrix/features/name");
        counts.featureIds = names("matrix/features/id");
        if (file.contains("matrix/features/feature_type"))
            counts.featureTypes = names("matrix/features/feature_type");
        if (!genome.isEmpty())
            keepGenome(counts,
                       file.contains("matrix/features/genome") ? names("matrix/features/genome") : QStringList(),
                       genome, file);
    } else {
        group = chooseGenome(file, tenxGenomes(file), genome);
        counts.symbols = names(group + "/gene_names");
        counts.featureIds = names(group + "/genes");
    }
    counts.ids = names(group + "/barcodes", mostStoredObservations);
    const std::vector<std::int64_t> shape{counts.symbols.size(), counts.ids.size()};
    if (file.contains(group + "/shape") && file.array(group + "/shape").numbers<std::int64_t>() != shape)
        throw file.contradiction();
    counts.matrix = readMatrix(file, {.path = group}, static_cast<int>(shape[1]), static_cast<int>(shape[0]), progress);
    return counts;
}

} // namespace tissuary
