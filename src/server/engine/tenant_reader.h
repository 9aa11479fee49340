#pragma once

#include "core/crypto/digest.h"
#include "server/connectors/registry.h"
#include "server/engine/recent_requests.h"
#include "server/engine/tenant_state.h"
#include "server/keys/server_keys.h"

namespace keyturn::server {

/// What the engine lends to all that reads or writes.
struct EngineParts {
    const ServerKeys& keys;
    const StateKey& stateKey;
    const Connectors& connectors;
};

struct StoredRequest {
    store::RowPtr row;
    Request request;
    /// Of its present version.
    qsizetype bytes = 0;
    /// Its rows are not as the server wrote them. `request` then says only that its outcome is unknown.
    bool isDamaged = false;
};

/// What is stored of a token.
struct TokenDigest {
    explicit TokenDigest(const QString& token) : hex(sha256Hex(token.toUtf8())) {}
    QString hex;
};

/// Reads one tenant for one step of work, and answers the rules' questions. What is live comes from memory, and what is
/// closed from the store.
class TenantReader : public Facts {
public:
    QString tenant() const override { return m_tenant; }
    const TenantState& state() const { return *m_state; }
    const LiveRequests& live() const { return m_live; }
    const Policy& policy() const { return *state().policies.current; }
    const ServerKeys& keys() const { return m_parts.keys; }
    RuleContext context() const { return {state().policies, *this, now}; }
    Scope scope() const { return {database(), m_tenant, m_parts.stateKey}; }

    std::optional<StoredRequest> request(const QString& id) const;
    /// The token's account, unless the token has expired.
    std::optional<Account> accountWithToken(const TokenDigest& token) const;
    /// The newest other open requests with each of these subjects, newest first.
    QList<std::pair<store::RowPtr, bool>> openSharers(const Subjects& subjects, const QString& requestId) const;

    /// Reads those closed neighbours that a view of this version needs.
    void readHistories(const Version& version) const;
    /// What has been read about a request's closed neighbours, and is still true.
    QList<History> currentHistories(const QString& requestId) const;
    /// Keeps that with the request, if any of it was read from the store.
    void rememberHistories(const QString& requestId) const;
    /// For the answer to a command, which shows closed neighbours as the command found them.
    void assumeHistories(const QList<History>& histories) { m_assumed = histories; }

    std::optional<Account> account(const QString& name) const override;
    QList<Account> people() const override { return state().people; }
    QList<Delegation> delegations() const override { return state().delegations; }
    std::optional<DeviceKey> deviceKey(const QString& keyId) const override;
    bool hasSecurityKey(const QString& keyId) const override {
        return state().directory.find<store::SecurityKeyRow>(keyId) != nullptr;
    }
    std::optional<Challenge> challenge(const QString& token) const override;
    QList<Freeze> freezes() const override { return state().freezes; }
    std::optional<Instant> lastRestore() const override { return state().head.restoredAt; }
    std::optional<ConnectorTraits> connector(const QString& name) const override;
    Version firstVersion(const QString& requestId) const override;
    qint64 openRequestCount(const QString& agent) const override { return m_live.openCount(agent); }
    QJsonObject presentParams(const QString& requestId) const override;
    QList<Neighbour> neighbours(const Subjects& subjects, const QString& requestId, Instant since) const override;
    QList<Neighbour> lastRuns(const Subjects& subjects, const QString& requestId, qsizetype count) const override;
    QList<EarlierAmount> amountsOn(const Subjects& subjects, const QString& requestId, Instant since) const override;
    QList<Impact> reservations(const Binding& binding, Instant since) const override;
    bool isTargetBusy(const Request& request, std::optional<qint64> sinceEntry) const override;
    QList<Status> reportedOnTargets(const Request& request) const override;
    std::optional<QString> undoOf(const QString& requestId) const override;
    QString freshHex(int byteCount) const override;
    QString signGrant(const Grant& grant) const override;

    Instant now;

protected:
    TenantReader(QString tenant, const TenantState& state, const LiveRequests& live, RecentRequests& recent,
                 EngineParts parts, Instant at)
        : now(at), m_tenant(std::move(tenant)), m_state(&state), m_live(live), m_recent(recent), m_parts(parts) {}

    virtual Database& database() const = 0;
    /// Whether a genuine row that was read from the store is one that has since been replaced.
    virtual bool isOutdated(const store::RequestRow& stored, const store::RowPtr& live) const = 0;
    virtual void report(const IntegrityFault& fault) const = 0;
    virtual RecentRequests::DecodedPtr lastDecoded(const QString& id) const { return m_recent.find(id); }

    RecentRequests& recent() const { return m_recent; }
    /// After the store has changed under this reader.
    void forgetHistories() {
        m_read.clear();
        m_remembered.clear();
    }

private:
    StoredRequest fromDecoded(const store::RowPtr& row, const RecentRequests::DecodedPtr& decoded) const;
    QList<Neighbour> closedNeighbours(const Subjects& subjects, const QString& requestId) const;
    /// The other started requests on this one's connector and targets, which are open or `reported`.
    QList<store::RowPtr> rivalsOf(const Request& request) const;

    QString m_tenant;
    const TenantState* m_state;
    const LiveRequests& m_live;
    RecentRequests& m_recent;
    EngineParts m_parts;
    /// For the request that is being worked on: those that this reader has read, and those that were kept with it.
    mutable QList<History> m_read;
    mutable QList<History> m_remembered;
    QList<History> m_assumed;
    mutable bool m_hasReadHistory = false;
    mutable QByteArray m_unusedRandomBytes;
};

} // namespace keyturn::server
