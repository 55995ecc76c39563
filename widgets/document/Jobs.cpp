#include "widgets/document/Jobs.h"

#include "core/data/InputError.h"
#include "core/data/Memory.h"
#include "widgets/document/HandOver.h"

#include <QThread>
#include <algorithm>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace tissuary {
namespace {

/// Lets the GUI thread go before this one, and before those that it starts.
void giveWay()
{
#ifdef Q_OS_LINUX
    // Here Qt's low priorities do nothing, while a nice value belongs to the thread.
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + 10);
#else
    QThread::currentThread()->setPriority(QThread::LowPriority);
#endif
}

} // namespace

Jobs::Jobs()
{
    m_poll.setInterval(150);
    connect(&m_poll, &QTimer::timeout, this, &Jobs::changed);
}

Jobs::~Jobs()
{
    cancelAll();
    for (Running& running : m_running)
        running.thread.join();
}

void Jobs::post(std::function<void()> action)
{
    handOver(std::move(action),
             [this](auto task) { QMetaObject::invokeMethod(this, std::move(task), Qt::QueuedConnection); });
}

std::vector<JobPtr> Jobs::running() const
{
    std::vector<JobPtr> jobs(m_running.size());
    std::ranges::transform(m_running, jobs.begin(), &Running::job);
    return jobs;
}

void Jobs::cancelAll()
{
    for (const Running& running : m_running) {
        if (!running.job->routine)
            running.job->progress.cancel();
    }
}

JobPtr Jobs::launch(const QString& title, std::function<Delivery(Progress&)> work)
{
    auto job = std::make_shared<Job>();
    job->title = title;
    std::thread thread([this, job, work = std::move(work)] {
        giveWay();
        Delivery delivery;
        QString failure;
        try {
            delivery = work(job->progress);
        } catch (const Cancelled&) {
            job->progress.cancel();
        } catch (const std::exception& error) {
            failure = messageOf(error);
        }
        post([this, job, delivery = std::move(delivery), failure] { finish(job, delivery, failure); });
    });
    m_running.push_back({job, std::move(thread)});
    m_poll.start();
    // Later, so that the caller can first mark the job as routine.
    post([this] { emit changed(); });
    return job;
}

void Jobs::finish(const JobPtr& job, const Delivery& delivery, const QString& failure)
{
    const auto running = std::ranges::find(m_running, job, &Running::job);
    running->thread.join();
    m_running.erase(running);
    if (m_running.empty())
        m_poll.stop();

    // A cancel that came after the work's last check still holds.
    if (job->progress.isCancelled()) {
        job->outcome = Job::Outcome::Cancelled;
    } else if (delivery) {
        job->outcome = Job::Outcome::Finished;
        delivery();
    } else {
        job->outcome = Job::Outcome::Failed;
        job->failure = failure;
    }
    emit ended(job);
    // A progress bar repaints the window at once, which would add to the time that the delivery has held it up.
    post([this] { emit changed(); });
}

QString messageOf(const std::exception& error)
{
    if (const auto* input = dynamic_cast<const InputError*>(&error))
        return input->message();
    if (isLackOfMemory(error))
        return Jobs::tr("There is not enough memory. Close other data sets or programs and try again.");
    return Jobs::tr("An unexpected error occurred: %1").arg(QString::fromUtf8(error.what()));
}

} // namespace tissuary
