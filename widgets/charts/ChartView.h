#pragma once

#include "widgets/charts/parts/ChartKey.h"
#include "widgets/theme/Theme.h"
#include "widgets/view/View.h"

class QCustomPlot;
class QRubberBand;
class QScrollBar;

namespace tissuary {

struct ChartFrame;

/// What the user may set of an axis.
struct AxisOptions {
    bool ranged = true; ///< Its ends can be typed.
    /// Between what its ticks say and its coordinates, if those differ.
    std::function<double(double)> toAxis{};
    std::function<double(double)> fromAxis{};
    QString key{}; ///< Of its settings, if it may lie either way.
};

/// A view drawn by QCustomPlot. The subclass builds the chart afresh whenever it is asked. On screen, a chart whose
/// names need more height than the view has can be scrolled.
class ChartView : public View {
    Q_OBJECT

public:
    explicit ChartView(Document& document);
    ~ChartView() override;

    QCustomPlot& plot() const { return *m_plot; }
    Drawing drawing() override;
    /// The titles and ends of its axes, and the order of its groups.
    std::vector<TypedSetting> typedSettings() const override;
    /// The entry of the key that is isolated.
    QJsonObject camera() const override;
    void setCamera(const QJsonObject& camera) override;

    /// Between the axes' coordinates and the view's pixels.
    QPointF toPx(double x, double y) const;
    QPointF toData(const QPointF& px) const;
    /// What the axes enclose.
    QRectF areaPx() const;
    /// Where the key says `text`.
    QRectF keyPx(const QString& text) const;

protected:
    /// Fills the emptied plot.
    virtual void build(const Theme& theme) = 0;
    void redraw();

    /// Adds marks that QCustomPlot has no plottable for. They are drawn in pixels, above the axes' ground.
    void addPainting(std::function<void(QPainter&)> paint);
    /// The same for marks beside the data, which a typed range does not cut off.
    void addSurround(std::function<void(QPainter&)> paint);
    /// Adds a line, which NaN breaks. `lower` and `upper` bound a pale band around it, or are empty.
    void addLine(const std::vector<double>& x, const std::vector<double>& y, const QPen& pen,
                 const std::vector<double>& lower = {}, const std::vector<double>& upper = {});

    /// Puts names at 0, 1, 2… along an axis, which then just holds them. The y axis runs downward.
    void nameTicks(Qt::Orientation orientation, const QStringList& names, bool genes = false);
    /// The title and the ends are those that hold until the user types others.
    void setAxis(Qt::Orientation orientation, double low, double high, const QString& title, AxisOptions options = {});
    /// Keeps that much free beside the data.
    void reserve(const QMargins& margins);
    /// The data need at least that much.
    void requireHeight(double px);
    /// What is written under the chart.
    ChartKey& key();
    /// Names the colours in the key. A click on one isolates it: lines of the others fade, as do marks drawn in
    /// `shade`.
    void addKey(const std::vector<LegendEntry>& entries);
    QColor shade(QRgb colour) const;
    /// A second variable with categories, in the setting `within`. There is one group unless the user has named a
    /// variable other than `first`, with at most `mostGroups`.
    ChosenVariable chooseSecondGroups(const QString& label, const ChosenVariable& first, int mostGroups = 300) const;
    /// The setting in which the user orders the groups of a variable or column, as `Order.h` reads it.
    static TypedSetting orderSetting(const QString& of, const QString& title, const QStringList& names);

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
    struct Axis {
        Qt::Orientation orientation = Qt::Horizontal;
        double low = 0;
        double high = 1;
        QString title;
        AxisOptions options;
        bool narrowed = false; ///< Its ends were typed.
    };

    void rebuild(const Theme& theme);
    void fitFrame();
    void fadeLines();
    /// What a typed range leaves to be seen.
    QRectF clipPx() const;
    const LegendEntry* keyEntryAt(const QPointF& px) const;
    void isolate(const QString& label);
    void handle(const QMouseEvent& event);
    QRectF bandTo(const QPointF& px) const;

    QCustomPlot* m_plot;
    QRubberBand* m_band;
    QScrollBar* m_scroll;
    std::unique_ptr<ChartFrame> m_frame;
    std::vector<Axis> m_axes;
    QString m_isolated;
    QList<QObject*> m_paintings;
    std::optional<QPointF> m_pressPx;
    bool m_pulling = false;
};

} // namespace tissuary
