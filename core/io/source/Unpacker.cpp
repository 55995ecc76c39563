#include "core/io/source/Unpacker.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/io/ByteReader.h"
#include "core/io/source/FileNames.h"

#include "core/io/arrays/ZarrStore.h"
#include <ranges>

namespace tissuary {
namespace {

constexpr qsizetype blockBytes = 1 << 18;
constexpr qsizetype deepestFolders = 32;

InputError unwritable(const QString& origin, const QString& cause)
{
    return {origin, Tr::tr("It cannot be unpacked into the temporary folder (%1). Free some space in %2, or unpack it "
                           "yourself and open what it holds.")
                        .arg(cause, QDir::toNativeSeparators(QDir::tempPath()))};
}

/// Writes the blocks that `nextBlock` gives, up to an empty one.
void copyOut(const QString& origin, const QString& path, const std::function<QByteArray()>& nextBlock)
{
    QFile file(path);
    bool ok = QFileInfo(path).dir().mkpath(".") && file.open(QIODevice::WriteOnly);
    for (QByteArray block = nextBlock(); ok && !block.isEmpty(); block = nextBlock())
        ok = file.write(block) == block.size();
    if (!ok || !file.flush())
        throw unwritable(origin, file.errorString());
}

void checkStaysInside(const QString& name, const QString& archivePath)
{
    const QStringList steps = name.split(u'/');
    if (name.startsWith(u'/') || steps.front().contains(u':') || steps.contains(u"..") ||
        steps.size() > deepestFolders) {
        throw InputError(archivePath, Tr::tr("The entry \"%1\" points outside the archive or lies too deep in it. Ask "
                                             "for an archive of just the sample's folder.")
                                          .arg(name.left(200)));
    }
}

/// The innermost folder that still holds everything.
QString unwrapped(QString folder)
{
    for (;;) {
        const QFileInfoList entries = QDir(folder).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot);
        // The name of a folder of bins is all that gives their size.
        if (entries.size() != 1 || !entries.front().isDir() || binSizeOf(entries.front().fileName()) > 0 ||
            isZarrStore(folder))
            return folder;
        folder = entries.front().filePath();
    }
}

} // namespace

QString Unpacker::makeRoom(const QString& origin)
{
    if (!m_folder)
        m_folder.emplace();
    const QString room = m_folder->filePath(QString::number(++m_roomCount));
    if (!m_folder->isValid() || !QDir(room).mkpath("."))
        throw unwritable(origin, m_folder->errorString());
    return room;
}

QString Unpacker::unpack(const QString& archivePath, Progress& progress)
{
    if (!holds(archivePath))
        m_budget = UnpackBudget::of(archivePath);
    ArchiveReader archive(archivePath, m_budget);
    const QString staging = makeRoom(archivePath);
    while (archive.next()) {
        progress.throwIfCancelled();
        checkStaysInside(archive.name(), archivePath);
        if (!archive.isFile() || archive.name().contains(u"__MACOSX/"))
            continue;
        copyOut(archivePath, staging + '/' + archive.name(), [&] {
            progress.advance(archive.fraction());
            QByteArray block(blockBytes, Qt::Uninitialized);
            block.truncate(archive.read(block.data(), block.size()));
            return block;
        });
    }
    const QString folder = makeRoom(archivePath) + '/' + stemOf(archivePath);
    if (!QDir().rename(unwrapped(staging), folder))
        throw unwritable(archivePath, Tr::tr("a folder cannot be renamed"));
    m_origins.emplace_back(folder, archivePath);
    return folder;
}

QString Unpacker::plain(const QString& path, Progress& progress)
{
    if (path.isEmpty())
        return path;
    ByteReader bytes(path);
    if (!bytes.isPacked())
        return path;
    const QString copy = makeRoom(path) + '/' + QFileInfo(path).fileName();
    copyOut(path, copy, [&] {
        progress.advance(bytes.fraction());
        return bytes.read(blockBytes);
    });
    m_origins.emplace_back(copy, path);
    return copy;
}

bool Unpacker::holds(const QString& path) const
{
    return m_folder && m_folder->isValid() && path.startsWith(m_folder->path() + '/');
}

QString Unpacker::forUser(QString message) const
{
    for (const auto& [made, origin] : std::views::reverse(m_origins))
        message.replace(QDir::toNativeSeparators(made), QDir::toNativeSeparators(origin));
    return message;
}

} // namespace tissuary
