#include "app/ProjectPlaces.h"
#include "app/menus/Actions.h"
#include "core/data/Tr.h"
#include "core/io/output/ResultWriter.h"
#include "core/methods/Analyses.h"
#include "core/methods/Rerun.h"
#include "core/simulate/Demo.h"
#include "widgets/document/guidance/AnalysisChoices.h"
#include "widgets/forms/Questions.h"
#include "widgets/theme/Controls.h"
#include <QFileDialog>

namespace tissuary {
namespace {

using enum Actions::Needs;

void askToExportTables(MainWindow& window)
{
    const QString parent =
        QFileDialog::getExistingDirectory(&window, Tr::tr("Choose where to put the folder of tables"));
    const DataEntry* entry = window.document().current();
    if (parent.isEmpty() || entry == nullptr || !entry->result())
        return;
    window.session().exportResult(newFolderIn(parent, entry->dataset->name + " " + entry->result()->run.command));
}

void askToCopyCommand(MainWindow& window)
{
    const DatasetPtr dataset = window.document().current()->dataset;
    const ResultPtr result = window.document().current()->result();
    const Analysis* analysis = findAnalysis(result->run.command);
    if (analysis == nullptr)
        return;
    if (!needsInputFiles(*analysis, result->run, *dataset)) {
        window.session().copyCommand({});
        return;
    }
    const QString parent =
        QFileDialog::getExistingDirectory(&window, Tr::tr("Choose where to put the files that the command needs"));
    if (const DataEntry* entry = window.document().current();
        !parent.isEmpty() && entry != nullptr && entry->result() == result)
        window.session().copyCommand(newFolderIn(parent, Tr::tr("%1 %2 inputs").arg(dataset->name, analysis->command)));
}

void addOpening(Actions& actions, QMenu* menu)
{
    MainWindow& window = actions.window();
    actions.add(menu, "openFolder", Tr::tr("Open &folder…"), QKeySequence::Open, Nothing, [&window] {
        const QString path =
            QFileDialog::getExistingDirectory(&window, Tr::tr("Choose a sample's folder or a project"));
        if (!path.isEmpty())
            window.opener().open(QStringList{path});
    });
    const auto openFiles = [&window](Opener::Asking asking) {
        window.opener().open(QFileDialog::getOpenFileNames(&window, Tr::tr("Choose data, or tables to add to them")),
                             asking);
    };
    actions.add(menu, "openFiles", Tr::tr("&Open files…"), Tr::tr("Ctrl+Shift+O"), Nothing,
                [openFiles] { openFiles(Opener::Asking::IfNeeded); });
    actions.add(menu, "openWithOptions", Tr::tr("Open &with options…"), {}, Nothing,
                [openFiles] { openFiles(Opener::Asking::Always); });
    QMenu* recent = menu->addMenu(Tr::tr("Recent &projects"));
    QObject::connect(menu, &QMenu::aboutToShow, recent, [recent, &window] {
        recent->clear();
        for (const KnownProject& project : knownProjects())
            recent->addAction(plainMenuText(projectName(project.path)), recent,
                              [&window, project] { window.keeper().open(project.path); });
        recent->setEnabled(!recent->isEmpty());
    });
    QMenu* examples = menu->addMenu(Tr::tr("E&xamples"));
    for (const Example& example : demoExamples())
        actions.add(examples, example.id + "Example", example.title, {}, Nothing,
                    [&window, &example] { window.session().openExample(example); });
    examples->addSeparator();
    actions.add(examples, "demo", Tr::tr("&All of them, analysed"), {}, Nothing,
                [&window] { window.session().openDemo(); });
}

void addExports(Actions& actions, QMenu* menu)
{
    MainWindow& window = actions.window();
    QObject::connect(
        &window.document(), &Document::animationRequested, &actions, [&window](const Animation& animation) {
            askWhereToSave(
                &window, Tr::tr("Export the animation"), window.document().current()->dataset->name,
                {{"mp4", Tr::tr("MP4 film")},
                 {"webm", Tr::tr("WebM film")},
                 {"png", Tr::tr("Numbered frames, in a new folder")}},
                [&window, animation](const QString& path) { window.session().exportAnimation(animation, path); });
        });
    actions.add(menu, "exportReport", Tr::tr("Export a re&port…"), Tr::tr("Ctrl+P"), Data, [&window] {
        if (window.document().current() == nullptr)
            return;
        askWhereToSave(&window, Tr::tr("Export a report"),
                       Tr::tr("%1 report").arg(window.document().current()->dataset->name), {{"pdf", "PDF"}},
                       [&window](const QString& path) {
                           if (window.document().current() != nullptr)
                               window.session().exportReport(path);
                       });
    });
    actions.add(menu, "exportTables", Tr::tr("Export &result as CSV…"), Tr::tr("Ctrl+Shift+E"), Result,
                [&window] { askToExportTables(window); });
    actions.add(menu, "copyCommand", Tr::tr("Copy run as co&mmand line"), {}, Result,
                [&window] { askToCopyCommand(window); });
    actions.add(menu, "exportLabels", Tr::tr("Export &labels as CSV…"), {}, Values, [&window] {
        const DatasetPtr dataset = withRegionsAndSelections(*window.document().current());
        askWhereToSave(&window, Tr::tr("Export labels"), Tr::tr("%1 labels").arg(dataset->name),
                       {{"csv", Tr::tr("Table")}}, [&window, dataset](const QString& path) {
                           window.session().exportTable(withIds(*dataset, dataset->annotations), path);
                       });
    });
    actions.add(menu, "exportH5ad", Tr::tr("Export data and results as .&h5ad…"), {}, Values, [&window] {
        askWhereToSave(&window, Tr::tr("Export for scanpy and squidpy"),
                       Tr::tr("%1 with results").arg(window.document().current()->dataset->name),
                       {{"h5ad", Tr::tr("AnnData")}}, [&window](const QString& path) {
                           if (window.document().current() != nullptr)
                               window.session().exportH5ad(path);
                       });
    });
}

} // namespace

void addFileMenu(Actions& actions, QMenu* menu)
{
    MainWindow& window = actions.window();
    addOpening(actions, menu);
    menu->addSeparator();
    addScanCommands(actions, menu);
    menu->addSeparator();
    actions.add(menu, "save", Tr::tr("&Save project"), QKeySequence::Save, Data, [&window] { window.keeper().save(); });
    actions.add(menu, "saveAs", Tr::tr("Save project &as…"), Tr::tr("Ctrl+Shift+S"), Data,
                [&window] { window.keeper().askToSaveAs(); });
    menu->addSeparator();
    addExports(actions, menu->addMenu(Tr::tr("&Export")));
    menu->addSeparator();
    actions.add(menu, "close", Tr::tr("&Close"), Tr::tr("Ctrl+W"), Nothing, [&window] { window.keeper().close(); });
    actions.add(menu, "quit", Tr::tr("&Quit"), Tr::tr("Ctrl+Q"), Nothing, [&window] { window.close(); });
}

} // namespace tissuary
