#pragma once

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <stop_token>

namespace crosshatch::internal {

/// What a job sees of the thread that started it.
class Job {
public:
    const std::stop_token& stopToken() const { return m_stop; }
    /// Has `action` run on that thread, in order, unless the job is cancelled before then.
    void post(std::function<void()> action) const;

private:
    friend class JobQueue;
    Job(QObject& receiver, std::stop_token stop);

    QObject& m_receiver;
    std::stop_token m_stop;
};

/// Runs jobs on threads of its own, so that a long one holds up no other part of the program.
/// A job takes values, and touches its owner only from what it posts.
class JobQueue {
public:
    explicit JobQueue(int threads = 1);
    /// Cancels and waits.
    ~JobQueue();

    void start(std::function<void(const Job&)> work);
    /// Asks every job started so far to stop. Nothing more is heard from them.
    void cancel();
    void wait() { m_pool.waitForDone(); }
    int threadCount() const { return m_pool.maxThreadCount(); }

private:
    QObject m_receiver;
    std::stop_source m_stop;
    QThreadPool m_pool;
};

} // namespace crosshatch::internal
