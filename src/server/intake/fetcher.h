#pragma once

#include "server/base/worker_pool.h"
#include "server/engine/engine.h"

namespace keyturn::server {

/// What to ask for before a command takes the lock.
struct FetchPlan {
    QString tenant;
    std::shared_ptr<const Policy> policy;
    std::optional<QString> connector;
    ConnectorCall call;
    Evidence evidence;
    /// The connector is first asked whether it has seen one of these. The present version's is the last.
    QStringList keysToLookUp = {};

    /// For a request's present version.
    static FetchPlan of(const SnapshotReader& reader, const Request& request);
    /// The same just before it starts. What was filed before this process began is looked up, since the whole machine
    /// may have been put back to a time before it ran.
    static FetchPlan beforeStart(const SnapshotReader& reader, const StoredRequest& stored);
};

struct Fetched {
    Preview preview;
    bool isKeyKnown = false;
};

/// The fetch stage: asks for a call's preview and for the sources of its evidence, all at the same time. Each
/// connector has threads and a queue of its own, so one that hangs delays only those who need it.
class Fetcher {
public:
    explicit Fetcher(const Connectors& connectors) : m_connectors(connectors) {}

    /// `done` is called on the thread that finishes last, or at once if there is nothing to ask. Clients take turns.
    void fetch(FetchPlan plan, const QString& client, std::function<void(const Fetched&)> done);
    /// For a thread that belongs to the plan's connector. It asks for the preview itself.
    Fetched fetchAndWait(FetchPlan plan);
    void stop() { m_pools.stop(); }

private:
    struct Fetching;

    /// Calls `ask` on one of the connector's threads, unless the connector is missing or has too much to do.
    void post(const std::shared_ptr<Fetching>& fetching, const QString& name, const QString& callName,
              std::function<void(Connector&)> ask);
    void fetchSources(const std::shared_ptr<Fetching>& fetching);
    std::shared_ptr<Connector> findOrReport(const QString& tenant, const QString& name, const QString& callName) const;

    const Connectors& m_connectors;
    WorkerPools m_pools{"fetch", 16, 1024};
};

} // namespace keyturn::server
