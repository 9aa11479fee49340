#pragma once

#include "core/rules/commands.h"
#include "core/rules/facts.h"
#include "server/execution/connector_failures.h"

#include <map>

namespace keyturn::server {

/// An agent or a reviewer is waiting for it.
constexpr Duration longestPreview = 10s;

/// An approved action, as a connector gets it to run.
struct Execution {
    ToolCall call;
    QString grant;
    QString idempotencyKey;
    Binding binding;
    /// Of the dry run that was signed.
    QJsonValue approvedDiff;
};

/// The way to the system that a tool acts on. Calls block, and come from several threads at once.
class Connector {
public:
    virtual ~Connector() = default;

    virtual ConnectorTraits traits() const = 0;
    virtual Preview preview(const ToolCall& call) = 0;
    /// Reaches the system at most once.
    virtual command::Sent execute(const Execution& execution) = 0;
    virtual command::Read verify(const ToolCall& call, const QString& idempotencyKey,
                                 const std::optional<QString>& reference) = 0;
    /// Fills in the answer of a source of which only the type and the id are given.
    virtual void fetchEvidence(FetchedSource& source) { source.failure = "This kind of connector has no evidence."; }
};

/// Each tenant's, by name.
class Connectors {
public:
    using Factory = std::function<std::shared_ptr<Connector>(const QString& tenant)>;

    void add(const QString& tenant, const QString& name, std::shared_ptr<Connector> connector) {
        m_named[{tenant, name}] = monitored(std::move(connector), tenant, name, m_failures);
    }
    /// Every tenant has Keyturn's own, also one that is added while the server runs.
    void setOwn(Factory own) { m_own = std::move(own); }

    std::shared_ptr<Connector> find(const QString& tenant, const std::optional<QString>& name) const {
        if (name == ownConnector && m_own) {
            return m_own(tenant);
        }
        return name ? m_named.value({tenant, *name}) : nullptr;
    }

    /// The fetch stage: asks for a call's preview and for the sources of its evidence, all at the same time.
    Preview fetch(const QString& tenant, const Policy& policy, const std::optional<QString>& connector,
                  const ToolCall& call, const Evidence& evidence) const;
    /// The same for a request's present version.
    Preview fetch(const QString& tenant, const Policy& policy, const Request& request) const;

    const ConnectorFailures& failures() const { return *m_failures; }

private:
    /// A connector that is named and not configured counts as one that fails.
    std::shared_ptr<Connector> findOrReport(const QString& tenant, const QString& name, const QString& call) const;

    QMap<std::pair<QString, QString>, std::shared_ptr<Connector>> m_named;
    Factory m_own;
    std::shared_ptr<ConnectorFailures> m_failures = std::make_shared<ConnectorFailures>();
};

} // namespace keyturn::server
