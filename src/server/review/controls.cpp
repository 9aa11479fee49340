#include "server/review/controls.h"

#include "core/rules/freezing.h"
#include "server/audit/log.h"
#include "server/review/policy_cache.h"
#include "server/store/accounts.h"
#include "server/store/columns.h"
#include "server/store/requests.h"

namespace keyturn::server::controls {
namespace {

qint64 announce(Write& write, EventKind kind, const Author& author, const QString& subject,
                const std::optional<QStringList>& roles = std::nullopt) {
    store::makeUnstartedDue(write.scope);
    return audit::append(
        write,
        {.kind = kind, .actor = author.actor, .requestId = author.requestId, .subject = subject, .roles = roles});
}

QString subjectOf(const Freeze& freeze) {
    return (nameOf(freeze.scope) + ' ' + freeze.name).trimmed();
}

} // namespace

void activatePolicy(Write& write, const Policy& policy, const QByteArray& source, const Author& author) {
    const Scope& scope = write.scope;
    if (policySource(scope) == source) {
        return;
    }
    const qint64 entry = announce(write, EventKind::PolicyActivated, author, policy.sha256);
    scope.db.execute("UPDATE policies SET retired_entry = ? WHERE tenant = ? AND retired_entry IS NULL",
                     {entry, scope.tenant});
    scope.db.execute("INSERT INTO policies (tenant, activated_entry, sha256, source) VALUES (?, ?, ?, ?)",
                     {scope.tenant, entry, policy.sha256, source});
}

void saveAccount(Write& write, const Account& account, const Author& author) {
    const bool isNew = !store::account(write.scope, account.name);
    store::saveAccount(write.scope, account);
    announce(write, isNew ? EventKind::AccountAdded : EventKind::AccountChanged, author, account.name,
             account.roles + account.tools);
}

void resetCredentials(Write& write, const Account& account, const Author& author) {
    store::saveAccount(write.scope, account);
    store::removeCredentials(write.scope, account.name);
    announce(write, EventKind::CredentialsReset, author, account.name);
}

bool revokeDevice(Write& write, const QString& keyId, const QString& actor) {
    const auto device = store::deviceKey(write.scope, keyId);
    if (device && !device->revoked) {
        store::revokeDeviceKey(write.scope, keyId);
        announce(write, EventKind::DeviceRevoked, actor, device->owner + ' ' + keyId);
    }
    return device.has_value();
}

bool revokeAccount(Write& write, const QString& name, const QString& actor) {
    auto account = store::account(write.scope, name);
    if (account && !std::exchange(account->revoked, true)) {
        store::saveAccount(write.scope, *account);
        announce(write, EventKind::AccountRevoked, actor, name);
    }
    return account.has_value();
}

void freeze(Write& write, Freeze freeze) {
    freeze.at = write.now;
    if (write.scope.db.first(
            "INSERT INTO freezes (tenant, scope, name, body) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING 1",
            {write.scope.tenant, nameOf(freeze.scope), freeze.name, toColumn(freeze)})) {
        announce(write, EventKind::Frozen, freeze.by, subjectOf(freeze));
    }
}

std::optional<Problem> thaw(Write& write, const Freeze& freeze) {
    QList<Status> unknown;
    write.scope.db.forEach("SELECT status FROM requests WHERE tenant = ? AND state = 'unknown'", {write.scope.tenant},
                           [&unknown](const Row& row) { unknown << fromColumn<Status>(row[0]); });
    if (auto refusal = thawRefusal(freeze, unknown)) {
        return refusal;
    }
    if (write.scope.db.first("DELETE FROM freezes WHERE tenant = ? AND scope = ? AND name = ? RETURNING 1",
                             {write.scope.tenant, nameOf(freeze.scope), freeze.name})) {
        announce(write, EventKind::Thawed, freeze.by, subjectOf(freeze));
    }
    return std::nullopt;
}

} // namespace keyturn::server::controls
