#include "core/generate/generator.h"

#include "core/generate/puzzle_search.h"

#include <atomic>
#include <exception>
#include <map>
#include <mutex>
#include <thread>

namespace crosshatch::internal {
namespace {

/// Attempts are numbered, and each draws from its own random stream. Threads make them in any
/// order, but their results count in the order of their numbers, so threads change nothing.
class Generation {
public:
    Generation(const GenerationRequest& request, const PuzzleListener& listener)
        : m_request(request)
        , m_listener(listener)
    {
    }

    GenerationEnd run(int threads, const std::stop_token& stop)
    {
        const std::stop_callback onCancel(stop, [this] { m_over.request_stop(); });
        {
            std::vector<std::jthread> others;
            for (int count = 1; count < threads; ++count)
                others.emplace_back([this] { work(); });
            work();
        }
        if (m_listenerFailure)
            std::rethrow_exception(m_listenerFailure);
        return m_end;
    }

private:
    void work()
    {
        const std::stop_token over = m_over.get_token();
        while (!over.stop_requested()) {
            const std::uint64_t attempt = m_nextToStart++;
            record(attempt,
                   searchForPuzzle(m_request.recipe, Random(m_request.seed, attempt), over));
        }
    }

    void record(std::uint64_t attempt, const std::optional<Grid>& result)
    {
        const std::scoped_lock lock(m_mutex);
        m_waiting.emplace(attempt, result);
        while (!m_over.stop_requested() && m_waiting.contains(m_nextToCount))
            count(m_waiting.extract(m_nextToCount++).mapped());
    }

    void count(const std::optional<Grid>& result)
    {
        if (!result) {
            if (++m_failuresInRow >= m_request.patience)
                finish(GenerationEnd::TooRare);
            return;
        }
        m_failuresInRow = 0;
        try {
            m_listener(*result);
        } catch (...) {
            m_listenerFailure = std::current_exception();
            m_over.request_stop();
        }
        if (++m_found == m_request.count)
            finish(GenerationEnd::Complete);
    }

    void finish(GenerationEnd end)
    {
        m_end = end;
        m_over.request_stop();
    }

    const GenerationRequest& m_request;
    const PuzzleListener& m_listener;
    std::stop_source m_over;
    std::atomic<std::uint64_t> m_nextToStart = 0;

    std::mutex m_mutex;
    /// The results that are ahead of their turn.
    std::map<std::uint64_t, std::optional<Grid>> m_waiting;
    std::uint64_t m_nextToCount = 0;
    int m_found = 0;
    int m_failuresInRow = 0;
    GenerationEnd m_end = GenerationEnd::Cancelled;
    std::exception_ptr m_listenerFailure;
};

} // namespace

GenerationEnd generatePuzzles(const GenerationRequest& request, const PuzzleListener& listener,
                              const std::stop_token& stop)
{
    if (!request.recipe.isPossible())
        return GenerationEnd::Impossible;
    if (request.count <= 0)
        return GenerationEnd::Complete;
    const auto cores = static_cast<int>(std::thread::hardware_concurrency());
    return Generation(request, listener).run(request.threads > 0 ? request.threads : cores, stop);
}

} // namespace crosshatch::internal
