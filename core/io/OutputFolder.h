#pragma once

#include <QDir>
#include <QTemporaryDir>

namespace tissuary {

/// Writes several files into a folder, all or none: they wait in a hidden folder inside it until `commit`.
/// Faults are InputErrors.
class OutputFolder {
public:
    /// Creates the folder if need be.
    explicit OutputFolder(const QString& path);

    /// Throws if the folder could not be made or written to, so that a long job need not find out at its end.
    static void checkWritable(const QString& path);

    /// Where to write the file that is to become `name`, which may lie in a subfolder.
    QString stage(const QString& name);
    void write(const QString& name, const QByteArray& content);
    /// Has `commit` remove a file of an earlier run, unless a new one takes its place.
    void retire(const QString& name);
    /// Puts the files in place. If one fails, the earlier ones are put back.
    void commit();

private:
    QDir m_folder;
    QTemporaryDir m_staging;
    QStringList m_staged;
    QStringList m_retired;
};

} // namespace tissuary
