#pragma once

#include "core/data/Progress.h"

#include <QObject>
#include <QTimer>
#include <QUuid>
#include <thread>

namespace tissuary {

/// Work on a thread of its own.
struct Job {
    enum class Outcome : std::uint8_t { Running, Finished, Cancelled, Failed };

    QString title;
    Progress progress;
    Outcome outcome = Outcome::Running;
    QString failure;      ///< The message, if it failed.
    QUuid subject;        ///< The id of the data set that it analyses, if any.
    bool routine = false; ///< Housekeeping, such as saving: it is not cancelled, and is shown only if it takes long.
};

using JobPtr = std::shared_ptr<Job>;

/// Runs jobs off the GUI thread and brings their values back to it. Destroying it cancels them and waits.
class Jobs : public QObject {
    Q_OBJECT

public:
    Jobs();
    ~Jobs() override;

    /// Runs `work(Progress&)` in the background, then `use(value)` on the GUI thread unless it failed or was cancelled.
    template <typename Work, typename Use>
    JobPtr start(const QString& title, Work work, Use use)
    {
        return launch(title, [work = std::move(work), use = std::move(use)](Progress& progress) -> Delivery {
            return [use, value = work(progress)]() mutable { use(std::move(value)); };
        });
    }

    /// Lets a running job hand something to the GUI thread before it ends.
    void post(std::function<void()> action);

    std::vector<JobPtr> running() const;
    /// All but the routine ones.
    void cancelAll();

signals:
    /// A job started or ended, or time has passed while one runs.
    void changed();
    void ended(const tissuary::JobPtr& job);

private:
    using Delivery = std::function<void()>;
    struct Running {
        JobPtr job;
        std::thread thread;
    };

    JobPtr launch(const QString& title, std::function<Delivery(Progress&)> work);
    void finish(const JobPtr& job, const Delivery& delivery, const QString& failure);

    std::vector<Running> m_running;
    QTimer m_poll;
};

/// What the user is told of a failure in the background.
QString messageOf(const std::exception& error);

} // namespace tissuary
