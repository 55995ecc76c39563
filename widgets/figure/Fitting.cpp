#include "widgets/figure/Fitting.h"

#include "widgets/figure/TextFaults.h"

namespace tissuary {

Fitting::Fitting(const QSize& size, int mostHeightPx, Needed needed) : m_needed(std::move(needed)), m_best(size)
{
    m_trials = {size.expandedTo({1100, 1100}), size};
    while (m_trials.back().height() < mostHeightPx)
        m_trials.emplace_back(size.width(), std::min(mostHeightPx, m_trials.back().height() * 13 / 10));
    std::ranges::reverse(m_trials);
}

void Fitting::take(const Sheet& sheet)
{
    const QSize tried = size();
    m_trials.pop_back();
    if (!m_texts) {
        m_texts = sheet.texts();
        m_texts->removeIf([this](const QString& text) { return text.contains(u'…') || !m_needed(text); });
        return;
    }
    const TextFaults faults = textFaultsOn(sheet);
    const QStringList lost = missingFrom(sheet, *m_texts);
    const qsizetype count = faults.cut.size() + faults.overlapping.size() + lost.size();
    // Height is given only for a clear gain.
    if (!m_faults || 5 * count <= 4 * *m_faults) {
        m_best = tried;
        m_lost = lost;
        m_faults = count;
    }
    if (count == 0)
        m_trials.clear();
}

} // namespace tissuary
