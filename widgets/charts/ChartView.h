#pragma once

#include "widgets/theme/Theme.h"
#include "widgets/views/View.h"

class QCustomPlot;

namespace tissuary {

/// A view drawn by QCustomPlot. The subclass builds the chart afresh whenever it is asked.
class ChartView : public View {
    Q_OBJECT

public:
    explicit ChartView(Document& document);

    QCustomPlot& plot() const { return *m_plot; }
    Drawing drawing() override;

protected:
    /// Fills the emptied plot.
    virtual void build(const Theme& theme) = 0;
    void redraw();

    void relayout() override;

private:
    void rebuild(const Theme& theme);

    QCustomPlot* m_plot;
};

} // namespace tissuary
