#include "core/io/OutputFolder.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"

#include "core/io/WholeFile.h"

namespace tissuary {
namespace {

QString stagingTemplate(const QDir& folder)
{
    folder.mkpath(".");
    return folder.filePath(".tissuary-XXXXXX");
}

InputError unwritable(const QString& path)
{
    return {path, Tr::tr("Files cannot be written here. Choose a folder that you may write to.")};
}

} // namespace

OutputFolder::OutputFolder(const QString& path)
    : m_folder(QDir(path).absolutePath()), m_staging(stagingTemplate(m_folder))
{
    if (!m_staging.isValid())
        throw unwritable(path);
}

void OutputFolder::checkWritable(const QString& path)
{
    QFileInfo existing(QDir(path).absolutePath());
    while (!existing.exists() && existing.path() != existing.filePath())
        existing.setFile(existing.path());
    if (!existing.isDir() || !existing.isWritable())
        throw unwritable(path);
}

QString OutputFolder::stage(const QString& name)
{
    const QString path = m_staging.filePath("new/" + name);
    QFileInfo(path).dir().mkpath(".");
    m_staged << name;
    return path;
}

void OutputFolder::write(const QString& name, const QByteArray& content)
{
    writeFile(stage(name), content, m_folder.filePath(name));
}

void OutputFolder::retire(const QString& name)
{
    m_retired << name;
}

void OutputFolder::commit()
{
    std::vector<std::pair<QString, QString>> moves;
    const auto move = [&](const QString& from, const QString& to, const QString& name) {
        if (QFileInfo(to).dir().mkpath(".") && m_folder.rename(from, to)) {
            moves.emplace_back(from, to);
            return;
        }
        for (; !moves.empty(); moves.pop_back()) {
            // Rather leave the hidden folder behind than delete earlier output with it.
            if (!m_folder.rename(moves.back().second, moves.back().first))
                m_staging.setAutoRemove(false);
        }
        throw InputError(m_folder.filePath(name), Tr::tr("The file cannot be replaced. Close it in other programs, or "
                                                         "choose another folder."));
    };
    for (const QString& name : m_retired + m_staged) {
        if (QFileInfo(m_folder, name).isFile())
            move(m_folder.filePath(name), m_staging.filePath("old/" + name), name);
    }
    for (const QString& name : std::as_const(m_staged))
        move(m_staging.filePath("new/" + name), m_folder.filePath(name), name);
}

} // namespace tissuary
