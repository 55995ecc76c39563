#include "app/Actions.h"

#include "app/MainWindow.h"
#include "core/methods/Analyses.h"
#include "widgets/canvas/CanvasView.h"
#include "widgets/panels/AnalysisDialog.h"
#include "widgets/panels/Banner.h"
#include "widgets/panels/ColourPanel.h"
#include "widgets/panels/Inspector.h"
#include "widgets/panels/TableDialog.h"
#include "widgets/views/ViewKinds.h"
#include "widgets/views/Workspace.h"

#include <QApplication>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>

namespace tissuary {

Actions::Actions(MainWindow& window) : QObject(&window), m_window(window), m_document(window.document())
{
    QMenuBar* bar = window.menuBar();
    addFileMenu(bar->addMenu(tr("&File")));
    addEditMenu(bar->addMenu(tr("&Edit")));
    addSelectMenu(bar->addMenu(tr("&Select")));
    addAnalyseMenu(bar->addMenu(tr("&Analyse")));
    addViewMenu(bar->addMenu(tr("&View")));
    addHelpMenu(bar->addMenu(tr("&Help")));
    connect(&window.workspace(), &Workspace::exportRequested, this, &Actions::askToExport);
}

QAction* Actions::action(const QString& id) const
{
    return findChild<QAction*>(id);
}

void Actions::follow(const std::function<void()>& update)
{
    connect(&m_document, &Document::changed, this, update);
    update();
}

QAction* Actions::add(QMenu* menu, const QString& id, const QString& text, const QKeySequence& keys, Needs needs,
                      const std::function<void()>& trigger)
{
    auto* action = new QAction(text, this);
    action->setObjectName(id);
    action->setShortcut(keys);
    if (!keys.isEmpty())
        action->setToolTip(tr("%1 (%2)").arg(action->toolTip(), keys.toString(QKeySequence::NativeText)));
    menu->addAction(action);
    connect(action, &QAction::triggered, this, trigger);
    follow([this, action, needs] {
        const DataEntry* entry = m_document.current();
        action->setEnabled(needs == Needs::Nothing || (entry != nullptr && (needs == Needs::Data || entry->result())));
    });
    return action;
}

void Actions::addSwitch(QMenu* menu, const QString& id, const QString& text, const QKeySequence& keys,
                        bool Appearance::* setting)
{
    QAction* action = add(menu, id, text, keys, Needs::Data,
                          [this, setting] { m_document.setAppearance(setting, !(m_document.appearance().*setting)); });
    action->setCheckable(true);
    follow([this, action, setting] { action->setChecked(m_document.appearance().*setting); });
}

void Actions::addFileMenu(QMenu* menu)
{
    add(menu, "openFolder", tr("&Open folder…"), QKeySequence::Open, Needs::Nothing, [this] {
        OpenOptions options;
        options.path = QFileDialog::getExistingDirectory(&m_window, tr("Choose a Space Ranger folder"));
        if (!options.path.isEmpty())
            m_window.session().open(options);
    });
    add(menu, "openTable", tr("Open count &table…"), tr("Ctrl+Shift+O"), Needs::Nothing, [this] {
        auto* dialog = new TableDialog(&m_window);
        connect(dialog, &QDialog::accepted, this, [this, dialog] { m_window.session().open(dialog->options()); });
        dialog->open();
    });
    add(menu, "demo", tr("Open the &demo"), {}, Needs::Nothing, [this] { m_window.session().openDemo(); });
    menu->addSeparator();
    add(menu, "exportTables", tr("Export &results as CSV…"), tr("Ctrl+Shift+E"), Needs::Result,
        [this] { askToExportTables(); });
    add(menu, "exportView", tr("&Export view as PNG…"), tr("Ctrl+E"), Needs::Data,
        [this] { askToExport(m_window.workspace().activeCard()->view()); });
    menu->addSeparator();
    add(menu, "closeData", tr("&Close data set"), tr("Ctrl+W"), Needs::Data, [this] { m_document.closeCurrent(); });
    add(menu, "quit", tr("&Quit"), tr("Ctrl+Q"), Needs::Nothing, [this] { m_window.close(); });
}

void Actions::addEditMenu(QMenu* menu)
{
    QAction* undo = m_document.undoStack().createUndoAction(this, tr("&Undo"));
    undo->setShortcut(tr("Ctrl+Z"));
    QAction* redo = m_document.undoStack().createRedoAction(this, tr("&Redo"));
    redo->setShortcut(tr("Ctrl+Shift+Z"));
    menu->addActions({undo, redo});
    menu->addSeparator();
    add(menu, "find", tr("&Find gene"), QKeySequence::Find, Needs::Data,
        [this] { m_window.inspector().colours().focusSearch(); });
    add(menu, "removeResult", tr("Re&move result"), {}, Needs::Result, [this] { m_document.removeCurrentResult(); });
}

void Actions::addSelectMenu(QMenu* menu)
{
    const auto addTool = [&](Tool tool, const QString& name, const QString& text, const QKeySequence& keys) {
        QAction* action = add(menu, name + "Tool", text, keys, Needs::Data, [this, tool, name] {
            m_document.setTool(tool);
            this->action(name + "Tool")->setChecked(true);
        });
        action->setIcon(icon(name));
        action->setCheckable(true);
        follow([this, action, tool] { action->setChecked(m_document.tool() == tool); });
    };
    addTool(Tool::Move, "move", tr("&Move"), tr("M"));
    addTool(Tool::Lasso, "lasso", tr("&Lasso"), tr("S"));
    menu->addSeparator();
    add(menu, "selectNone", tr("Select &nothing"), QKeySequence::Cancel, Needs::Data,
        [this] { m_document.select({}); });
    add(menu, "invertSelection", tr("&Invert selection"), tr("Ctrl+I"), Needs::Data, [this] {
        const DataEntry& entry = *m_document.current();
        const Selection all(std::vector<bool>(entry.dataset->observationCount(), true));
        m_document.select(all.combined(entry.selection, SelectMode::Subtract));
    });
}

void Actions::addAnalyseMenu(QMenu* menu)
{
    for (const Analysis& analysis : analyses())
        add(menu, analysis.command, tr("%1…").arg(menuTitle(analysis)), {}, Needs::Data,
            [this, &analysis] { askToRun(analysis); });
}

void Actions::addViewMenu(QMenu* menu)
{
    Workspace& workspace = m_window.workspace();
    add(menu, "fit", tr("Fit to &window"), tr("Ctrl+0"), Needs::Data, [&workspace] {
        for (CanvasView* view : workspace.findChildren<CanvasView*>())
            view->fit();
    })->setIcon(icon("fit"));
    menu->addSeparator();
    addSwitch(menu, "showSpots", tr("Show &spots"), tr("D"), &Appearance::spotsVisible);
    addSwitch(menu, "fillSpots", tr("&Fill spots"), tr("F"), &Appearance::filled);
    addSwitch(menu, "outlineSpots", tr("&Outline spots"), tr("Shift+D"), &Appearance::outlined);
    addSwitch(menu, "showTerritories", tr("Hubs as &territories"), tr("T"), &Appearance::territories);
    addSwitch(menu, "keepTrueSize", tr("Spots always at true si&ze"), {}, &Appearance::trueSize);
    addSwitch(menu, "showLandmarks", tr("Mark &anchors and archetypes"), {}, &Appearance::landmarks);
    menu->addSeparator();
    QMenu* views = menu->addMenu(tr("Show &view"));
    for (const ViewKind& kind : viewKinds())
        add(views, kind.id + "View", kind.title, {}, Needs::Data, [&workspace, id = kind.id] { workspace.reveal(id); });
    add(menu, "resetViews", tr("&Reset layout"), {}, Needs::Data, [&workspace] { workspace.resetViews(); });
}

void Actions::addHelpMenu(QMenu* menu)
{
    add(menu, "about", tr("&About Tissuary"), {}, Needs::Nothing, [this] {
        QMessageBox::about(&m_window, tr("About Tissuary"),
                           tr("Tissuary %1\n\nFree software under the GNU General Public License, version 3 or later, "
                              "with no warranty.\n\nDeconvolution follows Starfysh (He, Jin, Nazaret et al., Nature "
                              "Biotechnology 2024). The built-in marker sets were compiled from general knowledge.")
                               .arg(QApplication::applicationVersion()));
    });
}

void Actions::askToRun(const Analysis& analysis)
{
    auto* dialog = new AnalysisDialog(analysis, m_lastRequests[analysis.command], &m_window);
    connect(dialog, &QDialog::accepted, this, [this, dialog, &analysis, dataset = m_document.current()->dataset] {
        RunRequest request = dialog->request();
        m_lastRequests[analysis.command] = request;
        request.dataset = dataset;
        m_window.banner().dismiss();
        m_window.session().run(analysis, request);
    });
    dialog->open();
}

void Actions::askToExport(View* view)
{
    if (view->isEmpty()) {
        m_window.banner().report(tr("This view has nothing to export yet. Click another view, and try again."));
        return;
    }
    auto* dialog = new QFileDialog(&m_window, tr("Export view"), {}, tr("PNG pictures (*.png)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("png");
    dialog->selectFile(QString(view->title()).replace(u'/', u'-') + ".png");
    connect(dialog, &QFileDialog::fileSelected, this, [this, drawing = view->drawing()](const QString& path) {
        m_window.session().exportPicture(drawing, path);
    });
    dialog->open();
}

void Actions::askToExportTables()
{
    const QString parent = QFileDialog::getExistingDirectory(&m_window, tr("Choose where to put the folder of tables"));
    const DataEntry* entry = m_document.current();
    if (parent.isEmpty() || entry == nullptr || !entry->result())
        return;
    // A new folder each time, so that no earlier export is overwritten.
    const QString stem =
        QDir(parent).filePath(QString(entry->dataset->name).replace(u'/', u'-') + " " + entry->result()->run.command);
    QString directory = stem;
    for (int number = 2; QFileInfo::exists(directory); ++number)
        directory = stem + " " + QString::number(number);
    m_window.session().exportResult(directory);
}

} // namespace tissuary
