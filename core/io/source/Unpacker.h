#pragma once

#include "core/data/Progress.h"
#include "core/io/source/ArchiveReader.h"

#include <QTemporaryDir>

namespace tissuary {

/// Unpacks into a temporary folder, which goes when the unpacker does. Advances the current stage.
/// Faults are InputErrors.
class Unpacker {
public:
    /// A folder, named after the archive, with its files. Links are left out, and so are folders that wrap all else.
    QString unpack(const QString& archivePath, Progress& progress);
    /// `path`, or an unpacked copy if it is gzipped.
    QString plain(const QString& path, Progress& progress);

    bool holds(const QString& path) const;
    /// `message` with the archives' paths in place of the temporary ones.
    QString forUser(QString message) const;

private:
    /// A new folder for what comes out of `origin`.
    QString makeRoom(const QString& origin);

    std::optional<QTemporaryDir> m_folder;
    UnpackBudget m_budget;
    int m_roomCount = 0;
    std::vector<std::pair<QString, QString>> m_origins; ///< What was made, and from which file.
};

} // namespace tissuary
