#include "widgets/panels/sidebar/SelectionSection.h"

#include "widgets/document/ListEdits.h"
#include "widgets/theme/Controls.h"
#include <QMenu>

namespace tissuary {

SelectionSection::SelectionSection(Document& document)
    : SideSection(document, "selections", tr("SAVED SELECTIONS"), Change::Lists | Change::Selection)
{
    const auto combine = [&document](int row, SelectMode mode) {
        document.select(document.current()->selections[row], mode);
    };
    connect(&list(), &RowList::rowChosen, this,
            [combine](int row, Qt::KeyboardModifiers modifiers) { combine(row, selectMode(modifiers)); });
    connect(&list(), &RowList::rowRenamed, this,
            [&document](int row, const QString& name) { renameSelection(document, row, name); });
    connect(&list(), &RowList::menuRequested, this, [&document, combine](int row, QMenu& menu) {
        for (const auto& [text, mode] : {std::pair(tr("Add to the selection"), SelectMode::Add),
                                         {tr("Take from the selection"), SelectMode::Subtract},
                                         {tr("Keep only what is in both"), SelectMode::Intersect}})
            menu.addAction(text, &menu, [combine, row, mode = mode] { combine(row, mode); });
        menu.addAction(tr("Delete"), &menu, [&document, row] { removeSelection(document, row); });
    });
}

void SelectionSection::refresh(const DataEntry* entry)
{
    setVisible(entry != nullptr && !entry->selections.empty());
    if (isHidden())
        return;
    std::vector<Row> rows;
    rows.reserve(entry->selections.size());
    for (const Selection& saved : entry->selections) {
        rows.push_back(
            {.text = saved.label(),
             .figure = formatCount(saved.count()),
             .chosen = saved == entry->selection,
             .editable = true,
             .toolTip = tr("Shift+click adds it, Alt+click takes it away, and both keep what is in common.")});
    }
    list().setRows(rows);
}

} // namespace tissuary
