#include "core/project/FileReference.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include <QCryptographicHash>

namespace tissuary {
namespace {

/// The hash of a file's size, start and end. Empty if it is not a plain, readable file.
QString fingerprintOf(const QString& path)
{
    constexpr qint64 sampleBytes = 1 << 16;
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    QByteArray sample = QByteArray::number(file.size()) + file.read(sampleBytes);
    file.seek(std::max<qint64>(0, file.size() - sampleBytes));
    sample += file.read(sampleBytes);
    return QString::fromLatin1(QCryptographicHash::hash(sample, QCryptographicHash::Blake2b_160).toHex());
}

} // namespace

FileReference FileReference::to(const QString& path)
{
    FileReference reference{QFileInfo(path).absoluteFilePath(), fingerprintOf(path)};
    if (reference.fingerprint.isEmpty())
        throw InputError(path, Tr::tr("The file cannot be read. Check that it exists and that you may read it."));
    return reference;
}

bool FileReference::matches(const QString& candidate) const
{
    return !fingerprint.isEmpty() && fingerprintOf(candidate) == fingerprint;
}

QJsonObject FileReference::toJson(const QDir& project) const
{
    return {{"path", path}, {"fromProject", project.relativeFilePath(path)}, {"fingerprint", fingerprint}};
}

FileReference FileReference::fromJson(const QJsonObject& json, const QDir& project)
{
    FileReference reference{json["path"].toString(), json["fingerprint"].toString()};
    const QString alongside = QDir::cleanPath(project.absoluteFilePath(json["fromProject"].toString()));
    if (reference.matches(alongside))
        reference.path = alongside;
    return reference;
}

QString FileReference::foundLike(const QString& oldPath, const QString& newPath) const
{
    const QDir folder = QFileInfo(newPath).dir();
    for (const QString& relative : {QFileInfo(oldPath).dir().relativeFilePath(path), QFileInfo(path).fileName()}) {
        if (const QString candidate = QDir::cleanPath(folder.absoluteFilePath(relative)); matches(candidate))
            return candidate;
    }
    return {};
}

} // namespace tissuary
