#pragma once

#include "widgets/charts/PieceChart.h"

namespace tissuary {

/// A table of a row's name, a column's name and a number as a heat map. A fourth column marks cells, or splits it into
/// panels.
class GridView : public PieceChart {
    Q_OBJECT

public:
    using PieceChart::PieceChart;

protected:
    bool suits(const Table& table) const override;
    int orderedColumns() const override { return shown().has({"mode"}) ? 0 : 2; }
    void build(const Theme& theme) override;
    void clickAt(const QPointF& px, SelectMode mode) override;
    QString describeAt(const QPointF& px) const override;

private:
    void addSignedCells(const Column* marks, const Theme& theme);
    QRectF cellOf(int row) const;
    /// The table's row at `px`, or -1.
    int rowAt(const QPointF& px) const;

    std::vector<QPoint> m_places; ///< Of each row of the table.
};

} // namespace tissuary
