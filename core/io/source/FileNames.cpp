#include "core/io/source/FileNames.h"

#include "core/io/source/RawPaths.h"

#include <QRegularExpression>
#include <algorithm>

namespace tissuary {
namespace {

constexpr QLatin1StringView standardName(R"((filtered|raw|cell)_(feature|gene|probe)(_bc|_cell)?_matri)");

QString prefixOfName(const QString& path)
{
    static const QRegularExpression standard =
        anyCase("[-_. ]*(" + standardName +
                R"(.*|(?<![a-z])((filtered|raw)[-_. ]?)?(counts?[-_. ]?)?(matrix|mtx|MappedDGEForR)?)$)");
    return stemOf(path).remove(standard);
}

/// The words of a name that could tell samples apart.
QStringList tellingWords(const QString& path)
{
    static const QRegularExpression between("[-_. ]+");
    static const QRegularExpression common("matrix|barcodes|features|genes");
    return stemOf(path).toLower().remove(common).split(between, Qt::SkipEmptyParts);
}

bool isSubsequence(const QStringList& few, const QStringList& many)
{
    qsizetype at = -1;
    return std::ranges::all_of(few, [&](const QString& word) {
        at = many.indexOf(word, at + 1);
        return at >= 0;
    });
}

} // namespace

QRegularExpression anyCase(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

bool isNamed(const QString& name, const QString& pattern)
{
    return anyCase(QRegularExpression::anchoredPattern(pattern)).match(name).hasMatch();
}

QStringList entriesLike(const QDir& folder, const QString& pattern, QDir::Filters filters)
{
    QStringList found = folder.entryList(filters | QDir::NoDotAndDotDot, QDir::Name)
                            .filter(anyCase(QRegularExpression::anchoredPattern(pattern)));
    for (QString& name : found)
        name = folder.filePath(name);
    // Qt passes over the names that are not UTF-8.
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder.filesystemPath(), ignored)) {
        if (const QByteArray name(entry.path().filename().c_str());
            !name.isValidUtf8() && isNamed(QString::fromLatin1(name), pattern) &&
            filters.testFlag(entry.is_directory(ignored) ? QDir::Dirs : QDir::Files))
            found << reachablePath(entry.path());
    }
    return found;
}

QDir parentOf(const QDir& folder)
{
    return QFileInfo(folder.absolutePath()).dir();
}

QString stemOf(const QString& path)
{
    static const QRegularExpression extensions = anyCase(
        R"((?<=[^.])(\.(gz|bz2|xz|tar|tgz|zip|[ct]sv|txt|tab|xlsx|mtx|h5|hdf5|h5ad|h5mu|loom|zarr|rds|rda|rdata))+$)");
    return QFileInfo(path).fileName().remove(extensions);
}

bool hasMatrixName(const QString& path)
{
    static const QRegularExpression standard = anyCase(standardName + "|^(filtered|raw)$");
    return QFileInfo(path).fileName().contains(standard);
}

int binSizeOf(const QString& folderName)
{
    static const QRegularExpression bins = anyCase(R"(^square_(\d+)um$)");
    return bins.match(folderName).captured(1).toInt();
}

QString namedPart(const QString& matrixPath)
{
    if (!matrixPath.section(u'/', -1).contains(u".mtx", Qt::CaseInsensitive))
        return matrixPath;
    QString folder = QFileInfo(matrixPath).path();
    if (hasMatrixName(folder))
        return folder;
    // Before version 3, Cell Ranger put a folder for each genome in between.
    const QString above = QFileInfo(folder).path();
    return QFileInfo(above).fileName().contains(u"gene_bc_matrices") ? above : matrixPath;
}

QString samplePrefix(const QString& matrixPath)
{
    const QString own = prefixOfName(matrixPath);
    const QString prefix = own.isEmpty() ? prefixOfName(namedPart(matrixPath)) : own;
    // Cell Ranger multi calls every sample so.
    return prefix == u"sample" && matrixPath.contains(u"/per_sample_outs/") ? QString() : prefix;
}

bool isRawMatrix(const QString& matrixPath)
{
    static const QRegularExpression raw = anyCase("(?<![a-z])raw(_(feature|gene|probe)_bc|[-_. ]matrix$|$)");
    return stemOf(namedPart(matrixPath)).contains(raw);
}

QString sampleNameOfFolder(const QDir& folder)
{
    const QString name = folder.dirName();
    const QString own = hasMatrixName(name) ? prefixOfName(name) : name;
    const bool generic = own.isEmpty() || binSizeOf(name) > 0 ||
                         isNamed(name, "((binned|segmented)_outputs|(per_sample_)?outs|spatial)") ||
                         isNamed(folder.absolutePath(), R"(.*(outs/(.*/)?count|Solo\.out/Gene[^/]*))");
    return generic && !folder.isRoot() ? sampleNameOfFolder(parentOf(folder)) : own;
}

QString sampleNameOfTable(const QString& path)
{
    static const QRegularExpression role =
        anyCase(R"([-_.]?(ReadsPerGene\.out|quant(\.genes)?\.sf|genes\.results)$|^abundance$)");
    const QString own = stemOf(path).remove(role);
    return own.isEmpty() ? sampleNameOfFolder(QFileInfo(path).absoluteDir()) : own;
}

QString findCompanion(const QString& matrixPath, const QStringList& names)
{
    const QStringList words = tellingWords(matrixPath);
    QStringList lists = entriesLike(QFileInfo(matrixPath).dir(), ".*(" + names.join(u'|') + ").*" + tableEnding);
    lists.removeIf([](const QString& list) { return list.endsWith(u".gz") && QFileInfo::exists(list.chopped(3)); });
    // kallisto's cells_x_genes.barcodes.txt is no list of genes: the last such word in a name says what it lists.
    static const QRegularExpression lastRole = anyCase(".*(barcodes|features|genes)");
    lists.removeIf([&names](const QString& list) {
        const QString role = lastRole.match(QFileInfo(list).fileName()).captured(1).toLower();
        return !role.isEmpty() && (role == u"barcodes") != names.contains("barcodes");
    });
    QString best = lists.size() == 1 ? lists.front() : QString();
    qsizetype mostWords = -1;
    for (const QString& list : std::as_const(lists)) {
        if (const QStringList own = tellingWords(list); own.size() > mostWords && isSubsequence(own, words)) {
            best = list;
            mostWords = own.size();
        }
    }
    return best;
}

} // namespace tissuary
