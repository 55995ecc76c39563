#pragma once

#include "widgets/view/View.h"

class QPushButton;
class QTableView;

namespace tissuary {

class TableModel;

/// A table of a result, to sort and search. A row of a gene colours the views.
class ResultTableView : public View {
    Q_OBJECT

public:
    explicit ResultTableView(Document& document);

    Drawing drawing() override;
    std::optional<Table> table() const override;

protected:
    void refresh(Changes changes) override;

private:
    void chooseTable();
    void chooseRow(int row);
    /// Goes to what a cell of the row names.
    void chooseNamed(const Column& column, int row);
    /// The genes of the chosen row's set, or else the first that are listed.
    void makeList();

    TableModel* m_model;
    QTableView* m_view;
    QLabel* m_about;
    QPushButton* m_makeList;
    std::shared_ptr<const Table> m_table;
    QString m_resultTitle;
    bool m_choosing = false; ///< One of its own rows is choosing an edge, and the table is to stay.
};

} // namespace tissuary
