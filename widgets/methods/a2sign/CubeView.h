#pragma once

#include "widgets/canvas/CanvasView.h"
#include "widgets/canvas/Orbit.h"
#include "widgets/methods/a2sign/MarkerTensor.h"
#include <array>

class QLabel;
class QSlider;

namespace tissuary {

/// A marker tensor in three dimensions, with one slice of it solid. A drag turns it, and a slider moves the slice.
class CubeView : public CanvasView {
    Q_OBJECT

public:
    explicit CubeView(Document& document);

    std::unique_ptr<Gesture> beginGesture(const QPointF& px, SelectMode mode) override;
    Legend legend() const override;
    std::optional<Table> table() const override;

protected:
    void prepare(Changes changes) override;
    Scene describe(const Theme& theme) const override;
    QMarginsF marginsPx() const override;
    void relayout() override;

private:
    void placeKey();
    /// How many groups, genes and subjects are drawn.
    std::array<int, 3> sizes() const;
    /// `place` counts along those three axes.
    QVector3D seen(const QVector3D& place) const;
    QString nameOn(int axis, int place) const;
    /// The colours of the groups along the lowest edge, and the names of as many genes as fit along the leftmost.
    std::vector<Mark> names(const Theme& theme) const;
    std::shared_ptr<const PointCloud> voxels(const Theme& theme) const;

    std::shared_ptr<const MarkerTensor> m_tensor;
    std::vector<std::pair<int, double>> m_genes; ///< Those that are drawn, each with the value that is brightest.
    int m_axis = 2;
    Orbit m_orbit{.aroundDegrees = -32, .aboveDegrees = 18};
    QSlider* m_slice;
    QLabel* m_key; ///< Names the groups on screen. On paper the legend does.
};

} // namespace tissuary
