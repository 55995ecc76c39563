#pragma once

#include "widgets/figure/Sheet.h"
#include <optional>

namespace tissuary {

/// Finds which text a view has no room for, and the least height at which least is lost. It asks for the view at one
/// size after another.
class Fitting {
public:
    /// Which of the texts that the view draws when it has room to spare must be kept.
    using Needed = std::function<bool(const QString&)>;

    Fitting(const QSize& size, int mostHeightPx, Needed needed);

    /// The size to try next, or once it is done the best.
    QSize size() const { return m_trials.empty() ? m_best : m_trials.back(); }
    bool isDone() const { return m_trials.empty(); }
    /// What the view drew at `size`.
    void take(const Sheet& sheet);
    /// The text that is left out at the best size.
    const QStringList& lost() const { return m_lost; }

private:
    std::vector<QSize> m_trials; ///< The next is the last.
    Needed m_needed;
    std::optional<QStringList> m_texts;
    QSize m_best;
    QStringList m_lost;
    std::optional<qsizetype> m_faults;
};

} // namespace tissuary
