#pragma once

#include <condition_variable>
#include <deque>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace crosshatch::internal {

/// Does jobs on several threads, and delivers their results in the order of submission.
class OrderedJobs {
public:
    /// Deliveries run one at a time, as soon as all before them have, on any of the threads.
    using Delivery = std::function<void()>;
    using Job = std::function<Delivery()>;

    static constexpr int everyCore = 0;

    /// With one thread, jobs run within submit(). At most `backlog` jobs a thread are undelivered.
    OrderedJobs(int threads, std::size_t backlog);
    /// Drops the jobs that have not started.
    ~OrderedJobs();

    /// Waits for room. Both throw what a job or a delivery has thrown.
    void submit(Job job);
    /// Waits until everything is delivered.
    void finish();

private:
    struct Slot {
        Job job;
        Delivery delivery;
    };

    void waitUntilFewerThan(std::size_t count, std::unique_lock<std::mutex>& lock);
    void addWorker();
    void work();
    void deliver(std::unique_lock<std::mutex>& lock);

    std::size_t m_maxWorkers;
    std::size_t m_capacity;
    std::mutex m_mutex;
    std::condition_variable m_jobWaits;
    std::condition_variable m_delivered;
    /// The undelivered jobs, of which the first `m_started` have been taken by workers.
    std::deque<Slot> m_slots;
    std::size_t m_started = 0;
    bool m_isDelivering = false;
    /// Not a stop token: waiting on one can hang for good with GCC 12's library on Windows.
    bool m_isStopping = false;
    std::exception_ptr m_failure;
    std::vector<std::jthread> m_workers;
};

} // namespace crosshatch::internal
