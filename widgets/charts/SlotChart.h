#pragma once

#include "widgets/charts/ChartView.h"

namespace tissuary {

/// A chart of values in named slots, which stand upright or lie down, with brackets for the tests between them.
class SlotChart : public ChartView {
    Q_OBJECT

public:
    /// A test between two places along the slots.
    struct Bracket {
        double from = 0;
        double to = 0;
        double p = 1;
    };

    using ChartView::ChartView;

    bool isUpright() const { return m_upright; }
    QPointF pxAt(double slot, double value) const { return m_upright ? toPx(slot, value) : toPx(value, slot); }

protected:
    /// About how wide each of that many upright slots would be.
    double uprightPitchPx(qsizetype count) const;
    void setSlots(const QStringList& names, bool upright, bool genes = false);
    void setValueAxis(double low, double high, const QString& title, AxisOptions options = {});
    /// `meaning` says in the key which P it is.
    void addBrackets(const std::vector<Bracket>& brackets, const QString& meaning, const Theme& theme);

    double pitchPx() const { return QLineF(pxAt(0, 0), pxAt(1, 0)).length(); }
    double slotAt(const QPointF& px) const { return m_upright ? toData(px).x() : toData(px).y(); }
    /// The same for the same name, from -0.5 to 0.5, so that the points of patients do not hide each other.
    static double scatterOf(const QString& name);

private:
    bool m_upright = true;
};

} // namespace tissuary
