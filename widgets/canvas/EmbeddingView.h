#pragma once

#include "widgets/canvas/CanvasView.h"
#include "widgets/canvas/Orbit.h"

namespace tissuary {

/// A map of the observations: a result's, with its landmarks and paths, one that came with the data, or that of a
/// running job. One with three axes can be turned.
class EmbeddingView : public CanvasView {
    Q_OBJECT

public:
    using CanvasView::CanvasView;

    std::unique_ptr<Gesture> beginGesture(const QPointF& px, SelectMode mode) override;

    void clickAt(const QPointF& px, SelectMode mode) override;
    /// With the places to which names were dragged.
    QJsonObject camera() const override;
    void setCamera(const QJsonObject& camera) override;

protected:
    QMarginsF marginsPx() const override;
    void prepare(Changes changes) override;
    Scene describe(const Theme& theme) const override;
    std::vector<HoverLine> describePlace(const QPointF& point) const override;

private:
    void chooseEmbedding();
    void placeSpots();
    QString keyOfLabel(const QString& text) const { return m_map.shown.value + u'/' + text; }
    QStringList directions() const;
    bool isSpatial() const { return m_embedding != nullptr && m_embedding->table.columnCount() == 3; }
    void chooseNames(bool afresh);
    void labelCategories(const Colours& names);
    void addLandmarks(Scene& scene, const Table& landmarks, const Theme& theme) const;

    const Piece* m_embedding = nullptr;
    ResultPtr m_result; ///< The one whose main map or tree it is, if any.
    std::shared_ptr<const PointCloud> m_preview;
    Table m_placed; ///< The map of the spots, if they are all of a flat one.
    bool m_placedWithResult = false;
    Orbit m_orbit;
    Control m_map;
    Control m_names;
    std::optional<Colouring> m_labelled; ///< What `m_labels` name.
    QString m_lastNames = "hubs";        ///< The key of the last categories that coloured it.
    std::vector<Mark> m_labels;
    QJsonObject m_dragged; ///< Places in the scene, by `keyOfLabel`.
};

} // namespace tissuary
