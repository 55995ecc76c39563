#pragma once

#include "widgets/charts/ChartView.h"
#include <cmath>

namespace tissuary {

/// The distribution of a gene or any other number. A drag selects. A measure of quality has limits to pull.
class HistogramView : public ChartView {
    Q_OBJECT

public:
    using ChartView::ChartView;

    /// Where a value lies along the axis.
    double xOf(double value) const { return m_logarithmic ? std::log10(1 + std::max(0.0, value)) : value; }
    /// Where the handle of the lower or the upper limit is drawn.
    QPointF handlePx(bool upper) const;
    std::optional<Table> table() const override;

protected:
    void refresh(Changes changes) override;
    void build(const Theme& theme) override;
    Qt::Orientations dragDirections() const override { return Qt::Horizontal; }
    void selectIn(const QRectF& range, SelectMode mode) override;
    void clickAt(const QPointF& px, SelectMode mode) override;
    bool hasHandleAt(const QPointF& px) const override;
    void pull(const QPointF& fromPx, const QPointF& toPx, bool released) override;

private:
    static constexpr int binCount = 50;

    double valueAt(double x) const { return m_logarithmic ? std::pow(10, x) - 1 : x; }
    double edge(int bin) const { return std::lerp(m_range.first, m_range.second, static_cast<double>(bin) / binCount); }
    void choose();
    /// Whether the observation is drawn. A measure of quality shows those beyond its limits too.
    bool counts(int observation) const;
    void writeHeader();
    void paintBars(QPainter& painter, const Theme& theme) const;
    void paintLimits(QPainter& painter, const Theme& theme) const;
    QString formatValue(double value) const;

    ChosenVariable m_variable;
    int m_measure = -1; ///< Its place among the quality limits, if it has one.
    bool m_logarithmic = false;
    std::pair<double, double> m_range;
    std::vector<std::int8_t> m_bins; ///< For each observation; -1 for a missing value.
    std::vector<double> m_all;
    std::vector<double> m_selected;
    double m_tallest = 1; ///< In any panel.
    QualityLimits m_limits;
    std::optional<bool> m_pullingUpper;
};

} // namespace tissuary
