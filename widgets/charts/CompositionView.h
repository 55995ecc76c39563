#pragma once

#include "widgets/charts/ChartView.h"

namespace tissuary {

/// Stacked bars: the mean shares of each hub, and of the selection. A click on a bar selects its hub.
class CompositionView : public ChartView {
    Q_OBJECT

public:
    struct Bar {
        QString label;
        std::vector<double> shares;
        bool lit = true;
    };

    using ChartView::ChartView;

    /// The hubs in order, then the selection or, without one, all spots.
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
    double keyOf(int bar) const;
    int barAt(const QPointF& px) const;
    /// Returns the height that it takes.
    int addKey(const Theme& theme);

    std::vector<Bar> m_bars;
    QStringList m_parts;
};

} // namespace tissuary
