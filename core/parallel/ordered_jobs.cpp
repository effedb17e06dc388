#include "core/parallel/ordered_jobs.h"

#include <algorithm>
#include <system_error>

namespace crosshatch::internal {
namespace {

/// Runs `action` with the lock released, and returns what it throws.
template <typename Action>
std::exception_ptr runUnlocked(std::unique_lock<std::mutex>& lock, Action action)
{
    std::exception_ptr failure;
    lock.unlock();
    try {
        action();
    } catch (...) {
        failure = std::current_exception();
    }
    lock.lock();
    return failure;
}

} // namespace

OrderedJobs::OrderedJobs(int threads, std::size_t backlog)
{
    const std::size_t count =
        threads == everyCore ? std::max(1U, std::thread::hardware_concurrency()) : threads;
    m_maxWorkers = count > 1 ? count : 0;
    m_capacity = backlog * count;
}

OrderedJobs::~OrderedJobs()
{
    const std::scoped_lock lock(m_mutex);
    m_isStopping = true;
    m_jobWaits.notify_all();
}

void OrderedJobs::submit(Job job)
{
    std::unique_lock lock(m_mutex);
    if (m_workers.size() < std::min(m_maxWorkers, m_slots.size() + 1))
        addWorker();
    if (m_workers.empty()) {
        job()();
        return;
    }
    waitUntilFewerThan(m_capacity, lock);
    m_slots.push_back({.job = std::move(job)});
    m_jobWaits.notify_one();
}

void OrderedJobs::finish()
{
    std::unique_lock lock(m_mutex);
    waitUntilFewerThan(1, lock);
}

void OrderedJobs::waitUntilFewerThan(std::size_t count, std::unique_lock<std::mutex>& lock)
{
    m_delivered.wait(lock, [&] { return m_slots.size() < count || m_failure; });
    if (m_failure)
        std::rethrow_exception(m_failure);
}

void OrderedJobs::addWorker()
{
    try {
        m_workers.emplace_back([this] { work(); });
    } catch (const std::system_error&) {
        // The system allows no more threads. Fewer give the same results.
        m_maxWorkers = m_workers.size();
    }
}

void OrderedJobs::work()
{
    std::unique_lock lock(m_mutex);
    while (true) {
        m_jobWaits.wait(lock, [this] { return m_isStopping || m_started < m_slots.size(); });
        if (m_isStopping || m_failure)
            return;
        // A deque keeps references valid while its ends change.
        Slot& slot = m_slots[m_started++];
        Delivery delivery;
        const std::exception_ptr failure = runUnlocked(lock, [&] { delivery = slot.job(); });
        slot.delivery =
            failure ? [failure] { std::rethrow_exception(failure); } : std::move(delivery);
        deliver(lock);
    }
}

void OrderedJobs::deliver(std::unique_lock<std::mutex>& lock)
{
    if (m_isDelivering)
        return;
    m_isDelivering = true;
    while (!m_failure && !m_slots.empty() && m_slots.front().delivery) {
        m_failure = runUnlocked(lock, std::move(m_slots.front().delivery));
        m_slots.pop_front();
        --m_started;
        m_delivered.notify_one();
    }
    m_isDelivering = false;
}

} // namespace crosshatch::internal
