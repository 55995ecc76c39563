#pragma once

#include <QDir>
#include <QJsonObject>

namespace tissuary {

/// A file too large to copy into a project, such as a scan. It is known by its content, so that a project can
/// neither mistake another file for it nor be made to open one that its author never had.
struct FileReference {
    QString path; ///< Where it was last seen.
    QString fingerprint;

    /// Throws InputError if the file cannot be read.
    static FileReference to(const QString& path);
    /// Whether the file at `candidate` is this one.
    bool matches(const QString& candidate) const;

    QJsonObject toJson(const QDir& project) const;
    /// The path is the file's new one if it has moved along with the project.
    static FileReference fromJson(const QJsonObject& json, const QDir& project);

    /// Where this file is likely to be, given that another has moved from `oldPath` to `newPath`. Empty if it is not
    /// there.
    QString foundLike(const QString& oldPath, const QString& newPath) const;
};

} // namespace tissuary
