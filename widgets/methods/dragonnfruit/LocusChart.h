#pragma once

#include "core/data/pieces/LocusTracks.h"
#include "widgets/charts/ChartView.h"

namespace tissuary {

/// A chart along the bases of the locus that a chromatin model last explained.
class LocusChart : public ChartView {
    Q_OBJECT

public:
    using ChartView::ChartView;

protected:
    /// Takes the locus, and offers the controls that both charts have after `own`. False if there is none.
    bool takeLocus(std::vector<Control> own = {});
    /// Only after `takeLocus` has found one.
    const LocusTracks& tracks() const { return m_tracks; }
    /// `attribution` or `mutagenesis`.
    const QString& scores() const { return m_scores; }
    /// The bases that are shown. On the axis, a base lies at its position in the chromosome.
    std::pair<int, int> stretch() const { return m_stretch; }
    void setBaseAxis();
    /// The edge before that base of the window.
    double edgePx(int base) const { return toPx(m_tracks.first + base - 0.5, 0).x(); }
    int baseAt(const QPointF& px) const { return qRound(toData(px).x()) - m_tracks.first; }
    /// Colours the views by the use of the site there, if there is one.
    void chooseSiteAt(const QPointF& px) const;

private:
    LocusTracks m_tracks;
    QString m_scores;
    std::pair<int, int> m_stretch;
};

} // namespace tissuary
