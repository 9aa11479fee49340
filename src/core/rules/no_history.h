#pragma once

#include "core/rules/facts.h"

namespace keyturn {

/// A tenant in which nothing has happened yet and no one has an account, for trying a policy out.
class NoHistory : public Facts {
public:
    QString tenant() const override { return {}; }
    std::optional<Account> account(const QString&) const override { return {}; }
    QList<Account> people() const override { return {}; }
    QList<Delegation> delegations() const override { return {}; }
    std::optional<DeviceKey> deviceKey(const QString&) const override { return {}; }
    bool hasSecurityKey(const QString&) const override { return false; }
    std::optional<Challenge> challenge(const QString&) const override { return {}; }
    QList<Freeze> freezes() const override { return {}; }
    std::optional<Instant> lastRestore() const override { return {}; }
    std::optional<ConnectorTraits> connector(const QString&) const override { return {}; }
    Version firstVersion(const QString&) const override { return {}; }
    qint64 openRequestCount(const QString&) const override { return 0; }
    QJsonObject presentParams(const QString&) const override { return {}; }
    QList<Neighbour> neighbours(const Subjects&, const QString&, Instant) const override { return {}; }
    QList<Neighbour> lastRuns(const Subjects&, const QString&, qsizetype) const override { return {}; }
    QList<EarlierAmount> amountsOn(const Subjects&, const QString&, Instant) const override { return {}; }
    QList<Impact> reservations(const Binding&, Instant) const override { return {}; }
    bool isTargetBusy(const Request&, std::optional<qint64>) const override { return false; }
    QList<Status> reportedOnTargets(const Request&) const override { return {}; }
    std::optional<QString> undoOf(const QString&) const override { return {}; }
    QString freshHex(int) const override { return {}; }
    QString signGrant(const Grant&) const override { return {}; }
};

} // namespace keyturn
