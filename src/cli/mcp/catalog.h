#pragma once

#include "cli/mcp/upstream.h"
#include "client/api/api.h"

#include <QTimer>

namespace keyturn::mcp {

/// Why the agent cannot have a tool.
struct Withheld {
    QString reason;
    bool isInPolicy = true;
};

bool passesThrough(const ToolInfo& tool);

/// The tools on offer: those that the upstream has and the policy names, with the same schema.
class Catalog : public QObject {
public:
    Catalog(client::Api& api, Upstream& upstream);

    /// Calls back when both lists are known: at once, if they are.
    void whenReady(const Upstream::Ready& ready);
    void refresh(const Upstream::Ready& ready);

    Result<ToolInfo, Withheld> find(const QString& name) const;
    bool errorsMeanNotRun(const QString& schemaRef) const;
    /// The policy's own, which the server applies to free text.
    const QList<Pattern>& maskPatterns() const { return m_maskPatterns; }
    /// For `tools/list`.
    QJsonArray listing(ProtocolStyle era) const;
    /// Tells whoever runs the gateway which tools it keeps back, once each.
    void logWithheld();

    std::function<void()> policyChanged;

private:
    void loadPolicy(Upstream::Ready ready);
    void adopt(const Result<ToolList>& list);

    client::Api& m_api;
    Upstream& m_upstream;
    QList<ToolInfo> m_policy;
    QList<Pattern> m_maskPatterns;
    QString m_policyDigest;
    /// By the wall clock, which goes on while a laptop sleeps.
    Instant m_trustedUntil;
    QList<Upstream::Ready> m_waiting;
    QTimer m_reload;
    QSet<QString> m_logged;
};

} // namespace keyturn::mcp
