#include "widgets/methods/starfysh/ArchetypeView.h"

#include "widgets/methods/starfysh/StateFacts.h"
#include "widgets/tables/TableDrawing.h"
#include "widgets/tables/TableModel.h"
#include "widgets/theme/Controls.h"
#include "widgets/theme/Theme.h"
#include <QBoxLayout>
#include <QMenu>
#include <QTreeWidget>

namespace tissuary {
namespace {

constexpr int partRole = Qt::UserRole;

QStringList namesFrom(const QTreeWidgetItem& item)
{
    QStringList names{item.text(0)};
    for (int child = 0; child < item.childCount(); ++child)
        names << namesFrom(*item.child(child));
    return names;
}

} // namespace

ArchetypeView::ArchetypeView(Document& document) : View(document), m_tree(new QTreeWidget)
{
    m_tree->setAccessibleName(tr("Archetypes"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 0, 4, 0);
    layout->addWidget(m_tree);
    m_tree->setHeaderLabels({tr("State and its archetypes"), tr("Top genes")});
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_tree, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item != nullptr)
            choose(*item);
    });
    connect(m_tree, &QWidget::customContextMenuRequested, this, [this, &document](const QPoint& px) {
        if (const QTreeWidgetItem* item = m_tree->itemAt(px)) {
            auto* menu = new QMenu(this);
            menu->setAttribute(Qt::WA_DeleteOnClose);
            offerRefits(document, item->data(0, partRole).toInt(), *menu);
            menu->popup(m_tree->viewport()->mapToGlobal(px));
        }
    });
}

void ArchetypeView::refresh(Changes changes)
{
    if (!changes.testFlag(Change::ResultColumns))
        return;
    const ResultPtr result = entry() != nullptr ? entry()->result(&ResultLayout::shares) : nullptr;
    setShownResult(result);
    const Piece* piece = result ? result->find("archetypes") : nullptr;
    const bool ready = piece != nullptr && piece->table.has({"archetype", "parent", "state", "top_genes"});
    setHeader(tr("Archetypes"), ready ? tr("right-click to split a state or add one") : QString());
    setAdvice(ready ? QString() : tr("Deconvolve the spots to see the purest kinds of spot in this tissue."));
    const QSignalBlocker quiet(m_tree);
    m_tree->clear();
    m_archetypes = ready ? piece->table : Table();
    if (ready)
        fill(m_archetypes);
}

void ArchetypeView::fill(const Table& archetypes)
{
    const QStringList states = entry()->names(Named::CellState);
    QHash<QString, QTreeWidgetItem*> ofState;
    QHash<QString, QTreeWidgetItem*> ofArchetype;
    for (int row = 0; row < archetypes.rowCount(); ++row) {
        const QString state = archetypes.column("state").text(row);
        const auto part = static_cast<int>(states.indexOf(state));
        QTreeWidgetItem*& top = ofState[state];
        if (top == nullptr) {
            top = new QTreeWidgetItem(m_tree, {part >= 0 ? state : tr("Matching no state")});
            top->setData(0, partRole, part);
            top->setData(0, Qt::DecorationRole,
                         part >= 0 ? QColor(entry()->colourOf(Named::CellState, part)) : QVariant());
        }
        QTreeWidgetItem* parent = ofArchetype.value(archetypes.column("parent").text(row));
        // The variants of a matched state are its subtypes, side by side.
        auto* item =
            new QTreeWidgetItem(part < 0 && parent != nullptr ? parent : top,
                                {archetypes.column("archetype").text(row), archetypes.column("top_genes").text(row)});
        item->setData(0, partRole, part);
        item->setToolTip(1, plainToolTip(item->text(1)));
        ofArchetype[item->text(0)] = item;
    }
    m_tree->expandAll();
    m_tree->resizeColumnToContents(0);
}

void ArchetypeView::choose(const QTreeWidgetItem& item)
{
    const Piece* spots = entry()->result(&ResultLayout::shares)->find("spots");
    const Column* standing = spots != nullptr ? spots->table.find("archetype") : nullptr;
    if (standing == nullptr)
        return;
    const QStringList names = namesFrom(item);
    document().select(shownWhere([&](int spot) { return names.contains(standing->text(spot)); }, item.text(0)));
}

Drawing ArchetypeView::drawing()
{
    TableModel model;
    model.setTable(std::make_shared<Table>(m_archetypes));
    return tableDrawing(model, width());
}

std::optional<Table> ArchetypeView::table() const
{
    return m_archetypes;
}

} // namespace tissuary
