#pragma once

#include "widgets/charts/ChartView.h"
#include <array>

namespace tissuary {

/// The distribution of a gene or any other number in each group. A click selects a group, and a drag part of some.
class ViolinView : public ChartView {
    Q_OBJECT

public:
    struct Violin {
        int count = 0;
        std::array<float, 3> quartiles{};
        std::vector<double> density{};  ///< At even steps along the range, with a peak of 1.
        std::vector<double> selected{}; ///< The part of it that is selected.
    };

    using ChartView::ChartView;

    /// One for each group.
    const std::vector<Violin>& violins() const { return m_violins; }
    std::optional<Table> table() const override;

protected:
    void refresh(Changes changes) override;
    void build(const Theme& theme) override;
    Qt::Orientations dragDirections() const override { return Qt::Horizontal | Qt::Vertical; }
    void selectIn(const QRectF& range, SelectMode mode) override;
    void clickAt(const QPointF& px, SelectMode mode) override;
    QString describeAt(const QPointF& px) const override;

private:
    void summarise();
    /// Those of the gene, if it is a minimal marker.
    void paintThresholds(QPainter& painter, const Theme& theme) const;
    void paintViolin(QPainter& painter, int group, const Theme& theme) const;

    ChosenVariable m_variable;
    ChosenVariable m_groups;
    std::pair<double, double> m_range;
    std::vector<Violin> m_violins;
};

} // namespace tissuary
