#pragma once

#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace tissuary {

/// The threads of one job, and the only parallel loop. One thread drives it, and loops do not nest.
///
/// Callers cut their work into tasks without regard to the number of threads, and add up partial results in task
/// order, so a result never depends on that number.
class Workers {
public:
    /// `threads` counts the calling thread, so 1 starts none. `poll` runs on the calling thread before each task
    /// that it takes, and may throw to stop the loop.
    explicit Workers(int threads = 1, std::function<void()> poll = {});
    ~Workers();
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;

    /// Runs `task(0)` to `task(count - 1)`. After an exception no task starts, and it is rethrown once all have ended.
    void forEach(int count, const std::function<void(int)>& task);
    /// Runs `task(begin, end)` on consecutive blocks of at most `blockSize` that cover 0 to `count`.
    void forBlocks(int count, int blockSize, const std::function<void(int, int)>& task);

private:
    void serve();
    void runTasks(std::unique_lock<std::mutex>& lock, bool polls);
    void stop();

    std::function<void()> m_poll;
    std::mutex m_mutex;
    std::condition_variable m_hasWork;
    std::condition_variable m_idle;
    const std::function<void(int)>* m_task = nullptr;
    int m_next = 0;
    int m_count = 0;
    int m_running = 0;
    bool m_stopping = false;
    std::exception_ptr m_failure;
    std::vector<std::thread> m_threads;
};

} // namespace tissuary
