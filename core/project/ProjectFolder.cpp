#include "core/project/ProjectFolder.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/io/output/OutputGuard.h"
#include "core/project/Manifest.h"
#include <QCoreApplication>
#include <algorithm>

namespace tissuary {
namespace {

constexpr QLatin1StringView storeName("store");
constexpr QLatin1StringView lockName("project.lock");

/// Whether a project may be created there. What an interrupted first save has left does not count.
bool isVacant(const QDir& folder)
{
    if (!QFileInfo::exists(folder.path()))
        return true;
    QStringList names = folder.entryList(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::System);
    names.removeIf([](const QString& name) { return name == lockName || name.startsWith(Manifest::fileName + u'.'); });
    return folder.exists() && names.isEmpty();
}

InputError unwritable(const QString& path)
{
    return {path, Tr::tr("A project cannot be saved here. Choose a folder that you may write to.")};
}

} // namespace

ProjectFolder::ProjectFolder(const QString& path, Mode mode)
    : m_folder(QDir(path).absolutePath()), m_lock(m_folder.filePath(lockName)), m_store(m_folder.filePath(storeName))
{
    if (mode == Mode::Open) {
        // First, so that nothing is written into a project that is refused.
        Manifest::read(m_folder);
        if (QFileInfo(m_folder, storeName).isSymLink())
            throw InputError(m_folder.filePath(storeName), Tr::tr("This is a link, and a project may not reach outside "
                                                                  "its folder. Put the folder itself in its place."));
        lock();
        return;
    }
    if (!isVacant(m_folder))
        throw InputError(path,
                         Tr::tr("Something of this name exists already, and is not replaced. Choose another name."));
    if (!m_folder.mkpath("."))
        throw unwritable(path);
    lock();
    if (!m_obstacle.isEmpty())
        throw InputError(path, m_obstacle);
    Manifest().write(m_folder);
}

QString ProjectFolder::at(const QString& path)
{
    const QFileInfo info(QDir::cleanPath(path));
    if (info.isFile())
        return info.fileName() == Manifest::fileName ? info.absolutePath() : QString();
    const bool named = info.fileName().endsWith(suffix, Qt::CaseInsensitive);
    const QDir folder(info.absoluteFilePath());
    const bool filled = folder.exists(Manifest::fileName) && folder.exists(storeName);
    return named || filled ? folder.path() : QString();
}

bool ProjectFolder::isInUse(const QString& path)
{
    QLockFile lock(QDir(path).filePath(lockName));
    lock.setStaleLockTime(0);
    return !lock.tryLock();
}

void ProjectFolder::lock()
{
    // A lock is stale only when the process that took it has gone.
    m_lock.setStaleLockTime(0);
    if (m_lock.tryLock())
        return;
    QString host;
    if (m_lock.error() == QLockFile::LockFailedError) {
        m_lock.getLockInfo(nullptr, &host, nullptr);
        m_obstacle = Tr::tr("The project is open in another Tissuary, on the computer \"%1\". Close it there. If it is "
                            "not open, delete the file project.lock in its folder.")
                         .arg(host.left(80));
    } else {
        m_obstacle = Tr::tr("The project's folder cannot be written to. Copy it to a folder of your own.");
    }
}

ProjectContent ProjectFolder::load(Progress& progress)
{
    const Manifest manifest = Manifest::read(m_folder);
    ProjectContent content{{}, manifest.state};
    for (const Manifest::StoredData& stored : manifest.data) {
        progress.beginStage(Tr::tr("Reading the project"),
                            static_cast<double>(content.data.size() + 1) / static_cast<double>(manifest.data.size()));
        ProjectContent::SavedData data{.dataset = m_store.dataset(stored.packs, progress), .state = stored.state};
        for (const Manifest::StoredResult& result : stored.results)
            data.results.push_back({m_store.result(result.pack, data.dataset->observationCount()), result.state});
        for (const QString& key : stored.references.keys())
            data.references[key] = FileReference::fromJson(stored.references[key].toObject(), m_folder);
        content.data.push_back(std::move(data));
    }
    return content;
}

bool ProjectFolder::holdsLock() const
{
    qint64 holder = 0;
    return m_obstacle.isEmpty() && m_lock.getLockInfo(&holder, nullptr, nullptr) &&
           holder == QCoreApplication::applicationPid();
}

void ProjectFolder::checkLock() const
{
    if (!m_obstacle.isEmpty())
        throw InputError(path(), m_obstacle);
    if (!holdsLock())
        throw InputError(path(),
                         Tr::tr("The project has been moved, renamed or unlocked while it was open, so changes are "
                                "not saved in it. Put it back, or choose File > Save project as."));
}

void ProjectFolder::beginSaving()
{
    checkLock();
    if (!m_folder.mkpath(storeName))
        throw unwritable(path());
}

void ProjectFolder::commit(const Manifest& manifest)
{
    checkLock();
    manifest.write(m_folder);
    m_store.keepOnly(manifest.packs());
}

void ProjectFolder::save(const ProjectContent& content, Progress& progress)
{
    beginSaving();
    Manifest manifest{{}, content.state};
    for (const ProjectContent::SavedData& data : content.data) {
        progress.beginStage(Tr::tr("Writing the project"),
                            static_cast<double>(manifest.data.size() + 1) / static_cast<double>(content.data.size()));
        Manifest::StoredData stored{m_store.put(data.dataset, progress), {}, {}, data.state};
        for (const ProjectContent::SavedResult& result : data.results)
            stored.results.push_back({m_store.put(result.result), result.state});
        for (auto reference = data.references.begin(); reference != data.references.end(); ++reference)
            stored.references[reference.key()] = reference->toJson(m_folder);
        manifest.data.push_back(std::move(stored));
    }
    commit(manifest);
}

void ProjectFolder::add(const DatasetPtr& dataset, const ResultPtr& result, Progress& progress)
{
    beginSaving();
    progress.beginStage(Tr::tr("Writing the project"), 1);
    Manifest manifest = Manifest::read(m_folder);
    const DatasetPacks packs = m_store.put(dataset, progress);
    auto same = std::ranges::find_if(manifest.data, [&](const Manifest::StoredData& data) {
        return data.packs.dataset == packs.dataset && data.packs.matrix == packs.matrix;
    });
    if (same == manifest.data.end())
        same = manifest.data.insert(same, {packs, {}, {}, {}});
    if (result)
        same->results.push_back({m_store.put(result), {}});
    commit(manifest);
}

void ProjectFolder::discard()
{
    if (!holdsLock())
        return;
    // Without this it is no longer a project, however far the rest gets.
    m_folder.remove(Manifest::fileName);
    m_lock.unlock();
    m_folder.removeRecursively();
}

void checkProjectWritable(const QString& path)
{
    const QDir folder(QDir(path).absolutePath());
    if (!isVacant(folder)) {
        if (const ProjectFolder project(path, ProjectFolder::Mode::Open); !project.obstacle().isEmpty())
            throw InputError(path, project.obstacle());
        return;
    }
    checkOutput(folder.filePath(Manifest::fileName));
}

void addToProject(const QString& path, const DatasetPtr& dataset, const ResultPtr& result, Progress& progress)
{
    using enum ProjectFolder::Mode;
    ProjectFolder(path, isVacant(QDir(path)) ? Create : Open).add(dataset, result, progress);
}

} // namespace tissuary
