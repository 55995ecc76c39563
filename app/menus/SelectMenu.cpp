#include "app/menus/Actions.h"
#include "core/data/Tr.h"
#include "widgets/theme/Theme.h"

namespace tissuary {

void addSelectMenu(Actions& actions, QMenu* menu)
{
    using enum Actions::Needs;
    Document& document = actions.document();
    const auto addTool = [&](Tool tool, const QString& name, const QString& text, const QKeySequence& keys) {
        actions
            .addTicked(
                menu, name + "Tool", text, keys, Data, [&document, tool] { return document.tool() == tool; },
                [&document, tool] { document.setTool(tool); })
            ->setIcon(icon(name));
    };
    addTool(Tool::Move, "move", Tr::tr("&Move"), Tr::tr("M"));
    addTool(Tool::Lasso, "lasso", Tr::tr("&Lasso"), Tr::tr("S"));
    menu->addSeparator();
    actions.add(menu, "selectNone", Tr::tr("Select &nothing"), QKeySequence::Cancel, Data,
                [&document] { document.select({}); });
    actions.add(menu, "invertSelection", Tr::tr("&Invert selection"), Tr::tr("Ctrl+I"), Data, [&document] {
        const DataEntry& entry = *document.current();
        const Selection all(std::vector<bool>(entry.dataset->observationCount(), true));
        document.select(all.combined(entry.selection, SelectMode::Subtract));
    });
}

} // namespace tissuary
