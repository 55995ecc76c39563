#pragma once

#include "widgets/canvas/CanvasView.h"

class QSlider;

namespace tissuary {

/// Aligned samples, with a slider that moves them from where they lay before to where they lie after. Those that are
/// not of the labelled data set are ringed.
class AlignmentView : public CanvasView {
    Q_OBJECT

public:
    explicit AlignmentView(Document& document);

    QJsonObject camera() const override;
    void setCamera(const QJsonObject& camera) override;

protected:
    void prepare(Changes changes) override;
    Scene describe(const Theme& theme) const override;
    QMarginsF marginsPx() const override { return {4, 4, 4, 28}; }
    void relayout() override;

private:
    void placeSpots();
    /// Whether the labelled samples are far fewer, and so are the ones to be ringed.
    bool ringsLabelled() const;

    ResultPtr m_result;
    std::vector<QPointF> m_reference; ///< The samples of a saved model.
    QSlider* m_slider;
    bool m_slid = false; ///< By the user, or by a camera.
};

} // namespace tissuary
