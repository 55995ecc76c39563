#include "app/menus/Actions.h"
#include "core/data/Tr.h"
#include "widgets/document/ListEdits.h"
#include "widgets/panels/ColourPanel.h"
#include "widgets/panels/Inspector.h"
#include "widgets/panels/sidebar/GeneListSection.h"

namespace tissuary {

void addEditMenu(Actions& actions, QMenu* menu)
{
    using enum Actions::Needs;
    Document& document = actions.document();
    QAction* undo = document.undoStack().createUndoAction(&actions, Tr::tr("&Undo"));
    undo->setShortcut(Tr::tr("Ctrl+Z"));
    QAction* redo = document.undoStack().createRedoAction(&actions, Tr::tr("&Redo"));
    redo->setShortcut(Tr::tr("Ctrl+Shift+Z"));
    menu->addActions({undo, redo});
    menu->addSeparator();
    actions.add(menu, "find", Tr::tr("&Find gene"), QKeySequence::Find, Values,
                [&actions] { actions.window().inspector().colours().focusSearch(); });
    actions.add(menu, "newGeneList", Tr::tr("New &gene list…"), Tr::tr("Ctrl+G"), Values,
                [&actions] { askForGeneList(actions.document(), &actions.window()); });
    actions.add(menu, "clearLimits", Tr::tr("Clear the &quality limits"), {}, Values,
                [&document] { setLimits(document, {}); });
    actions.add(menu, "combine", Tr::tr("&Combine the open data sets"), {}, Values,
                [&actions] { actions.window().session().combineDatasets(); });
    menu->addSeparator();
    actions.add(menu, "removeResult", Tr::tr("Re&move result"), {}, Result,
                [&document] { document.removeCurrentResult(); });
    actions.add(menu, "removeData", Tr::tr("Remove &data set"), {}, Data, [&document] { document.closeCurrent(); });
}

} // namespace tissuary
