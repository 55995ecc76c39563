#pragma once

#include "widgets/view/View.h"

class QStandardItemModel;
class QTableView;

namespace tissuary {

/// The parts of the current result, side by side: share, fidelity, top genes and unmatched markers.
class StatesView : public View {
    Q_OBJECT

public:
    explicit StatesView(Document& document);

    Drawing drawing() override;
    std::optional<Table> table() const override;

protected:
    void refresh(Changes changes) override;

private:
    void fill(const Piece& shares);

    QStandardItemModel* m_model;
    QTableView* m_table;
};

} // namespace tissuary
