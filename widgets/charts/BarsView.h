#pragma once

#include "widgets/charts/PieceChart.h"

namespace tissuary {

/// A bar for each row of a table, to either side of zero: its `z`, or its `up` and `down`. A click chooses the row's
/// group.
class BarsView : public PieceChart {
    Q_OBJECT

public:
    using PieceChart::PieceChart;

protected:
    bool suits(const Table& table) const override;
    int orderedColumns() const override { return 1; }
    void build(const Theme& theme) override;
    void clickAt(const QPointF& px, SelectMode mode) override;
    QString describeAt(const QPointF& px) const override;

private:
    void paintBars(QPainter& painter, const Theme& theme, bool counts) const;
    /// Its left end and its right.
    std::pair<double, double> barOf(int row) const;
};

} // namespace tissuary
