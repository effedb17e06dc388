#pragma once

#include <QCoreApplication>
#include <QElapsedTimer>

#include <atomic>
#include <mutex>

namespace crosshatch::internal {

/// Standard error: messages, and on a terminal a line of progress. Any thread may use it.
class Console {
    Q_DECLARE_TR_FUNCTIONS(Console)

public:
    Console();
    ~Console() { clearProgress(); }

    void report(const QString& message);

    /// `total` is the size of the work, in any unit, or 0 if it is not known.
    void setTotal(std::uint64_t total) { m_total = total; }
    /// Another `puzzles` are done, which brings the work to `reached` of its total.
    void advance(std::size_t puzzles, std::uint64_t reached);
    /// Makes way for other text. The next advance brings the progress back.
    void clearProgress();
    /// For when a person is typing the input.
    void neverShowProgress() { m_showsProgress = false; }

private:
    void erase();

    std::mutex m_mutex;
    std::atomic<bool> m_showsProgress;
    std::atomic<std::uint64_t> m_total = 0;
    std::uint64_t m_done = 0;
    QElapsedTimer m_clock;
    /// Quick work shows no progress at all.
    qint64 m_nextShowing = 500;
    bool m_isShowing = false;
};

} // namespace crosshatch::internal
