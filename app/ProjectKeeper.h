#pragma once

#include "core/project/ProjectFolder.h"
#include "widgets/document/Document.h"

namespace tissuary {

class Workspaces;

/// Keeps the document on disk as it changes: in its project, or until it has one, in a folder for recovery.
class ProjectKeeper : public QObject {
    Q_OBJECT

public:
    /// Questions are asked over `window`.
    ProjectKeeper(Document& document, Workspaces& workspaces, QWidget& window);

    /// Empty for work that has no project yet.
    QString path() const { return m_folder && m_named ? m_folder->path() : QString(); }
    /// Whether there are changes that are not yet on disk.
    bool isBehind() const { return m_saving || (m_changed && isWorthSaving()); }

    void open(const QString& path);
    /// Asks for a name if there is none yet.
    void save();
    void askToSaveAs();
    void saveAs(const QString& path);
    /// Makes the work safe, or gets leave to drop it, then empties the document and calls `then`. If the user would
    /// rather stay, nothing happens.
    void close(const std::function<void()>& then = [] {});

signals:
    /// Another project is open, or none.
    void projectChanged();
    void opened();
    void remark(const QString& text);
    void failure(const QString& message);

private:
    struct Opened;

    bool isWorthSaving() const;
    bool holdsWork() const;
    void noteChange();
    /// Starts the next save, or if none is due, goes on with closing.
    void proceed();
    void startSaving(const QString& newPath);
    void noteEnd(const JobPtr& job);
    void beginClosing(const std::function<void()>& then);
    void askAboutUnsaved();
    void finishClosing();
    void show(Opened opened);

    Document& m_document;
    Workspaces& m_workspaces;
    QWidget& m_window;

    std::shared_ptr<ProjectFolder> m_folder;
    bool m_named = false;
    bool m_changed = false;
    bool m_askedToSave = false;
    bool m_failed = false; ///< The last save did.
    QString m_nextPath;    ///< Where the user has asked to save.
    JobPtr m_saving;
    std::function<void()> m_afterClosing; ///< Set while closing.
    QTimer m_autosave;
};

} // namespace tissuary
