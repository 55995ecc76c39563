#include "app/ProjectPlaces.h"

#include "core/data/Tr.h"
#include "core/project/Manifest.h"
#include "core/project/ProjectFolder.h"
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>

namespace tissuary {
namespace {

constexpr int mostRecent = 6;

QDir unnamedFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/unsaved";
}

} // namespace

std::vector<KnownProject> knownProjects()
{
    std::vector<KnownProject> known;
    const auto add = [&](const QString& path, bool unnamed) {
        if (const QFileInfo manifest(QDir(path), Manifest::fileName);
            manifest.exists() && !(unnamed && ProjectFolder::isInUse(path)))
            known.push_back({path, manifest.lastModified(), unnamed});
    };
    for (const QFileInfo& folder : unnamedFolder().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time))
        add(folder.filePath(), true);
    for (const QString& path : QSettings().value("recentProjects").toStringList())
        add(path, false);
    return known;
}

void rememberProject(const QString& path)
{
    QSettings settings;
    QStringList recent = QStringList{path} + settings.value("recentProjects").toStringList();
    recent.removeDuplicates();
    settings.setValue("recentProjects", recent.mid(0, mostRecent));
}

QString newUnnamedProjectPath()
{
    const QDir folder = unnamedFolder();
    folder.mkpath(".");
    QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return folder.filePath(QUuid::createUuid().toString(QUuid::Id128) + ProjectFolder::suffix);
}

bool isUnnamedProject(const QString& path)
{
    return QFileInfo(path).absolutePath() == unnamedFolder().absolutePath();
}

QString projectName(const QString& path)
{
    if (isUnnamedProject(path))
        return Tr::tr("Recovered work that was never saved");
    const QString name = QDir(path).dirName();
    return name.endsWith(ProjectFolder::suffix) ? name.chopped(ProjectFolder::suffix.size()) : name;
}

} // namespace tissuary
