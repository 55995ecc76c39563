#pragma once

#include "widgets/charts/ChartView.h"

namespace tissuary {

/// A chart of the table that its settings name as `table`, in the result that they name. If the table has a `round`,
/// one is shown.
class PieceChart : public ChartView {
    Q_OBJECT

public:
    using ChartView::ChartView;

    std::optional<Table> table() const override { return m_table; }
    std::vector<TypedSetting> typedSettings() const override;

protected:
    virtual bool suits(const Table& table) const = 0;
    /// How many of the table's first columns have names that the user can put in order. The rows follow the first.
    virtual int orderedColumns() const { return 0; }
    /// In the order in which they first occur.
    static QStringList distinct(const Column& column);
    const Table& shown() const { return m_table; }
    /// Selects the group of that name, or colours the views by that gene or part.
    void choose(const QString& name, SelectMode mode) const;

    /// Each of its cells, for a tool tip. Empty if there is no such row.
    QString describeRow(int row) const;

    void refresh(Changes changes) final;

private:
    Table m_table;
};

} // namespace tissuary
