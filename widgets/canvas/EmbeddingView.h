#pragma once

#include "widgets/canvas/CanvasView.h"

namespace tissuary {

/// The current result's map of the observations, with its landmarks.
class EmbeddingView : public CanvasView {
    Q_OBJECT

public:
    using CanvasView::CanvasView;

protected:
    void prepare(Changes changes) override;
    Scene describe(const Theme& theme) const override;
    double spotDiameterPx() const override;

private:
    void placeSpots(const Piece* embedding);
    void labelCategories();
    void addLandmarks(Scene& scene, const Table& landmarks, const Theme& theme) const;

    QRectF m_extent;
    std::vector<Mark> m_labels;
};

} // namespace tissuary
