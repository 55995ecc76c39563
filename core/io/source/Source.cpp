#include "core/io/source/Source.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/io/ByteReader.h"
#include "core/io/hdf5/Hdf5File.h"

#include <QRegularExpression>
#include <map>

namespace tissuary {
namespace {

/// Name filters ignore letter case.
QFileInfoList filesLike(const QDir& folder, const QStringList& patterns)
{
    return folder.entryInfoList(patterns, QDir::Files, QDir::Name);
}

QFileInfoList matrixMarketFiles(const QDir& folder)
{
    return filesLike(folder, {"*.mtx", "*.mtx.gz"});
}

QDir parentOf(const QDir& folder)
{
    return QFileInfo(folder.absolutePath()).dir();
}

bool isMatrixFolder(const QDir& folder)
{
    return folder.dirName().contains("feature_bc_matrix", Qt::CaseInsensitive);
}

/// The file or folder whose name says which sample a matrix is of, and whether it is raw.
QFileInfo namedPart(const QString& matrixPath)
{
    const QFileInfo file(matrixPath);
    return isMatrixFolder(file.dir()) ? QFileInfo(file.absolutePath()) : file;
}

bool isRaw(const QString& matrixPath)
{
    static const QRegularExpression raw("raw_(feature|gene|probe)_bc", QRegularExpression::CaseInsensitiveOption);
    return namedPart(matrixPath).fileName().contains(raw);
}

/// The best matrix in a folder or just below it: filtered before unnamed before raw, and HDF5 before text.
QString matrixIn(const QDir& folder)
{
    QFileInfoList files = filesLike(folder, {"*.h5"}) + matrixMarketFiles(folder);
    for (const QFileInfo& below : folder.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name))
        files += matrixMarketFiles(below.filePath());
    std::map<std::tuple<int, bool, bool>, QStringList> byRank;
    for (const QFileInfo& file : std::as_const(files)) {
        const QString name = namedPart(file.filePath()).fileName().toLower();
        const int kind = name.contains("filtered_") ? 0 : 1 + static_cast<int>(isRaw(file.filePath()));
        // An unpacked copy beside the packed file is the same matrix.
        const bool packedCopy = file.suffix() == "gz" && QFileInfo::exists(file.filePath().chopped(3));
        if (!name.contains("molecule_info") && !packedCopy)
            byRank[{kind, file.dir() != folder, file.suffix().toLower() != "h5"}] << file.filePath();
    }
    if (byRank.empty())
        return {};
    QStringList& best = byRank.begin()->second;
    if (best.size() == 1)
        return best.front();
    for (QString& path : best)
        path = folder.relativeFilePath(path);
    throw InputError(folder.path(),
                     Tr::tr("The folder holds several samples. Open one of their matrices, such as %1 or %2.")
                         .arg(best[0], best[1]));
}

QString matrixOfFolder(const QDir& folder)
{
    std::vector<QDir> places{QDir(folder.filePath("outs")), folder};
    if (folder.dirName().endsWith("spatial", Qt::CaseInsensitive))
        places.push_back(parentOf(folder));
    for (const QDir& place : places) {
        if (const QString matrix = matrixIn(place); !matrix.isEmpty())
            return matrix;
    }
    throw InputError(folder.path(), Tr::tr("The folder holds no count matrix. Choose the Space Ranger folder that has "
                                           "filtered_feature_bc_matrix.h5 in it, or the file of a count table."));
}

void refuseOtherHdf5(const QString& path)
{
    const Hdf5File file(path);
    if (file.contains("barcode_idx") || file.contains("umi")) {
        throw InputError(path, Tr::tr("This file lists molecules and is not a count matrix. Open "
                                      "filtered_feature_bc_matrix.h5 instead."));
    }
    if (file.contains("obs") || file.contains("row_attrs")) {
        throw InputError(path, Tr::tr("This is an AnnData or loom file, which this version cannot read. Export the "
                                      "counts as a CSV table, or open the Space Ranger folder."));
    }
}

Source::Format formatOf(const QString& path)
{
    const QByteArray start = ByteReader(path).read(512);
    if (start.isEmpty())
        throw InputError(path, Tr::tr("The file is empty. Copy or download it again."));
    if (start.startsWith("\x89HDF")) {
        refuseOtherHdf5(path);
        return Source::Format::TenxHdf5;
    }
    if (start.toLower().contains("%matrixmarket"))
        return Source::Format::MatrixMarket;
    if (start.startsWith("PK\x03\x04") || start.mid(257, 5) == "ustar") {
        throw InputError(path, Tr::tr("This is an archive or a workbook. Unpack it and open the folder, or save the "
                                      "sheet as CSV."));
    }
    if (start.startsWith("\x89PNG") || start.startsWith("\xff\xd8\xff") || start.startsWith("II*")) {
        throw InputError(path,
                         Tr::tr("This is an image, with no counts. Open the Space Ranger folder, or a count table "
                                "together with its positions and this image."));
    }
    return Source::Format::Table;
}

/// One of the files that Space Ranger puts in `spatial`, and that GEO lays beside the matrix under its prefix.
QString findSpatial(const QDir& sample, const QString& prefix, const QStringList& patterns)
{
    QStringList prefixed;
    QStringList anyPrefix;
    for (const QString& pattern : patterns) {
        prefixed << prefix + pattern;
        anyPrefix << "*" + pattern;
    }
    for (const QFileInfo& folder : sample.entryInfoList({prefix + "spatial", "spatial"}, QDir::Dirs)) {
        if (const QFileInfoList found = filesLike(folder.filePath(), prefixed + patterns); !found.isEmpty())
            return found.front().filePath();
        // Another prefix could be another sample's, unless the matrix has none.
        if (const QFileInfoList found = filesLike(folder.filePath(), anyPrefix); found.size() == 1 && prefix.isEmpty())
            return found.front().filePath();
    }
    const QFileInfoList found = filesLike(sample, prefixed);
    return found.isEmpty() ? QString() : found.front().filePath();
}

void addSampleFolder(Source& source)
{
    const QFileInfo named = namedPart(source.matrixPath);
    const QDir sample = named.dir();
    QString prefix = samplePrefix(named.filePath());
    source.simulated = sample.exists(simulationLabel);
    source.includesBackground = isRaw(source.matrixPath);
    source.positionsPath = findSpatial(sample, prefix, {"tissue_positions*.?sv*", "tissue_positions*.txt*"});
    source.scaleFactorsPath = findSpatial(sample, prefix, {"scalefactors_json.json*"});
    source.hiresImagePath = findSpatial(sample, prefix, {"tissue_hires_image.*"});
    source.lowresImagePath = findSpatial(sample, prefix, {"tissue_lowres_image.*"});
    if (source.positionsPath.isEmpty() && !findSpatial(sample, prefix, {"tissue_positions.parquet"}).isEmpty()) {
        source.notes << Tr::tr("The positions are in Visium HD's Parquet file, which this version cannot read.");
    } else if (source.positionsPath.isEmpty() && sample.exists("spatial")) {
        source.notes << Tr::tr("The spatial folder has no tissue_positions.csv, so the spots have no positions. Copy "
                               "that file there from Space Ranger's output.");
    }
    static const QRegularExpression joiner("[-_. ]+$");
    source.name = prefix.remove(joiner);
    if (source.name.isEmpty())
        source.name = (sample.dirName() == "outs" ? parentOf(sample) : sample).dirName();
}

} // namespace

QString samplePrefix(const QString& matrixPath)
{
    static const QRegularExpression standard(
        R"(((filtered|raw|cell)_(feature|gene|probe)(_bc)?_matri.*|(matrix)?\.mtx.*|\.h5)$)",
        QRegularExpression::CaseInsensitiveOption);
    return QFileInfo(matrixPath).fileName().remove(standard);
}

QString findCompanion(const QString& matrixPath, const QStringList& names)
{
    const QString prefix = samplePrefix(matrixPath);
    QFileInfoList any;
    for (const QString& name : names)
        any += filesLike(QFileInfo(matrixPath).dir(), {"*" + name + ".?sv*", "*" + name + ".txt*"});
    for (const QFileInfo& file : std::as_const(any)) {
        const auto isNamed = [&](const QString& name) {
            return file.fileName().startsWith(prefix + name, Qt::CaseInsensitive);
        };
        if (std::ranges::any_of(names, isNamed))
            return file.filePath();
    }
    return any.size() == 1 ? any.front().filePath() : QString();
}

Source recognise(const QString& path)
{
    const QFileInfo chosen(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    if (path.isEmpty() || !chosen.exists())
        throw InputError(path, Tr::tr("There is no such file or folder. Check the name."));
    Source source;
    source.matrixPath = chosen.isDir() ? matrixOfFolder(chosen.filePath()) : chosen.filePath();
    source.format = formatOf(source.matrixPath);
    if (source.format != Source::Format::Table) {
        addSampleFolder(source);
    } else if (chosen.isDir() || chosen.suffix() == "h5") {
        throw InputError(source.matrixPath,
                         Tr::tr("The file is not the matrix that its name says it is. Copy or download it again."));
    } else {
        source.name = chosen.baseName();
    }
    return source;
}

} // namespace tissuary
