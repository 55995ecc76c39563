#pragma once

#include "widgets/charts/PieceChart.h"

namespace tissuary {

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
