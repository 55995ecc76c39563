#pragma once

#include "core/data/Result.h"

#include <atomic>
#include <chrono>
#include <exception>
#include <functional>
#include <mutex>
#include <optional>

namespace tissuary {

/// Unwinds a job that was asked to stop. It is an outcome of its own, not a failure.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

/// The line between a running job and whoever watches it. The job writes, the watcher polls, from any threads.
class Progress {
public:
    struct State {
        QString stage;
        double fraction = 0; ///< Of the whole job. It never falls.
        std::optional<double> secondsLeft;
        std::shared_ptr<const Piece> preview; ///< The latest curve, or null.
        std::shared_ptr<const Piece> map;     ///< The latest embedding, or null. Its rows are in no particular order.
        std::shared_ptr<const Piece> shares;  ///< A first estimate of them, or null.
    };

    /// While it lives, code that reports a whole job, from 0 to 1, fills only what is left up to `endFraction`.
    class Part {
    public:
        Part(Progress& progress, double endFraction);
        Q_DISABLE_COPY_MOVE(Part)
        ~Part();

    private:
        Progress* m_progress;
        std::pair<double, double> m_outerRange;
    };

    /// Starts a stage that takes the job from where the last stage ended up to `endFraction`. Throws Cancelled.
    void beginStage(const QString& name, double endFraction);
    /// Reports how much of the current stage is done, from 0 to 1. Throws Cancelled.
    void advance(double fractionOfStage);
    /// `advance` as a callback, for code that knows no Qt.
    std::function<void(double)> checkpoint();
    void throwIfCancelled() const;
    /// Offers unfinished output, such as the loss so far or a map that is still settling.
    void preview(Piece piece);

    /// Safe to call from a signal handler.
    void cancel() { m_cancelled = true; }
    bool isCancelled() const { return m_cancelled; }
    State state() const;

private:
    /// A fraction of the current part as one of the whole job, not before the end of the last stage.
    double ofWhole(double fraction) const;

    std::atomic<bool> m_cancelled = false;
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    mutable std::mutex m_mutex;
    State m_state;
    std::pair<double, double> m_range{0, 1}; ///< Where the current part begins and ends.
    double m_stageBegin = 0;
    double m_stageEnd = 0;
};

} // namespace tissuary
