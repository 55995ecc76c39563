#include "app/ProjectKeeper.h"

#include "app/ProjectPlaces.h"
#include "widgets/document/saved/SavedState.h"
#include "widgets/forms/Questions.h"
#include "widgets/theme/Controls.h"
#include "widgets/workspace/Workspaces.h"
#include <QFileDialog>

namespace tissuary {

using enum ProjectFolder::Mode;

struct ProjectKeeper::Opened {
    std::shared_ptr<ProjectFolder> folder;
    DocumentState state;
    QJsonObject views;
};

ProjectKeeper::ProjectKeeper(Document& document, Workspaces& workspaces, QWidget& window)
    : m_document(document), m_workspaces(workspaces), m_window(window)
{
    m_autosave.setSingleShot(true);
    m_autosave.setInterval(std::chrono::seconds(2));
    connect(&m_autosave, &QTimer::timeout, this, [this] {
        if (!m_afterClosing)
            proceed();
    });
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes.testAnyFlags(~(Change::Hover | Change::Tool | Change::Preview | Change::Edge)))
            noteChange();
    });
    connect(&workspaces, &Workspaces::stateChanged, this, &ProjectKeeper::noteChange);
    connect(&document.jobs(), &Jobs::ended, this, &ProjectKeeper::noteEnd);
}

bool ProjectKeeper::holdsWork() const
{
    // The demo comes with a figure.
    const auto isOwn = [](const Figure& figure) {
        return std::ranges::any_of(figure.panels,
                                   [](const FigurePanel& panel) { return panel.dataset && !panel.dataset->simulated; });
    };
    return std::ranges::any_of(m_document.entries(), &DataEntry::holdsWork) ||
           std::ranges::any_of(m_document.figures().all, isOwn);
}

bool ProjectKeeper::isWorthSaving() const
{
    return m_folder || holdsWork();
}

void ProjectKeeper::noteChange()
{
    m_changed = true;
    if (!m_autosave.isActive())
        m_autosave.start();
}

void ProjectKeeper::proceed()
{
    if (m_saving)
        return;
    if (!m_nextPath.isEmpty())
        startSaving(std::exchange(m_nextPath, {}));
    else if (m_afterClosing && (m_named ? m_failed : holdsWork()))
        askAboutUnsaved();
    else if (m_afterClosing && (!m_named || !m_changed))
        finishClosing();
    else if (m_changed && isWorthSaving())
        startSaving(m_folder ? QString() : newUnnamedProjectPath());
}

void ProjectKeeper::startSaving(const QString& newPath)
{
    m_changed = false;
    const auto write = [newPath, earlier = m_folder, state = m_document.state(),
                        views = m_workspaces.state()](Progress& progress) {
        ProjectContent content = toContent(state);
        content.state["views"] = views;
        if (newPath.isEmpty()) {
            earlier->save(content, progress);
            return earlier;
        }
        auto folder = std::make_shared<ProjectFolder>(newPath, Create);
        try {
            folder->save(content, progress);
        } catch (...) {
            folder->discard();
            throw;
        }
        if (earlier && isUnnamedProject(earlier->path()))
            earlier->discard();
        return folder;
    };
    m_saving = m_document.jobs().start(tr("Save"), write, [this](const std::shared_ptr<ProjectFolder>& folder) {
        if (std::exchange(m_folder, folder) == folder)
            return;
        m_named = !isUnnamedProject(folder->path());
        if (m_named) {
            rememberProject(folder->path());
            emit remark(
                tr("Saved as %1. From now on, changes are saved as you make them.").arg(projectName(folder->path())));
        }
        emit projectChanged();
    });
    m_saving->routine = true;
}

void ProjectKeeper::noteEnd(const JobPtr& job)
{
    if (job != m_saving)
        return;
    m_saving.reset();
    m_failed = job->outcome != Job::Outcome::Finished;
    if (std::exchange(m_askedToSave, false) && !m_failed)
        emit remark(tr("Changes to %1 are saved as you make them.").arg(projectName(path())));
    // After a failure the next try waits for the next change.
    if (m_afterClosing || !m_nextPath.isEmpty())
        proceed();
    else if (m_changed)
        noteChange();
    m_changed = m_changed || m_failed;
}

void ProjectKeeper::save()
{
    if (!m_named) {
        askToSaveAs();
        return;
    }
    m_changed = true;
    m_askedToSave = true;
    proceed();
}

void ProjectKeeper::askToSaveAs()
{
    auto* dialog = new QFileDialog(&m_window, tr("Save project"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    if (const DataEntry* entry = m_document.current())
        dialog->selectFile(fileNameFor(entry->dataset->name) + ProjectFolder::suffix);
    connect(dialog, &QFileDialog::fileSelected, this, &ProjectKeeper::saveAs);
    connect(dialog, &QDialog::rejected, this, [this] { m_afterClosing = {}; });
    dialog->open();
}

void ProjectKeeper::saveAs(const QString& path)
{
    m_nextPath = path.endsWith(ProjectFolder::suffix, Qt::CaseInsensitive) ? path : path + ProjectFolder::suffix;
    proceed();
}

void ProjectKeeper::close(const std::function<void()>& then)
{
    const std::vector<JobPtr> jobs = m_document.jobs().running();
    const auto analysis = std::ranges::find_if(
        jobs, [](const JobPtr& job) { return !job->subject.isNull() && !job->progress.isCancelled(); });
    if (analysis == jobs.end() || m_afterClosing) {
        beginClosing(then);
        return;
    }
    ask(&m_window, tr("Stop the analysis?"),
        tr("\"%1\" is still running, and would leave no result.").arg((*analysis)->title),
        {tr("Stop it"), tr("Keep running")}, [this, then](int answer) {
            if (answer == 0)
                beginClosing(then);
        });
}

void ProjectKeeper::beginClosing(const std::function<void()>& then)
{
    const bool closing = static_cast<bool>(m_afterClosing);
    m_afterClosing = then;
    if (closing)
        return;
    // The disk may have been cleared since the last try.
    m_failed = false;
    proceed();
}

void ProjectKeeper::askAboutUnsaved()
{
    ask(&m_window, m_named ? tr("The latest changes could not be saved") : tr("Save this work as a project?"),
        m_named ? tr("Save the project somewhere else to keep them.")
                : tr("A project keeps the data, results, labels and views, and opens without fitting again."),
        {tr("Save…"), tr("Discard"), tr("Cancel")}, [this](int answer) {
            if (answer == 0)
                askToSaveAs();
            else if (answer == 1)
                finishClosing();
            else
                m_afterClosing = {};
        });
}

void ProjectKeeper::finishClosing()
{
    m_document.jobs().cancelAll();
    if (m_folder && !m_named)
        m_document.jobs()
            .start(
                tr("Tidy up"),
                [folder = m_folder](Progress&) {
                    folder->discard();
                    return true;
                },
                [](bool) {})
            ->routine = true;
    m_folder.reset();
    m_named = false;
    m_document.restore({});
    m_changed = false;
    emit projectChanged();
    std::exchange(m_afterClosing, {})();
}

void ProjectKeeper::open(const QString& path)
{
    if (m_folder && QFileInfo(m_folder->path()) == QFileInfo(path))
        return;
    // The open work is left only once the project has been read.
    m_document.jobs().start(
        tr("Open %1").arg(projectName(path)),
        [path](Progress& progress) {
            auto folder = std::make_shared<ProjectFolder>(path, Open);
            const ProjectContent content = folder->load(progress);
            return Opened{folder, fromContent(content, progress), content.state["views"].toObject()};
        },
        [this](const Opened& opened) { close([this, opened] { show(opened); }); });
}

void ProjectKeeper::show(Opened opened)
{
    const QString obstacle = opened.folder->obstacle();
    if (obstacle.isEmpty()) {
        m_folder = opened.folder;
        m_named = !isUnnamedProject(m_folder->path());
        if (m_named)
            rememberProject(m_folder->path());
    } else {
        emit failure(tr("A copy of %1 has been opened, and changes will not reach the project itself. %2")
                         .arg(projectName(opened.folder->path()), obstacle));
    }
    m_document.restore(std::move(opened.state));
    m_workspaces.setState(opened.views);
    m_changed = false;
    emit projectChanged();
    emit this->opened();
}

} // namespace tissuary
