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

private:
    /// Null if there is none.
    const Piece* chooseEmbedding();
    void placeSpots(const Piece* embedding);
    void chooseNames(bool afresh);
    void labelCategories(const Colours& names);
    void addLandmarks(Scene& scene, const Table& landmarks, const Theme& theme) const;

    bool m_ofResult = false;
    Control m_map;
    Control m_names;
    std::optional<Colouring> m_labelled; ///< What `m_labels` name.
    QString m_lastNames;                 ///< The key of the last categories that coloured it.
    std::vector<Mark> m_labels;
};

} // namespace tissuary
