#pragma once

#include "tests/model/session_rig.h"

namespace crosshatch::internal {

/// Gives each test a home folder of its own, and a run of the program in it.
class GameSuite : public QObject {
    Q_OBJECT

protected:
    QString path(const char* name) const { return m_home->filePath(name); }
    void restart() { m_run.emplace(m_home->path()); }
    const Position& shown() const { return m_run->bench.position(); }

    void open(const char* name, const std::vector<Position>& positions)
    {
        writePositions(path(name), positions);
        m_run->open(path(name));
    }

    std::optional<QTemporaryDir> m_home;
    std::optional<SessionRig> m_run;
    const Position m_bare{gridOf(sample::easy)};
    const Position m_thirty = easyWithEntries(30);

private slots:
    void init()
    {
        m_home.emplace();
        restart();
    }

    void cleanup() { m_run.reset(); }
};

} // namespace crosshatch::internal
