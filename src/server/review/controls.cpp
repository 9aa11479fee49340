#include "server/review/controls.h"

#include "server/audit/log.h"
#include "server/review/policy_cache.h"
#include "server/store/accounts.h"
#include "server/store/requests.h"

namespace keyturn::server::controls {
namespace {

qint64 announce(Write& write, EventKind kind, const QString& actor, const QString& subject,
                const std::optional<QStringList>& roles = std::nullopt) {
    store::makeUnstartedDue(write.scope);
    return audit::append(write, {.kind = kind, .actor = actor, .subject = subject, .roles = roles});
}

QString subjectOf(const Freeze& freeze) {
    return (nameOf(freeze.scope) + ' ' + freeze.name).trimmed();
}

} // namespace

void activatePolicy(Write& write, const Policy& policy, const QByteArray& source, const QString& actor) {
    const Scope& scope = write.scope;
    if (policySource(scope) == source) {
        return;
    }
    const qint64 entry = announce(write, EventKind::PolicyActivated, actor, policy.sha256);
    scope.db.execute("UPDATE policies SET retired_entry = ? WHERE tenant = ? AND retired_entry IS NULL",
                     {entry, scope.tenant});
    scope.db.execute("INSERT INTO policies (tenant, activated_entry, sha256, source) VALUES (?, ?, ?, ?)",
                     {scope.tenant, entry, policy.sha256, source});
}

void addAccount(Write& write, const Account& account, const QString& actor) {
    store::saveAccount(write.scope, account);
    announce(write, EventKind::AccountAdded, actor, account.name, account.roles);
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

void thaw(Write& write, const Freeze& freeze) {
    if (write.scope.db.first("DELETE FROM freezes WHERE tenant = ? AND scope = ? AND name = ? RETURNING 1",
                             {write.scope.tenant, nameOf(freeze.scope), freeze.name})) {
        announce(write, EventKind::Thawed, freeze.by, subjectOf(freeze));
    }
}

} // namespace keyturn::server::controls
