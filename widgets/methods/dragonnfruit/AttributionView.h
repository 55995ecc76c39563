#pragma once

#include "widgets/methods/dragonnfruit/LocusChart.h"

namespace tissuary {

/// Cells x bases: how much each base opens the locus in each cell, in the order of a clock.
class AttributionView : public LocusChart {
    Q_OBJECT

public:
    using LocusChart::LocusChart;
    std::optional<Table> table() const override;

protected:
    void refresh(Changes changes) override;
    void build(const Theme& theme) override;
    void clickAt(const QPointF& px, SelectMode /*mode*/) override { chooseSiteAt(px); }
    void hoverAt(std::optional<QPointF> px) override;
    Qt::Orientations dragDirections() const override { return Qt::Vertical; }
    void selectIn(const QRectF& range, SelectMode mode) override;

private:
    /// The mean scores of each of at most 200 runs of `m_order`.
    std::vector<std::vector<double>> bands() const;

    std::vector<int> m_order;
    QString m_orderTitle;
};

} // namespace tissuary
