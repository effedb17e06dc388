#include "ui/model/jobs/job_queue.h"

namespace crosshatch::internal {

Job::Job(QObject& receiver, std::stop_token stop)
    : m_receiver(receiver)
    , m_stop(std::move(stop))
{
}

void Job::post(std::function<void()> action) const
{
    QMetaObject::invokeMethod(
        &m_receiver,
        [stop = m_stop, action = std::move(action)] {
            if (!stop.stop_requested())
                action();
        },
        Qt::QueuedConnection);
}

JobQueue::JobQueue(int threads)
{
    m_pool.setMaxThreadCount(threads);
}

JobQueue::~JobQueue()
{
    cancel();
    wait();
}

void JobQueue::start(std::function<void(const Job&)> work)
{
    m_pool.start([job = Job(m_receiver, m_stop.get_token()), work = std::move(work)] {
        if (!job.stopToken().stop_requested())
            work(job);
    });
}

void JobQueue::cancel()
{
    std::exchange(m_stop, std::stop_source()).request_stop();
}

} // namespace crosshatch::internal
