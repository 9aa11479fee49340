#include "server/review/administration.h"

#include "core/crypto/digest.h"
#include "core/crypto/totp.h"
#include "server/audit/log.h"
#include "server/identity/authenticator.h"
#include "server/store/accounts.h"
#include "server/store/requests.h"

namespace keyturn::server {
namespace {

Result<ChangePlan> planUnderLock(Write& write, Review& review, const ToolCall& call) {
    return review.within(write.scope, write.now, [&](const RuleContext& context) {
        // The text was checked when it was proposed, which may have been before an upgrade.
        return planChange(call, policySource(write.scope).value_or(QByteArray()), PolicyOrigin::Stored, context);
    });
}

QString requestIdIn(const QString& idempotencyKey) {
    return idempotencyKey.section('-', 0, 0);
}

/// The entry that the request's change left. It commits with the change, so it is the second read.
std::optional<QString> entryOfChange(const Scope& scope, const QString& requestId) {
    const auto row =
        scope.db.first("SELECT number FROM entries WHERE tenant = ? AND request_id = ? AND listed_as IN (?, ?, ?, ?)",
                       {scope.tenant, requestId, nameOf(EventKind::PolicyActivated), nameOf(EventKind::AccountAdded),
                        nameOf(EventKind::AccountChanged), nameOf(EventKind::CredentialsReset)});
    return row ? std::optional("entry " + row->at(0).toString()) : std::nullopt;
}

} // namespace

std::optional<Problem> makeChange(Write& write, Review& review, const ToolCall& call, const controls::Author& author) {
    const auto plan = planUnderLock(write, review, call);
    if (!plan) {
        return plan.error();
    }
    if (plan->policy) {
        controls::activatePolicy(write, *plan->policy, plan->policySource, author);
    } else if (plan->resetsCredentials) {
        controls::resetCredentials(write, plan->account.value(), author);
    } else {
        controls::saveAccount(write, plan->account.value(), author);
    }
    return std::nullopt;
}

Result<QString> issueCredential(Write& write, const QString& name, const QString& actor, const Deployment& deployment,
                                const ServerKeys& keys) {
    const auto account = withCredentialIssued(store::account(write.scope, name), write.now);
    if (!account) {
        return account.error();
    }
    audit::append(write, {.kind = EventKind::CredentialIssued, .actor = actor, .subject = name});
    const QString secret = newToken();
    store::saveAccount(write.scope, *account);
    if (account->kind != AccountKind::Person) {
        store::addToken(write.scope, secret, name, std::nullopt, std::nullopt);
        return secret;
    }
    store::saveInvitation(write.scope, secret,
                          {name, keys.secrets.encrypt(randomBytes(totp::secretBytes), write.scope.tenant, name)},
                          write.now + invitationLifetime);
    return Invitation{deployment.urlOf(write.scope.tenant).toString(), QString::fromLatin1(deployment.authorityPem),
                      base64Url(LogKeys(keys.published).publicKeys().first()), secret}
        .toText();
}

Preview OwnConnector::preview(const ToolCall& call) {
    return m_writer.run(m_tenant,
                        [&](Write& write) { return previewOf(planUnderLock(write, m_review, call), write.now); });
}

command::Sent OwnConnector::execute(const Execution& execution) {
    const QString& requestId = execution.binding.requestId;
    return m_writer.run(m_tenant, [&](Write& write) -> command::Sent {
        if (!entryOfChange(write.scope, requestId)) {
            const QString author = execution.binding.onBehalfOf.value_or(systemActor);
            if (const auto refusal = makeChange(write, m_review, execution.call, {author, requestId})) {
                return {command::Sent::Status::Declined, std::nullopt, refusal->detail};
            }
        }
        return {command::Sent::Status::Accepted, entryOfChange(write.scope, requestId)};
    });
}

command::Read OwnConnector::verify(const ToolCall&, const QString& idempotencyKey, const std::optional<QString>&) {
    const auto entry =
        m_writer.run(m_tenant, [&](Write& write) { return entryOfChange(write.scope, requestIdIn(idempotencyKey)); });
    return {entry ? command::Read::Finding::Applied : command::Read::Finding::Absent, {}, entry};
}

} // namespace keyturn::server
