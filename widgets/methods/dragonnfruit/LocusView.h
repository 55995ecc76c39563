#pragma once

#include "widgets/methods/dragonnfruit/LocusChart.h"

namespace tissuary {

/// Observed and predicted insertions, the logo, the sites and the genes, for the cell under the pointer or the
/// selection.
class LocusView : public LocusChart {
    Q_OBJECT

public:
    using LocusChart::LocusChart;
    std::optional<Table> table() const override;

protected:
    void refresh(Changes changes) override;
    void build(const Theme& theme) override;
    void clickAt(const QPointF& px, SelectMode /*mode*/) override { chooseSiteAt(px); }
    QString describeAt(const QPointF& px) const override;

private:
    /// Chosen cells share one scale, so that the locus is seen to open and close. The average cell has its own.
    std::pair<double, double> reachOf(const QString& track, const std::vector<double>& values) const;
    void paintInsertions(QPainter& painter, const QRectF& lane, const QString& track, const QString& title,
                         const QColor& colour, const Theme& theme) const;
    void paintLogo(QPainter& painter, const QRectF& lane, const Theme& theme) const;
    void paintSpans(QPainter& painter, const QRectF& lane, const std::vector<LocusTracks::Span>& spans, bool genes,
                    const Theme& theme) const;

    std::vector<int> m_cells;
};

} // namespace tissuary
