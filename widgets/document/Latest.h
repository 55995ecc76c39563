#pragma once

#include <QFutureWatcher>
#include <QtConcurrentRun>
#include <functional>
#include <optional>

namespace tissuary {

/// Works a value out in the background. Only the answer to the latest request ever arrives.
template <typename T>
class Latest {
public:
    /// `arrived` is called on the GUI thread.
    explicit Latest(const std::function<void()>& arrived)
    {
        QObject::connect(&m_watcher, &QFutureWatcherBase::finished, &m_watcher, [this, arrived] {
            if (m_watcher.isCanceled())
                return;
            m_value = m_watcher.result();
            arrived();
        });
    }

    /// `work` must own all that it reads, as it may outlive this. Until it is done, the earlier value stays.
    template <typename Work>
    void request(Work work)
    {
        m_watcher.cancel();
        m_watcher.setFuture(QtConcurrent::run(std::move(work)));
    }

    void clear()
    {
        m_watcher.cancel();
        m_value.reset();
    }

    /// Null if there is none yet.
    const T* value() const { return m_value ? &*m_value : nullptr; }

private:
    QFutureWatcher<T> m_watcher;
    std::optional<T> m_value;
};

} // namespace tissuary
