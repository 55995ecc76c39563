#pragma once

#include "widgets/canvas/CanvasView.h"

namespace tissuary {

/// A map of the observations: the current result's, with its landmarks, or one that came with the data.
class EmbeddingView : public CanvasView {
    Q_OBJECT

public:
    using CanvasView::CanvasView;

protected:
    void prepare(Changes changes) override;
    Scene describe(const Theme& theme) const override;
    double spotDiameterPx() const override;

private:
    /// Offers those that there are. Null if there is none.
    const Piece* chooseEmbedding();
    void placeSpots(const Piece* embedding);
    void labelCategories();
    void addLandmarks(Scene& scene, const Table& landmarks, const Theme& theme) const;

    QRectF m_extent;
    bool m_ofResult = false;
    std::vector<Mark> m_labels;
};

} // namespace tissuary
