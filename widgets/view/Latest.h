#pragma once

#include "widgets/document/HandOver.h"
#include "widgets/view/View.h"
#include <QThreadPool>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>

namespace tissuary {

/// Works a value out in the background. Only the answer to the latest request ever arrives.
template <typename T>
class Latest {
public:
    /// `arrived` is called on the GUI thread. If the work fails, `view` says so instead.
    Latest(View& view, std::function<void()> arrived) : m_view(view), m_arrived(std::move(arrived)) {}
    Q_DISABLE_COPY_MOVE(Latest)
    ~Latest() { withdraw(); }

    /// `work` must own all that it reads, as it may outlive this. Until it is done, the earlier value stays.
    template <typename Work>
    void request(Work work)
    {
        withdraw();
        m_request = std::make_shared<Request>(this);
        handOver([work = std::move(work), request = m_request] { answer(request, work); },
                 [](auto task) { QThreadPool::globalInstance()->start(std::move(task)); });
    }

    void clear()
    {
        withdraw();
        m_value.reset();
    }

    /// Null if there is none yet.
    const T* value() const { return m_value ? &*m_value : nullptr; }

private:
    struct Request {
        explicit Request(Latest* by) : asker(by) {}

        std::mutex mutex;
        Latest* asker; ///< Null once it is withdrawn, which only the GUI thread does.
        std::optional<T> value;
        QString failure;
    };

    static void answer(const std::shared_ptr<Request>& request, const std::function<T()>& work)
    {
        std::unique_lock lock(request->mutex);
        if (request->asker == nullptr)
            return;
        lock.unlock();
        try {
            request->value = work();
        } catch (const std::exception& error) {
            request->failure = messageOf(error);
        }
        const auto deliver = [request] {
            if (Latest* asker = request->asker) {
                asker->m_value = std::move(request->value);
                if (asker->m_value)
                    asker->m_arrived();
                else
                    asker->m_view.fail(request->failure);
            }
        };
        lock.lock();
        if (request->asker != nullptr)
            handOver(deliver, [&request](auto task) {
                QMetaObject::invokeMethod(&request->asker->m_receiver, std::move(task), Qt::QueuedConnection);
            });
    }

    void withdraw()
    {
        if (const std::shared_ptr<Request> request = std::exchange(m_request, nullptr)) {
            const std::scoped_lock lock(request->mutex);
            request->asker = nullptr;
        }
    }

    View& m_view;
    std::function<void()> m_arrived;
    QObject m_receiver;
    std::shared_ptr<Request> m_request;
    std::optional<T> m_value;
};

} // namespace tissuary
