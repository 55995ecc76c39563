#include "core/io/output/OutputFolder.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include <QDateTime>
#include <QSaveFile>
#include <filesystem>

namespace tissuary {
namespace {

constexpr QLatin1StringView lockName("lock");

bool isAbandoned(const QFileInfo& staging)
{
    const QDir folder(staging.filePath());
    QStringList others = folder.entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    others.removeIf([](const QString& name) { return name == lockName || name == "new" || name == "old"; });
    // One that stopped half way through its commit holds the only copy of earlier output.
    const bool halfDone = folder.exists("old") && !QDir(folder.filePath("new")).isEmpty(QDir::Files);
    // A folder is made a moment before its lock.
    const bool justMade = !folder.exists(lockName) && staging.lastModified().secsTo(QDateTime::currentDateTime()) < 60;
    if (!others.isEmpty() || halfDone || justMade)
        return false;
    QLockFile lock(folder.filePath(lockName));
    lock.setStaleLockTime(0);
    return lock.tryLock();
}

QString stagingTemplate(const QDir& folder)
{
    folder.mkpath(".");
    for (const QFileInfo& staging :
         folder.entryInfoList({".tissuary-??????"}, QDir::Dirs | QDir::Hidden | QDir::NoSymLinks)) {
        if (isAbandoned(staging))
            QDir(staging.filePath()).removeRecursively();
    }
    return folder.filePath(".tissuary-XXXXXX");
}

/// Unlike Qt's renaming, this takes the place of a file in one step.
bool moveFile(const QString& from, const QString& to)
{
    QFileInfo(to).dir().mkpath(".");
    std::error_code failure;
    std::filesystem::rename(QFileInfo(from).filesystemFilePath(), QFileInfo(to).filesystemFilePath(), failure);
    return !failure;
}

} // namespace

OutputFolder::OutputFolder(const QString& path, const QStringList& inputs)
    : m_guard(path, inputs), m_folder(QDir(path).absolutePath()), m_staging(stagingTemplate(m_folder)),
      m_lock(m_staging.isValid() ? m_staging.filePath(lockName) : QString())
{
    if (!m_staging.isValid())
        throw InputError(path, Tr::tr("Files cannot be written here. Choose a folder that you may write to."));
    // If the disk has no room even for this, the first file will say so.
    m_lock.tryLock();
}

QString OutputFolder::stage(const QString& name)
{
    m_guard.check(name);
    const QString path = m_staging.filePath("new/" + name);
    QFileInfo(path).dir().mkpath(".");
    m_staged << name;
    return path;
}

void OutputFolder::write(const QString& name, const QByteArray& content)
{
    QSaveFile file(stage(name));
    // Qt's commit does not notice that its last write failed.
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.flush() || !file.commit())
        throw InputError(pathOf(name),
                         Tr::tr("The file cannot be written (%1). Free some space, or choose another folder.")
                             .arg(file.errorString()));
}

void OutputFolder::retire(const QString& name)
{
    m_retired << name;
}

void OutputFolder::commit()
{
    // Files may have been edited or added while the new ones were written.
    for (const QString& name : std::as_const(m_staged))
        m_guard.check(name);
    m_retired.removeIf(
        [&](const QString& name) { return m_staged.contains(name) || !m_guard.objectionTo(name).isEmpty(); });
    for (const QString& name : std::as_const(m_staged)) {
        const QString staged = m_staging.filePath("new/" + name);
        m_guard.record(name, staged);
        if (const QFileInfo earlier(pathOf(name)); earlier.isFile())
            QFile::setPermissions(staged, earlier.permissions());
    }
    std::vector<std::pair<QString, QString>> moves;
    const auto move = [&](const QString& from, const QString& to, const QString& name) {
        if (moveFile(from, to)) {
            moves.emplace_back(from, to);
            return;
        }
        for (; !moves.empty(); moves.pop_back()) {
            // Rather leave the hidden folder behind than delete earlier output with it.
            if (!moveFile(moves.back().second, moves.back().first))
                m_staging.setAutoRemove(false);
        }
        throw InputError(pathOf(name), Tr::tr("The file cannot be replaced. Close it in other programs, or "
                                              "choose another folder."));
    };
    // A single file needs no way back.
    const QStringList touched = m_retired + m_staged;
    for (const QString& name : touched) {
        if (touched.size() > 1 && QFileInfo(m_folder, name).isFile())
            move(pathOf(name), m_staging.filePath("old/" + name), name);
    }
    for (const QString& name : std::as_const(m_staged))
        move(m_staging.filePath("new/" + name), pathOf(name), name);
}

void writeFile(const QString& path, const QByteArray& content)
{
    const QFileInfo file(path);
    OutputFolder output(file.path());
    output.write(file.fileName(), content);
    output.commit();
}

} // namespace tissuary
