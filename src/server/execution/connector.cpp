#include "server/execution/connector.h"

#include <thread>

namespace keyturn::server {

std::shared_ptr<Connector> Connectors::findOrReport(const QString& tenant, const QString& name,
                                                    const QString& call) const {
    auto connector = find(tenant, name);
    if (!connector) {
        m_failures->add({tenant, name, call}, "The server's configuration does not have it.");
    }
    return connector;
}

Preview Connectors::fetch(const QString& tenant, const Policy& policy, const std::optional<QString>& connector,
                          const ToolCall& call, const Evidence& evidence) const {
    QList<FetchedSource> sources = sourcesToFetch(evidence, policy);
    std::vector<std::jthread> threads;
    for (FetchedSource& source : sources) {
        if (auto from =
                findOrReport(tenant, policy.evidenceSources[source.sourceType.toLower()].connector, "evidence")) {
            threads.emplace_back([&, from] {
                from->fetchEvidence(source);
                findQuotes(source, evidence, policy);
            });
        }
    }
    Preview fetched;
    if (connector) {
        const auto from = findOrReport(tenant, *connector, "preview");
        fetched = from ? from->preview(call) : Preview::unavailable({});
    }
    // Waits for them.
    threads.clear();
    fetched.sources = sources;
    return fetched;
}

Preview Connectors::fetch(const QString& tenant, const Policy& policy, const Request& request) const {
    return fetch(tenant, policy, request.status.connector, {request.binding().tool, request.binding().params},
                 request.card().evidence);
}

} // namespace keyturn::server
