#pragma once

#include "widgets/canvas/CanvasView.h"

namespace tissuary {

/// One gene, or any other number, against another.
class ScatterView : public CanvasView {
    Q_OBJECT

public:
    using CanvasView::CanvasView;

    std::vector<TypedSetting> typedSettings() const override;

protected:
    void prepare(Changes changes) override;
    Scene describe(const Theme& theme) const override;
    QPointF valuesAt(int observation, const QPointF& /*position*/) const override
    {
        return {m_x.colours.values[observation], m_y.colours.values[observation]};
    }
    QMarginsF marginsPx() const override;
    void relayout() override;

private:
    void placeSpots();
    /// With the title and the ends that the user has typed.
    Axes::Axis asTyped(const QString& key, Axes::Axis axis) const;

    ChosenVariable m_x;
    ChosenVariable m_y;
    Axes m_usual; ///< As the data give them.
    Axes m_axes;
};

} // namespace tissuary
