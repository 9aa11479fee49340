#pragma once

#include "server/engine/engine.h"

#include <QTemporaryDir>

namespace keyturn::simulation {

/// What the StoreError of a mishap says.
inline const QString mishapMessage = "A simulated mishap";

enum class Mishap { None, CrashBeforeWrite, FailureWithinWrite, CrashAfterCommit };
constexpr auto namesOf(Mishap) {
    return std::array{"none", "crash before a write", "failure within a write", "crash after a commit"};
}

/// The real store and engine, with a mishap at any write. Interleavings use one after another.
/// Callers wait for the writer's thread, so only one thread ever runs.
class Host {
public:
    struct Hooks {
        /// For the writer, and for all others.
        server::Clock writerClock;
        server::Clock workerClock;
        /// It is asked once for each write.
        std::function<Mishap()> nextMishap;
    };

    Host();

    /// Empties the store, and starts.
    void reset(Hooks hooks);
    /// The server forgets all that was not in its store.
    void restart();
    /// Before the hooks are destroyed.
    void stop() { m_engine.reset(); }

    server::Engine& engine() { return m_engine.value(); }
    server::Connectors& connectors() { return m_connectors; }
    server::Scope scope();

    /// Whether an entry was committed since the last call.
    bool takeCommit() { return m_committed.exchange(false); }
    Mishap lastMishap() const { return m_mishap; }

private:
    Instant beginWrite();
    void failIf(Mishap mishap) const;

    QTemporaryDir m_folder;
    server::ServerKeys m_keys;
    server::StateKey m_stateKey;
    server::Database m_database;
    server::Connectors m_connectors;
    Hooks m_hooks;
    Mishap m_mishap = Mishap::None;
    std::atomic<bool> m_committed = false;
    std::optional<server::Engine> m_engine;
};

/// Those that hold a tenant's rows.
QStringList tenantTables(server::Database& database);

} // namespace keyturn::simulation
