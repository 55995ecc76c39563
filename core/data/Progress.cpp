#include "core/data/Progress.h"

#include <algorithm>

namespace tissuary {

void Progress::beginStage(const QString& name, double endFraction)
{
    throwIfCancelled();
    const std::scoped_lock lock(m_mutex);
    m_stageBegin = m_stageEnd;
    m_stageEnd = std::clamp(endFraction, m_stageBegin, 1.0);
    m_state.stage = name;
    m_state.fraction = m_stageBegin;
}

void Progress::advance(double fractionOfStage)
{
    throwIfCancelled();
    const std::scoped_lock lock(m_mutex);
    const double fraction = m_stageBegin + ((m_stageEnd - m_stageBegin) * std::clamp(fractionOfStage, 0.0, 1.0));
    m_state.fraction = std::max(m_state.fraction, fraction);
}

std::function<void(double)> Progress::checkpoint()
{
    return [this](double fractionOfStage) { advance(fractionOfStage); };
}

void Progress::throwIfCancelled() const
{
    if (m_cancelled)
        throw Cancelled();
}

void Progress::preview(Piece piece)
{
    auto shared = std::make_shared<const Piece>(std::move(piece));
    const std::scoped_lock lock(m_mutex);
    m_state.preview = std::move(shared);
}

Progress::State Progress::state() const
{
    const std::scoped_lock lock(m_mutex);
    State state = m_state;
    const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - m_start).count();
    // An estimate from the first moments would jump about.
    if (state.fraction >= 0.05 && seconds >= 0.5)
        state.secondsLeft = seconds * (1 - state.fraction) / state.fraction;
    return state;
}

} // namespace tissuary
