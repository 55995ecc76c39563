#include "core/numerics/Workers.h"

#include <algorithm>
#include <utility>

namespace tissuary {

Workers::Workers(int threads, std::function<void()> poll) : m_poll(std::move(poll))
{
    try {
        for (int i = 1; i < threads; ++i)
            m_threads.emplace_back([this] { serve(); });
    } catch (...) {
        stop();
        throw;
    }
}

Workers::~Workers()
{
    stop();
}

void Workers::stop()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_stopping = true;
    }
    m_hasWork.notify_all();
    for (std::thread& thread : m_threads)
        thread.join();
}

void Workers::forEach(int count, const std::function<void(int)>& task)
{
    std::unique_lock lock(m_mutex);
    m_task = &task;
    m_next = 0;
    m_count = count;
    if (count > 1)
        m_hasWork.notify_all();
    runTasks(lock, static_cast<bool>(m_poll));
    m_idle.wait(lock, [this] { return m_running == 0; });
    m_task = nullptr;
    if (m_failure)
        std::rethrow_exception(std::exchange(m_failure, nullptr));
}

void Workers::forBlocks(int count, int blockSize, const std::function<void(int, int)>& task)
{
    forEach((count + blockSize - 1) / blockSize,
            [&](int block) { task(block * blockSize, std::min(count, (block + 1) * blockSize)); });
}

void Workers::serve()
{
    std::unique_lock lock(m_mutex);
    while (!m_stopping) {
        runTasks(lock, false);
        m_idle.notify_one();
        m_hasWork.wait(lock, [this] { return m_stopping || m_next < m_count; });
    }
}

void Workers::runTasks(std::unique_lock<std::mutex>& lock, bool polls)
{
    while (m_next < m_count) {
        const int index = m_next++;
        ++m_running;
        lock.unlock();
        std::exception_ptr failure;
        try {
            if (polls)
                m_poll();
            (*m_task)(index);
        } catch (...) {
            failure = std::current_exception();
        }
        lock.lock();
        --m_running;
        if (failure && !m_failure) {
            m_failure = failure;
            m_next = m_count;
        }
    }
}

} // namespace tissuary
