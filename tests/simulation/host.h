#pragma once

#include "server/store/writer.h"

#include <QTemporaryDir>

namespace keyturn::simulation {

/// What the StoreError of a mishap says. The writer hands no other exception back from beyond its commit.
inline const QString mishapMessage = "A simulated mishap";

enum class Mishap { None, CrashBeforeWrite, FailureWithinWrite, CrashAfterCommit };
constexpr auto namesOf(Mishap) {
    return std::array{"none", "crash before a write", "failure within a write", "crash after a commit"};
}

/// The real store and writer, with a mishap at any write. Interleavings use one after another.
/// Callers wait for the writer's thread, so only one thread ever runs.
class Host {
public:
    Host();

    /// Empties the store. `nextMishap` is asked once for each write.
    void reset(server::Clock clock, std::function<Mishap()> nextMishap);

    server::Writer& writer() { return *m_writer; }
    server::Scope scope();
    /// Whether an entry was committed since the last call.
    bool takeCommit() { return std::exchange(m_committed, false); }
    qint64 writes() const { return m_writes; }
    Mishap lastMishap() const { return m_mishap; }

private:
    Instant beginWrite();
    void afterCommit();

    QTemporaryDir m_folder;
    server::Database m_database;
    server::Database* m_writersDatabase = nullptr;
    server::Clock m_clock;
    std::function<Mishap()> m_nextMishap;
    Mishap m_mishap = Mishap::None;
    qint64 m_writes = 0;
    bool m_committed = false;
    std::unique_ptr<server::Writer> m_writer;
};

} // namespace keyturn::simulation
