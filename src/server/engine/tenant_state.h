#pragma once

#include "server/engine/live_requests.h"
#include "server/store/directory.h"
#include "server/store/heads.h"

#include <QLoggingCategory>

namespace keyturn::server {

const QLoggingCategory& alarmLog();
QString alarmMessage(const QString& tenant, const Freeze& alarm, const QString& detail);

/// Why the database is not as the server left it.
struct IntegrityFault {
    AlarmCause cause = AlarmCause::Tampered;
    /// For the server's log.
    QString detail;
};

/// A tenant after one commit, without its requests. A copy is cheap.
struct TenantState {
    store::Head head;
    merkle::Frontier log;
    merkle::Hash logRoot;
    merkle::Hash lastLeaf;
    /// No later entry concerns everyone.
    qint64 lastNoticeEntry = 0;
    store::Directory directory;
    /// An alarm that is in `head`, and not yet in the database.
    std::optional<IntegrityFault> unrecordedFault;

    // The rest is made from the directory.
    QList<Account> people;
    QList<Delegation> delegations;
    /// With the alarm, if there is one.
    QList<Freeze> freezes;
    /// The policy is empty, and so refuses everything, while its row is missing or forged.
    Policies policies;
    std::optional<store::PolicyRow> policyRow;
    /// Changes with the policy and the people.
    QString epoch;

    /// Logs it, and sets the alarm in `head`.
    void raiseAlarm(const QString& tenant, const IntegrityFault& fault, Instant now);
    /// After a change of the directory or the alarm. `known` are policies that need not be parsed again.
    void derive(const Scope& scope, const LiveRequests& live, const Policies& known);
};

} // namespace keyturn::server
