#pragma once

#include "core/rules/facts.h"
#include "server/execution/connector.h"
#include "server/store/database.h"

namespace keyturn::server {

/// Answers the rules' questions from one transaction, and lives no longer than it.
class StoredFacts final : public Facts {
public:
    StoredFacts(Scope scope, const Connectors& connectors, const SigningKey& grantKey)
        : m_scope(std::move(scope)), m_connectors(connectors), m_grantKey(grantKey) {}

    QString tenant() const override { return m_scope.tenant; }
    std::optional<Account> account(const QString& name) const override;
    QList<Account> people() const override;
    std::optional<DeviceKey> deviceKey(const QString& keyId) const override;
    std::optional<Challenge> challenge(const QString& token) const override;
    QList<Freeze> freezes() const override;
    std::optional<Instant> lastRestore() const override;
    std::optional<ConnectorTraits> connector(const QString& name) const override;
    Version firstVersion(const QString& requestId) const override;
    qint64 openRequestCount(const QString& agent) const override;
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

private:
    using NeighbourQuestion = std::tuple<Subjects, QString, Instant>;
    using NeighbourAnswer = std::pair<NeighbourQuestion, QList<Neighbour>>;

    Scope m_scope;
    const Connectors& m_connectors;
    const SigningKey& m_grantKey;
    mutable std::optional<QList<Account>> m_people;
    mutable QList<NeighbourAnswer> m_neighbours;
};

} // namespace keyturn::server
