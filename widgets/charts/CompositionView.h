#pragma once

#include "widgets/charts/ChartView.h"

namespace tissuary {

/// Stacked bars: what each hub, sample or other group is made of, in cell states or in any label.
/// A click selects a group.
class CompositionView : public ChartView {
    Q_OBJECT

public:
    struct Bar {
        QString label;
        std::vector<double> shares;
        bool lit = true;
        QString id{};   ///< What source data call a hub, whatever its name.
        int group = -1; ///< Its code among the groups.
    };

    using ChartView::ChartView;

    /// The groups in order, then the selection or, without one, all spots.
    const std::vector<Bar>& bars() const { return m_bars; }
    /// Where the middle of a bar is drawn.
    QPoint barCentre(int bar) const;
    std::optional<Table> table() const override;

protected:
    void refresh(Changes changes) override;
    void build(const Theme& theme) override;
    void clickAt(const QPointF& px, SelectMode mode) override;
    QString describeAt(const QPointF& px) const override;

private:
    void choose();
    Control chooseParts();

    std::vector<double> sharesWhere(const std::function<bool(int)>& counted) const;

    int barAt(const QPointF& px) const;

    ChosenVariable m_groups;
    std::vector<int> m_labels; ///< The part that each observation is. Empty for cell states.
    std::vector<LegendEntry> m_parts;
    std::vector<Bar> m_bars;
};

} // namespace tissuary
