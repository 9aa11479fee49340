#include "server/engine/administration.h"

#include "core/crypto/digest.h"
#include "core/crypto/totp.h"
#include "core/identity/invitation.h"
#include "core/rules/confirming.h"
#include "server/engine/credentials.h"

namespace keyturn::server {

Result<ChangePlan> planChangeIn(const TenantReader& reader, const ToolCall& call, PolicyOrigin origin) {
    return planChange(call, reader.state().policyRow.value_or(store::PolicyRow()).source, origin, reader.context());
}

std::optional<Problem> makeChange(Write& write, const ToolCall& call, const controls::Author& author) {
    // The text was checked when it was proposed, which may have been before an upgrade.
    const auto plan = planChangeIn(write, call, PolicyOrigin::Stored);
    if (!plan) {
        return plan.error();
    }
    if (plan->policy) {
        controls::activatePolicy(write, *plan->policy, plan->policySource, author);
    } else if (plan->resetsCredentials) {
        controls::resetCredentials(write, plan->account.value(), author, plan->overlap);
    } else {
        controls::saveAccount(write, plan->account.value(), author);
    }
    return std::nullopt;
}

Result<QString> issueCredential(Write& write, const QString& name, const QString& actor,
                                const InvitationAddress& address) {
    auto account = withCredentialIssued(write.account(name), write.now);
    if (!account) {
        return account.error();
    }
    const auto administrator = write.account(actor);
    if (const auto refusal = administrator ? unconfirmedRefusal(*administrator) : std::nullopt) {
        return *refusal;
    }
    // Whoever holds the invitation could open it.
    account->vetting = administrator && account->kind == AccountKind::Person
                           ? std::optional(Vetting{write.now, administrator->personBehind()})
                           : std::nullopt;
    write.append({.kind = EventKind::CredentialIssued, .actor = actor, .subject = name});
    const QString secret = credentials::newToken();
    credentials::saveAccount(write, *account);
    if (account->kind != AccountKind::Person) {
        credentials::addToken(write, secret, name);
        return secret;
    }
    const ServerKeys& keys = write.keys();
    write.put(store::InvitationRow{name, sha256Hex(secret.toUtf8()),
                                   keys.secrets.encrypt(randomBytes(totp::secretBytes), write.tenant(), name),
                                   write.now + invitationLifetime});
    return Invitation{address.url.toString(), QString::fromLatin1(address.authorityPem),
                      base64Url(LogKeys(keys.published).publicKeys().first()), secret}
        .toText();
}

} // namespace keyturn::server
