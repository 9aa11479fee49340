#include "server/intake/fetcher.h"

#include <QDeadlineTimer>
#include <future>

namespace keyturn::server {

struct Fetcher::Fetching {
    Fetching(FetchPlan given, QString asker, std::function<void(const Fetched&)> whenDone)
        : plan(std::move(given)), client(std::move(asker)), done(std::move(whenDone)),
          sources(sourcesToFetch(plan.evidence, *plan.policy)) {
        fetched.preview = plan.connector ? Preview::unavailable({}) : Preview();
    }

    void takePreview(Connector& connector) {
        using Finding = command::Read::Finding;
        Finding finding = Finding::Absent;
        for (const QString& key : std::as_const(plan.keysToLookUp)) {
            finding = finding == Finding::Absent ? connector.verify(plan.call, key, std::nullopt).finding : finding;
            // An earlier version may well have been sent and refused.
            if (finding == Finding::Failed && key != plan.keysToLookUp.constLast()) {
                finding = Finding::Absent;
            }
        }
        fetched.isKeyKnown = !isOneOf(finding, Finding::Absent, Finding::NoAnswer);
        if (finding == Finding::Absent) {
            fetched.preview = connector.preview(plan.call);
        }
    }

    void finishOne() {
        if (--unfinished == 0) {
            fetched.preview.sources = sources;
            done(fetched);
        }
    }

    FetchPlan plan;
    QString client;
    std::function<void(const Fetched&)> done;
    QList<FetchedSource> sources;
    Fetched fetched;
    /// The one who starts the others counts too.
    std::atomic<int> unfinished = 1;
};

FetchPlan FetchPlan::of(const SnapshotReader& reader, const Request& request) {
    const Binding& binding = request.binding();
    const auto tool = reader.state().policies.governing(binding.schemaRef, binding.schemaSha256);
    return {reader.tenant(),
            reader.state().policies.current,
            request.status.connector,
            {{binding.tool, binding.params}, tool ? tool->sql : nullptr, tool ? tool->rest : nullptr},
            request.card().evidence};
}

FetchPlan FetchPlan::beforeStart(const SnapshotReader& reader, const StoredRequest& stored) {
    FetchPlan plan = of(reader, stored.request);
    if (reader.isFromBeforeStart(*stored.row) && stored.request.card().toolClass != ToolClass::Read) {
        for (int number = 1; number <= stored.request.current.number(); ++number) {
            plan.keysToLookUp << stored.request.idempotencyKeyOf(number);
        }
    }
    return plan;
}

void Fetcher::fetch(FetchPlan plan, const QString& client, std::function<void(const Fetched&)> done) {
    const auto fetching = std::make_shared<Fetching>(std::move(plan), client, std::move(done));
    fetchSources(fetching);
    if (const auto& name = fetching->plan.connector) {
        post(fetching, *name, "preview", [fetching](Connector& connector) { fetching->takePreview(connector); });
    }
    fetching->finishOne();
}

Fetched Fetcher::fetchAndWait(FetchPlan plan) {
    const auto finished = std::make_shared<std::promise<Fetched>>();
    auto result = finished->get_future();
    const auto fetching = std::make_shared<Fetching>(
        std::move(plan), systemActor, [finished](const Fetched& fetched) { finished->set_value(fetched); });
    fetchSources(fetching);
    const auto& name = fetching->plan.connector;
    if (const auto connector = name ? findOrReport(fetching->plan.tenant, *name, "preview") : nullptr) {
        fetching->takePreview(*connector);
    }
    fetching->finishOne();
    return result.get();
}

void Fetcher::fetchSources(const std::shared_ptr<Fetching>& fetching) {
    const Policy& policy = *fetching->plan.policy;
    for (FetchedSource& source : fetching->sources) {
        post(fetching, policy.evidenceSources[source.sourceType.toLower()].connector, "evidence",
             [fetching, &source, &policy](Connector& connector) {
                 connector.fetchEvidence(source);
                 findQuotes(source, fetching->plan.evidence, policy);
             });
    }
}

void Fetcher::post(const std::shared_ptr<Fetching>& fetching, const QString& name, const QString& callName,
                   std::function<void(Connector&)> ask) {
    const QString& tenant = fetching->plan.tenant;
    const auto connector = findOrReport(tenant, name, callName);
    if (!connector) {
        return;
    }
    const auto reportBacklog = [this, source = ConnectorFailures::Source{tenant, name, callName}] {
        m_connectors.failures().add(source, "Too many calls are waiting for it.");
    };
    const auto task = [=, ask = std::move(ask), deadline = QDeadlineTimer(longestPreview)] {
        try {
            if (deadline.hasExpired()) {
                reportBacklog();
            } else {
                ask(*connector);
            }
        } catch (const std::exception& error) {
            qWarning("The connector %s: %s", qUtf8Printable(name), error.what());
        }
        fetching->finishOne();
    };
    ++fetching->unfinished;
    if (!m_pools.post(tenant + '\n' + name, fetching->client, task)) {
        --fetching->unfinished;
        reportBacklog();
    }
}

// A connector that is named and not configured counts as one that fails.
std::shared_ptr<Connector> Fetcher::findOrReport(const QString& tenant, const QString& name,
                                                 const QString& callName) const {
    auto connector = m_connectors.find(tenant, name);
    if (!connector) {
        m_connectors.failures().add({tenant, name, callName}, "The server's configuration does not have it.");
    }
    return connector;
}

} // namespace keyturn::server
