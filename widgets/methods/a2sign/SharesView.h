#pragma once

#include "widgets/charts/ChartView.h"

namespace tissuary {

/// A stacked bar for each of a few observations, such as bulk samples. A click selects one.
class SharesView : public ChartView {
    Q_OBJECT

public:
    using ChartView::ChartView;

    std::optional<Table> table() const override;

protected:
    void refresh(Changes changes) override;
    void build(const Theme& theme) override;
    void clickAt(const QPointF& px, SelectMode mode) override;
    QString describeAt(const QPointF& px) const override;

private:
    std::shared_ptr<const Table> m_shares;
};

} // namespace tissuary
