#pragma once

#include "core/data/Table.h"
#include <QAbstractTableModel>

#include <memory>

class QTableView;

namespace tissuary {

/// A Table for a table view, which can be sorted and searched.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Columns that analyses write get their translated titles.
    void setTable(std::shared_ptr<const Table> table);
    /// Keeps the rows whose first column contains `text`.
    void setFilter(const QString& text);
    /// The rows that are listed, in their order.
    Table listed() const;
    /// The Table's row that is listed at `row`.
    int sourceRow(int row) const { return m_rows[row]; }
    /// Where the row whose first cell is `text` is listed, or -1.
    int find(const QString& text) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// A column of -1 restores the Table's order. Missing values come last.
    void sort(int column, Qt::SortOrder order) override;

private:
    void list();

    std::shared_ptr<const Table> m_table = std::make_shared<Table>();
    std::vector<int> m_rows;
    std::vector<int> m_decimals; ///< Of each column.

    QString m_filter;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

/// A table view in the look of the window.
QTableView* makeTableView(QAbstractItemModel* model);

} // namespace tissuary
