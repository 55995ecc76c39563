#pragma once

#include "widgets/charts/SlotChart.h"
#include "widgets/charts/parts/Comparisons.h"
#include <array>

namespace tissuary {

/// The distribution of a gene or any other number in each group, with the groups of a second variable side by side and
/// a point for each patient. A click selects a violin, and a drag part of some.
class ViolinView : public SlotChart {
    Q_OBJECT

public:
    struct Violin {
        int count = 0;
        std::array<float, 3> quartiles{};
        std::vector<double> density{};  ///< At even steps along the range, with a peak of 1.
        std::vector<double> selected{}; ///< The part of it that is selected.
        std::vector<double> means{};    ///< Of each patient, if those are shown. NaN for one who has no cell here.
    };

    using SlotChart::SlotChart;

    /// For each group, one for each group of the second variable.
    const std::vector<Violin>& violins() const { return m_violins; }
    /// Between violins.
    const std::vector<PatientTest>& tests() const { return m_tests; }
    /// Where a violin stands along the slots.
    double slotOf(int violin) const;
    std::optional<Table> table() const override;

protected:
    void refresh(Changes changes) override;
    void build(const Theme& theme) override;
    Qt::Orientations dragDirections() const override { return Qt::Horizontal | Qt::Vertical; }
    void selectIn(const QRectF& range, SelectMode mode) override;
    void clickAt(const QPointF& px, SelectMode mode) override;
    QString describeAt(const QPointF& px) const override;

private:
    void chooseViolins();
    void summarise();
    void summarisePatients();
    int sideCount() const { return static_cast<int>(m_sides.size()); }
    /// The one that is nearest to a place along the slots. It may be none of them.
    int violinAt(double slot) const;
    /// Half the width of a violin, in slots.
    double reach() const;
    /// Those of the gene, if it is a minimal marker.
    void paintThresholds(QPainter& painter, const Theme& theme) const;
    void paintViolin(QPainter& painter, int index, const Theme& theme) const;

    ChosenVariable m_variable;
    ChosenVariable m_violinsOf; ///< Each violin as a group, with the control of the first variable.
    std::vector<LegendEntry> m_groups;
    std::vector<LegendEntry> m_sides; ///< Only one if there is no second variable.
    Control m_within;
    Control m_direction;
    Control m_marks;
    Column m_patients; ///< Empty if they are not shown.
    std::pair<double, double> m_range;
    std::vector<Violin> m_violins;
    std::vector<PatientTest> m_tests;
};

} // namespace tissuary
