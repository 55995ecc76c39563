#pragma once

#include "core/data/pieces/GenomeMap.h"
#include "widgets/charts/ChartView.h"

namespace tissuary {

/// Copy number of the cells along the genome, with their tree. A drag selects rows, and a click a clone.
class GenomeView : public ChartView {
    Q_OBJECT

public:
    using ChartView::ChartView;

    std::optional<Table> table() const override;

protected:
    void refresh(Changes changes) override;
    void build(const Theme& theme) override;
    Qt::Orientations dragDirections() const override { return Qt::Vertical; }
    void selectIn(const QRectF& range, SelectMode mode) override;
    void clickAt(const QPointF& px, SelectMode mode) override;
    QString describeAt(const QPointF& px) const override;

private:
    void paintMap(QPainter& painter, const Theme& theme) const;
    void paintChromosomes(QPainter& painter, const Theme& theme) const;
    /// -1 outside.
    int callAt(const QPointF& px) const;

    std::optional<GenomeMap> m_map;
    Colours m_calls;
    std::vector<int> m_callOfRow;
};

} // namespace tissuary
