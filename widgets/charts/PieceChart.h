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

protected:
    virtual bool suits(const Table& table) const = 0;
    const Table& shown() const { return m_table; }
    /// Selects the group of that name, or colours the views by that gene or part.
    void choose(const QString& name, SelectMode mode) const;

    void refresh(Changes changes) final;

private:
    Table m_table;
};

/// A table of a row's name, a column's name and a number as a heat map. A fourth column marks cells, or splits it into
/// panels.
class GridView : public PieceChart {
    Q_OBJECT

public:
    using PieceChart::PieceChart;

protected:
    bool suits(const Table& table) const override;
    void build(const Theme& theme) override;
    void clickAt(const QPointF& px, SelectMode mode) override;
    QString describeAt(const QPointF& px) const override;

private:
    /// The table's row at `px`, or -1.
    int rowAt(const QPointF& px) const;

    std::vector<QPoint> m_places; ///< Of each row of the table.
};

/// Two columns of a table against each other, such as estimated and known shares.
class PointsView : public PieceChart {
    Q_OBJECT

public:
    using PieceChart::PieceChart;

protected:
    bool suits(const Table& table) const override;
    void build(const Theme& theme) override;
    void clickAt(const QPointF& px, SelectMode mode) override;
    QString describeAt(const QPointF& px) const override;

private:
    void paintPoints(QPainter& painter, const std::vector<QRgb>& colours, const Theme& theme) const;
    int rowAt(const QPointF& px) const;

    std::vector<QPointF> m_places;
};

} // namespace tissuary
