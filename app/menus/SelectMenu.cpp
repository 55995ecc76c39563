#include "app/menus/Actions.h"
#include "core/data/Tr.h"
#include "widgets/document/ListEdits.h"
#include "widgets/document/RegionEdits.h"
#include "widgets/forms/LabelDialog.h"

namespace tissuary {

void addSelectMenu(Actions& actions, QMenu* menu)
{
    using enum Actions::Needs;
    Document& document = actions.document();
    actions.addTool(menu, "move", Tr::tr("&Move"), Tr::tr("M"), Data, Tool::Move);
    actions.addTool(menu, "lasso", Tr::tr("&Lasso"), Tr::tr("S"), Values, Tool::Lasso);
    actions.addTicked(
        menu, "toolsSelect", Tr::tr("&Drawing tools select"), Tr::tr("Shift+S"), Values,
        [&document] { return document.tools().selecting; },
        [&document] { document.setTools(&Tools::selecting, !document.tools().selecting); });
    menu->addSeparator();
    actions.add(menu, "selectNone", Tr::tr("Select &nothing"), QKeySequence::Cancel, Data, [&document] {
        document.select({});
        chooseRegion(document, -1);
    });
    actions.add(menu, "saveSelection", Tr::tr("&Save selection"), Tr::tr("Ctrl+D"), Values,
                [&document] { saveSelection(document); });
    actions.add(menu, "labelCells", Tr::tr("L&abel the cells…"), Tr::tr("Shift+L"), Values,
                [&actions] { (new LabelDialog(actions.document(), &actions.window()))->open(); });
    actions.add(menu, "invertSelection", Tr::tr("&Invert selection"), Tr::tr("Ctrl+I"), Data, [&document] {
        const DataEntry& entry = *document.current();
        const Selection all(std::vector<bool>(entry.dataset->observationCount(), true));
        document.select(all.combined(entry.selection, SelectMode::Subtract));
    });
}

} // namespace tissuary
