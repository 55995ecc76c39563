#include "core/data/Progress.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tissuary {

Progress::Part::Part(Progress& progress, double endFraction) : m_progress(&progress)
{
    const std::scoped_lock lock(progress.m_mutex);
    m_outerRange = std::exchange(progress.m_range, {progress.m_stageEnd, progress.ofWhole(endFraction)});
}

Progress::Part::~Part()
{
    const std::scoped_lock lock(m_progress->m_mutex);
    m_progress->m_stageBegin = m_progress->m_stageEnd = std::exchange(m_progress->m_range, m_outerRange).second;
}

double Progress::ofWhole(double fraction) const
{
    return std::max(m_stageEnd, std::lerp(m_range.first, m_range.second, std::clamp(fraction, 0.0, 1.0)));
}

void Progress::beginStage(const QString& name, double endFraction)
{
    throwIfCancelled();
    const std::scoped_lock lock(m_mutex);
    m_stageBegin = m_stageEnd;
    m_stageEnd = ofWhole(endFraction);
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
    if (shared->kind == Piece::Kind::Embedding)
        m_state.map = std::move(shared);
    else if (shared->kind == Piece::Kind::Shares)
        m_state.shares = std::move(shared);
    else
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
