#include "app/menus/Actions.h"
#include "core/data/Tr.h"
#include "widgets/panels/ColourPanel.h"
#include "widgets/panels/Inspector.h"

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
    actions.add(menu, "find", Tr::tr("&Find gene"), QKeySequence::Find, Data,
                [&actions] { actions.window().inspector().colours().focusSearch(); });
    menu->addSeparator();
    actions.add(menu, "removeResult", Tr::tr("Re&move result"), {}, Result,
                [&document] { document.removeCurrentResult(); });
    actions.add(menu, "removeData", Tr::tr("Remove &data set"), {}, Data, [&document] { document.closeCurrent(); });
}

} // namespace tissuary
