#include "app/menus/Actions.h"
#include "core/data/Tr.h"
#include "widgets/canvas/CanvasView.h"
#include "widgets/views/ViewKinds.h"
#include "widgets/views/Workspace.h"

namespace tissuary {

void addViewMenu(Actions& actions, QMenu* menu)
{
    using enum Actions::Needs;
    MainWindow& window = actions.window();
    actions
        .add(menu, "fit", Tr::tr("Fit to &window"), Tr::tr("Ctrl+0"), Data,
             [&window] {
                 for (CanvasView* view : window.workspace().findChildren<CanvasView*>())
                     view->fit();
             })
        ->setIcon(icon("fit"));
    menu->addSeparator();
    actions.addSwitch(menu, "showSpots", Tr::tr("Show &spots"), Tr::tr("D"), &Appearance::spotsVisible);
    actions.addSwitch(menu, "fillSpots", Tr::tr("&Fill spots"), Tr::tr("F"), &Appearance::filled);
    actions.addSwitch(menu, "outlineSpots", Tr::tr("&Outline spots"), Tr::tr("Shift+D"), &Appearance::outlined);
    actions.addSwitch(menu, "showTerritories", Tr::tr("Hubs as &territories"), Tr::tr("T"), &Appearance::territories);
    actions.addSwitch(menu, "keepTrueSize", Tr::tr("Spots always at true si&ze"), {}, &Appearance::trueSize);
    actions.addSwitch(menu, "showLandmarks", Tr::tr("Mark &anchors and archetypes"), {}, &Appearance::landmarks);
    menu->addSeparator();
    QMenu* views = menu->addMenu(Tr::tr("Show &view"));
    for (const ViewKind& kind : viewKinds())
        actions.add(views, kind.id + "View", kind.title, {}, Data,
                    [&window, id = kind.id] { window.workspace().reveal(id); });
    actions.add(menu, "resetViews", Tr::tr("&Reset layout"), {}, Data, [&window] { window.workspace().resetViews(); });
}

} // namespace tissuary
