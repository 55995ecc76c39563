#include "widgets/methods/dragonnfruit/LocusChart.h"

#include "widgets/document/Variables.h"
#include <qcustomplot.h>

namespace tissuary {

bool LocusChart::takeLocus(std::vector<Control> own)
{
    m_tracks =
        locusTracksOf(entry() != nullptr ? entry()->result(&ResultLayout::tracks) : nullptr).value_or(LocusTracks());
    setShownResult(m_tracks.result);
    setAdvice(m_tracks.result ? QString()
                              : tr("Open ATAC fragments and run “Learn what opens chromatin” to see a locus."));
    if (!m_tracks.result) {
        setControls({});
        return false;
    }
    const Control scores = choice("scores", {}, {{"attribution", tr("DeepLIFT")}, {"mutagenesis", tr("Mutagenesis")}});
    const Control span = choice("span", {}, {{"sites", tr("Around the sites")}, {"window", tr("Whole window")}});
    m_scores = scores.shown.value;
    m_stretch =
        span.shown.value == "sites" ? m_tracks.aroundSites() : std::pair(0, static_cast<int>(m_tracks.bases.size()));
    own.insert(own.end(), {scores, span});
    setControls(own);
    return true;
}

void LocusChart::setBaseAxis()
{
    setAxis(Qt::Horizontal, m_tracks.first + m_stretch.first - 0.5, m_tracks.first + m_stretch.second - 0.5, {},
            {.ranged = false});
    plot().xAxis->setNumberFormat("f");
    plot().xAxis->setNumberPrecision(0);
}

void LocusChart::chooseSiteAt(const QPointF& px) const
{
    for (const LocusTracks::Span& site : m_tracks.sites) {
        const std::optional<Colouring> use = colouringOf("fitted:regulation/utilisation/" + site.name, *entry());
        if (use && baseAt(px) >= site.start && baseAt(px) < site.end) {
            document().setColouring(*use);
            return;
        }
    }
}

} // namespace tissuary
