#pragma once

#include "widgets/charts/ChartView.h"

namespace tissuary {

/// A result's estimates with their intervals, one below the other. A click selects the group of that name.
class IntervalView : public ChartView {
    Q_OBJECT

public:
    using ChartView::ChartView;

    std::optional<Table> table() const override { return m_table; }
    std::vector<TypedSetting> typedSettings() const override;

protected:
    void refresh(Changes changes) override;
    void build(const Theme& theme) override;
    void clickAt(const QPointF& px, SelectMode mode) override;

private:
    Table m_table;
    QStringList m_names;
    ChosenVariable m_groups;
};

} // namespace tissuary
