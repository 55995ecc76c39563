#pragma once

#include "widgets/view/View.h"

class QTreeWidget;
class QTreeWidgetItem;

namespace tissuary {

/// The archetypes as a tree: under the state that each matches, and variants under their parent. A row selects the
/// spots that stand for it, and its menu splits the state or adds a new one.
class ArchetypeView : public View {
    Q_OBJECT

public:
    explicit ArchetypeView(Document& document);

    Drawing drawing() override;
    std::optional<Table> table() const override;

protected:
    void refresh(Changes changes) override;

private:
    void fill(const Table& archetypes);
    void choose(const QTreeWidgetItem& item);

    QTreeWidget* m_tree;
    Table m_archetypes;
};

} // namespace tissuary
