#pragma once

#include "widgets/charts/ChartView.h"
#include "widgets/document/Paths.h"

namespace tissuary {

/// A chart along the pseudotime of paths. The pointer lights up the cells at its time, and a drag selects a stretch.
class PathChart : public ChartView {
    Q_OBJECT

public:
    using ChartView::ChartView;

protected:
    /// Says what to do next if there is no path, and returns whether there is one.
    bool findPaths();
    /// The paths whose cells the pointer at `px` stands for.
    virtual std::vector<ShownPath> pathsAt(const QPointF& px) const = 0;
    const std::vector<ShownPath>& paths() const { return m_paths; }

    void hoverAt(std::optional<QPointF> px) override;
    Qt::Orientations dragDirections() const override { return Qt::Horizontal; }
    void selectIn(const QRectF& range, SelectMode mode) override;

private:
    std::vector<ShownPath> m_paths;
};

} // namespace tissuary
