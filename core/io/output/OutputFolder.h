#pragma once

#include "core/io/output/OutputGuard.h"
#include <QLockFile>
#include <QTemporaryDir>

namespace tissuary {

/// Writes several files into a folder, all or none: they wait in a hidden folder inside it until `commit`. It replaces
/// only what an OutputGuard allows. Faults are InputErrors.
class OutputFolder {
public:
    /// Creates the folder if need be, and clears away what killed programs have left waiting in it.
    explicit OutputFolder(const QString& path, const QStringList& inputs = {});

    /// Where `name`, which may lie in a subfolder, will be.
    QString pathOf(const QString& name) const { return m_folder.filePath(name); }
    /// Where to write the file that is to become `name`.
    QString stage(const QString& name);
    void write(const QString& name, const QByteArray& content);
    /// Has `commit` remove a file of an earlier run, if it may be replaced.
    void retire(const QString& name);
    /// Puts the files in place. If one fails, the earlier ones are put back.
    void commit();

private:
    OutputGuard m_guard;
    QDir m_folder;
    QTemporaryDir m_staging;
    QLockFile m_lock; ///< Shows that the hidden folder is in use.
    QStringList m_staged;
    QStringList m_retired;
};

/// Writes one file likewise.
void writeFile(const QString& path, const QByteArray& content);

} // namespace tissuary
