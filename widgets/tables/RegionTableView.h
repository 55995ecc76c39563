#pragma once

#include "widgets/view/Latest.h"
#include "widgets/view/View.h"

class QTableView;

namespace tissuary {

class TableModel;

/// How many spots of each hub, or of any other grouping, lie in each class of region. A click on a cell selects them.
class RegionTableView : public View {
    Q_OBJECT

public:
    explicit RegionTableView(Document& document);

    Drawing drawing() override;
    std::optional<Table> table() const override;

protected:
    void refresh(Changes changes) override;

private:
    void selectCell(const QModelIndex& index);

    TableModel* m_model;
    QTableView* m_view;
    Latest<Table> m_measured;
    Column m_classes;
    ChosenVariable m_groups;
};

} // namespace tissuary
