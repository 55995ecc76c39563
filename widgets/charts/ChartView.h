#pragma once

#include "widgets/theme/Theme.h"
#include "widgets/view/View.h"

class QCustomPlot;
class QRubberBand;

namespace tissuary {

/// A view drawn by QCustomPlot. The subclass builds the chart afresh whenever it is asked.
class ChartView : public View {
    Q_OBJECT

public:
    explicit ChartView(Document& document);

    QCustomPlot& plot() const { return *m_plot; }
    Drawing drawing() override;

    /// Between the axes' coordinates and the view's pixels.
    QPointF toPx(double x, double y) const;
    QPointF toData(const QPointF& px) const;
    /// What the axes enclose.
    QRectF areaPx() const;

protected:
    /// Fills the emptied plot.
    virtual void build(const Theme& theme) = 0;
    void redraw();

    /// Adds marks that QCustomPlot has no plottable for. They are drawn in pixels, above the axes' ground.
    void addPainting(std::function<void(QPainter&)> paint);
    /// Adds a line, which NaN breaks. `lower` and `upper` bound a pale band around it, or are empty.
    void addLine(const std::vector<double>& x, const std::vector<double>& y, const QPen& pen,
                 const std::vector<double>& lower = {}, const std::vector<double>& upper = {});
    /// A small colour bar at the bottom left, for which `keyHeightPx` must be reserved. Returns where it ends.
    double paintScale(QPainter& painter, ColourMap map, const QString& low, const QString& high,
                      const Theme& theme) const;
    static constexpr int keyHeightPx = 22;
    /// Puts names at 0, 1, 2… along an axis, which then just holds them. The y axis runs downward.
    void nameTicks(Qt::Orientation orientation, const QStringList& names, const Theme& theme, bool genes = false);
    void setAxis(Qt::Orientation orientation, double low, double high, const QString& label);
    /// Keeps that much free at the bottom of the view, for a key.
    void reserveBelow(int heightPx);
    /// Names the colours at the bottom of the view, unless that would take half of it. Returns the height taken.
    int addKey(const std::vector<LegendEntry>& entries, const Theme& theme);

    virtual void clickAt(const QPointF& /*px*/, SelectMode /*mode*/) {}
    /// Follows the pointer while no button is held. Unset when it is outside the axes.
    virtual void hoverAt(std::optional<QPointF> /*px*/) {}
    /// The directions in which a drag marks out a range, for `selectIn`.
    virtual Qt::Orientations dragDirections() const { return {}; }
    /// `range` is in the axes' coordinates.
    virtual void selectIn(const QRectF& /*range*/, SelectMode /*mode*/) {}
    /// Whether there is a handle at `px`. If so, a drag from there goes to `pull`.
    virtual bool hasHandleAt(const QPointF& /*px*/) const { return false; }
    virtual void pull(const QPointF& /*fromPx*/, const QPointF& /*toPx*/, bool /*released*/) {}
    /// The tool tip.
    virtual QString describeAt(const QPointF& /*px*/) const { return {}; }

    void relayout() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void rebuild(const Theme& theme);
    void handle(const QMouseEvent& event);
    QRectF bandTo(const QPointF& px) const;

    QCustomPlot* m_plot;
    QRubberBand* m_band;
    QList<QObject*> m_paintings;
    std::optional<QPointF> m_pressPx;
    bool m_pulling = false;
};

} // namespace tissuary
