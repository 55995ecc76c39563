#include "app/menus/Actions.h"
#include "core/data/Tr.h"
#include "core/methods/Analyses.h"
#include "widgets/panels/CommandList.h"
#include "widgets/panels/Manual.h"
#include "widgets/workspace/Workspaces.h"
#include <QApplication>
#include <QMenuBar>
#include <QMessageBox>

namespace tissuary {
namespace {

void showManual(MainWindow& window, const QString& page)
{
    auto* manual = window.findChild<Manual*>();
    (manual != nullptr ? manual : new Manual(&window))->open(page);
}

QString currentPage(MainWindow& window)
{
    const DataEntry* entry = window.document().current();
    if (entry == nullptr)
        return "window.md";
    const QString own = viewKindNamed(window.workspace().activeCard()->kind()).page;
    const QString page = own.isEmpty() && entry->result() ? presentationOf(*entry->result()).page : own;
    return page.isEmpty() ? QString("window.md#views") : page;
}

} // namespace

void addHelpMenu(Actions& actions, QMenu* menu)
{
    using enum Actions::Needs;
    MainWindow& window = actions.window();
    actions.add(menu, "help", Tr::tr("Help on this &view"), QKeySequence::HelpContents, Nothing,
                [&window] { showManual(window, currentPage(window)); });
    actions.add(menu, "walkThroughs", Tr::tr("&Walk-throughs"), {}, Nothing,
                [&window] { showManual(window, "walk-throughs.md"); });
    actions.add(menu, "manual", Tr::tr("&Manual"), {}, Nothing,
                [&window] { showManual(window, "../README.md#manual"); });
    actions.add(menu, "commands", Tr::tr("&Find a command…"), Tr::tr("Ctrl+L"), Nothing,
                [&window] { // Some menus are filled as they open.
                    for (const QAction* title : window.menuBar()->actions())
                        emit title->menu()->aboutToShow();
                    (new CommandList(*window.menuBar(), &window))->open();
                });
    actions.add(menu, "about", Tr::tr("&About Tissuary"), {}, Nothing, [&window] {
        QMessageBox::about(
            &window, Tr::tr("About Tissuary"),
            Tr::tr(
                "Tissuary %1\n\nFree software under the GNU General Public License, version 3 or later, with no warranty.\n\nThe manual says which papers each method follows. The built-in marker sets were compiled from general knowledge. The German and Chinese texts were translated by a language model.")
                .arg(QApplication::applicationVersion()));
    });
}

} // namespace tissuary
