#include "core/io/source/RawPaths.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace tissuary {
namespace {

bool isUtf8(const std::filesystem::path& path)
{
    return QByteArrayView(path.c_str()).isValidUtf8();
}

} // namespace

QString reachablePath(const std::filesystem::path& path)
{
    std::error_code ignored;
    const std::filesystem::path whole = std::filesystem::absolute(path, ignored);
    if (isUtf8(whole))
        return QString::fromStdString(path.string());
    QString reached;
    std::filesystem::path real;
    for (const std::filesystem::path& name : whole.lexically_normal()) {
        real /= name;
        const QString text = isUtf8(name) ? QString::fromStdString(name.string()) : QString::fromLatin1(name.c_str());
        if (!isUtf8(name) && std::filesystem::exists(real, ignored)) {
            reached = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/tissuary/links/" +
                      QString::fromLatin1(QCryptographicHash::hash(real.c_str(), QCryptographicHash::Sha1).toHex());
            QDir().mkpath(reached);
            std::filesystem::create_symlink(real, QDir(reached).filePath(text).toStdString(), ignored);
        }
        reached = QDir(reached).filePath(text);
    }
    return reached;
}

} // namespace tissuary
