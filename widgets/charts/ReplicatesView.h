#pragma once

#include "widgets/charts/SlotChart.h"

namespace tissuary {

/// A point for each patient or sample of a comparison, side by side for its two groups: each type's share, or the
/// expression of the gene that colours the views.
class ReplicatesView : public SlotChart {
    Q_OBJECT

public:
    struct Point {
        QString category;
        QString side;
        QString replicate;
        bool inA = false;
        double value = 0;
    };

    using SlotChart::SlotChart;

    const std::vector<Point>& points() const { return m_points; }
    std::optional<Table> table() const override;
    std::vector<TypedSetting> typedSettings() const override;

protected:
    void refresh(Changes changes) override;
    void build(const Theme& theme) override;
    void clickAt(const QPointF& px, SelectMode mode) override;
    QString describeAt(const QPointF& px) const override;

private:
    void takeShares(const Result& result);
    void takeGene(const Result& result);
    QPointF pxOf(std::size_t point) const;
    void paintCategory(QPainter& painter, int category, const Theme& theme) const;

    std::vector<Point> m_points;
    QStringList m_categories;
    QHash<QString, double> m_adjusted; ///< By category.
    QString m_unit;
    bool m_ofShares = false;
    bool m_paired = false;
};

} // namespace tissuary
