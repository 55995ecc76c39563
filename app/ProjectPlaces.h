#pragma once

#include <QDateTime>
#include <QStringList>
#include <vector>

namespace tissuary {

/// A project that the user may want to carry on with.
struct KnownProject {
    QString path;
    QDateTime saved;
    bool unnamed = false; ///< Work that was never saved, and that a crash left behind.
};

/// Unnamed work first, then the recent projects that still exist. Those that are open are not among the unnamed.
std::vector<KnownProject> knownProjects();

/// Puts a project at the head of the recent ones.
void rememberProject(const QString& path);

/// Where to keep work that has no name yet. Only the user can read there.
QString newUnnamedProjectPath();
bool isUnnamedProject(const QString& path);

/// A project's name as the user knows it.
QString projectName(const QString& path);

} // namespace tissuary
