#pragma once

#include "core/project/FileReference.h"
#include "core/project/Store.h"
#include <QLockFile>

namespace tissuary {

struct Manifest;

/// What a project holds. Each `state` is the window's own record of what the user has changed.
struct ProjectContent {
    struct SavedResult {
        ResultPtr result;
        QJsonObject state{};
    };
    struct SavedData {
        DatasetPtr dataset;
        std::vector<SavedResult> results{};
        QMap<QString, FileReference> references{};
        QJsonObject state{};
    };

    std::vector<SavedData> data;
    QJsonObject state{};
};

/// A folder `name.tissuary`. One thread at a time may use it. Faults are InputErrors.
class ProjectFolder {
public:
    enum class Mode : std::uint8_t {
        Create, ///< Refuses a folder that holds anything.
        Open,   ///< Takes the lock if it can; without it, the project can be read but not saved.
    };

    static constexpr QLatin1StringView suffix{".tissuary"};

    ProjectFolder(const QString& path, Mode mode);

    /// The project that `path` is, or whose `project.json` it is. Empty if there is none.
    static QString at(const QString& path);
    /// Whether a running program holds its lock.
    static bool isInUse(const QString& path);

    QString path() const { return m_folder.path(); }
    /// Why the project cannot be saved. Empty if it can.
    const QString& obstacle() const { return m_obstacle; }

    ProjectContent load(Progress& progress);
    /// However it ends, the folder holds either the earlier content or the new.
    void save(const ProjectContent& content, Progress& progress);
    /// Adds a result, which may be null, and its data set unless the project has that already.
    void add(const DatasetPtr& dataset, const ResultPtr& result, Progress& progress);
    /// Deletes the project, which must be one that can be saved.
    void discard();

private:
    void lock();
    /// The lock moves with the folder, so this fails for whatever has since taken the project's name.
    bool holdsLock() const;
    void checkLock() const;
    void beginSaving();
    void commit(const Manifest& manifest);

    QDir m_folder;
    QLockFile m_lock;
    QString m_obstacle;
    Store m_store;
};

/// Throws InputError if `addToProject` would find the project in use, damaged or not writable.
void checkProjectWritable(const QString& path);

/// Stores a data set and its result in the project, creating that if need be.
void addToProject(const QString& path, const DatasetPtr& dataset, const ResultPtr& result, Progress& progress);

} // namespace tissuary
