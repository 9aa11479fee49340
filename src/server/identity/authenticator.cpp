#include "server/identity/authenticator.h"

#include "core/crypto/digest.h"
#include "core/crypto/totp.h"
#include "server/audit/log.h"
#include "server/identity/passwords.h"
#include "server/review/controls.h"
#include "server/store/accounts.h"

namespace keyturn::server {
namespace {

/// The stored hash, if this is its password.
std::optional<QString> matchedHash(const Scope& scope, const QString& name, const QString& password) {
    // An unknown name costs the same time as a known one.
    static const QString decoy = hashPassword(newToken());
    const auto login = store::login(scope, name);
    const QString hash = login ? login->passwordHash : decoy;
    return isPasswordOf(hash, password) ? std::optional(hash) : std::nullopt;
}

/// Under the lock, so that guesses made in parallel learn nothing past the fifth.
Result<Account> admit(Write& write, const QString& name, const Attempt& attempt, const SecretBox& secrets) {
    const auto account = store::account(write.scope, name);
    auto login = store::login(write.scope, name);
    if (!account || !login || !account->isActive(write.now)) {
        return wrongCredentials(attempt);
    }
    const auto refusal = countAttempt(*login, *account, attempt,
                                      secrets.decrypt(login->encryptedTotpSecret, write.scope.tenant, name), write.now);
    store::saveLogin(write.scope, name, *login);
    if (!refusal) {
        store::removeExpiredSecrets(write.scope, write.now);
        return *account;
    }
    if (refusal->code != Code::Paused) {
        audit::append(write, {.kind = EventKind::CredentialsRefused, .actor = name});
    }
    return *refusal;
}

/// Makes the account at the first sign-in, and takes over roles and address at each.
Result<Account> admitFromProvider(Write& write, const Account& person) {
    auto account = accountOf(person, store::allAccounts(write.scope));
    const auto before = account ? store::account(write.scope, account->name) : std::nullopt;
    if (account && (before ? wire::encode(*before) != wire::encode(*account) : !account->roles.isEmpty())) {
        controls::saveAccount(write, *account, providerActor);
    }
    if (account && !person.roles.isEmpty()) {
        return account;
    }
    audit::append(write, {.kind = EventKind::CredentialsRefused, .actor = providerActor, .subject = person.ssoSubject});
    return person.roles.isEmpty() ? Problem{Code::SsoRefused, "None of your groups has a role in Keyturn."}
                                  : account.error();
}

Problem unreadableKey() {
    return invalid({{"/device_key", "Expected a public P-256 key as a JWK, with no private part."}});
}

std::optional<Problem> keyRefusal(const Scope& scope, const PublicKey& key, const QString& name) {
    return deviceKeyRefusal(store::deviceKey(scope, key.id()), name);
}

Result<SignInAnswer> beginSignIn(Write& write, const Result<Account>& account, const PublicKey& key) {
    if (const auto refusal = account ? keyRefusal(write.scope, key, account->name) : account.error()) {
        return *refusal;
    }
    SignInAnswer answer{newToken(), key.id(), write.now + signInLifetime, *account};
    store::addDeviceKey(write.scope, {account->name, key}, write.now);
    store::addToken(write.scope, answer.token, account->name, answer.expiresAt, answer.keyId);
    audit::append(write, {.kind = EventKind::SignedIn, .actor = account->name, .subject = answer.keyId});
    return answer;
}

Problem noProvider() {
    return {Code::SsoRefused, "This server has no single sign-on."};
}

} // namespace

QString newToken() {
    return "kt_" + randomHex(24);
}

Problem noSuchInvitation() {
    return {Code::Forbidden, "This invitation is used, replaced or older than seven days. Ask for a new one."};
}

Result<SignInAnswer> Authenticator::signIn(const SignInBody& body) {
    const auto key = PublicKey::fromJwk(body.deviceKey);
    if (!key) {
        return unreadableKey();
    }
    if (body.sso) {
        const auto person = redeem(*body.sso, std::nullopt);
        return !person ? person.error() : m_writer.run(m_scope.tenant, [&](Write& write) {
            return beginSignIn(write, admitFromProvider(write, *person), *key);
        });
    }
    const QList<Account> people = store::people(m_scope);
    const auto person =
        std::ranges::find_if(people, [&](const Account& account) { return account.isCalled(body.username); });
    const QString name = person == people.end() ? QString() : person->name;
    const auto hash = matchedHash(m_scope, name, body.password);
    return m_writer.run(m_scope.tenant, [&](Write& write) -> Result<SignInAnswer> {
        // First, so that the code is still good for a try with a new key.
        if (const auto refusal = keyRefusal(write.scope, *key, name);
            refusal && store::deviceKey(write.scope, key->id())->revoked) {
            return *refusal;
        }
        return beginSignIn(write, admit(write, name, {hash, body.totp.value_or(QString())}, m_keys.secrets), *key);
    });
}

Result<SignInAnswer> Authenticator::enrol(const EnrolmentBody& body) {
    const auto key = PublicKey::fromJwk(body.deviceKey);
    if (!key || !store::invitee(m_scope, body.code, systemTime())) {
        return key ? noSuchInvitation() : unreadableKey();
    }
    const QString hash = hashPassword(body.password);
    return m_writer.run(m_scope.tenant, [&](Write& write) -> Result<SignInAnswer> {
        const auto invitee = store::invitee(write.scope, body.code, write.now);
        auto account = invitee ? store::account(write.scope, invitee->name) : std::nullopt;
        if (!account || !account->isActive(write.now)) {
            return noSuchInvitation();
        }
        const auto step =
            totp::acceptedStep(m_keys.secrets.decrypt(invitee->encryptedTotpSecret, write.scope.tenant, invitee->name),
                               body.totp, write.now, 0);
        if (const auto refusal = step ? keyRefusal(write.scope, *key, account->name)
                                      : Problem{Code::BadCredentials, "The code is wrong. Check the phone's clock."}) {
            return *refusal;
        }
        account->method = SignInMethod::PasswordAndCode;
        store::saveAccount(write.scope, *account);
        store::saveLogin(write.scope, account->name, {hash, {}, invitee->encryptedTotpSecret, *step});
        store::removeInvitation(write.scope, account->name);
        audit::append(write, {.kind = EventKind::Enrolled, .actor = account->name, .subject = account->name});
        return beginSignIn(write, *account, *key);
    });
}

Result<SsoStartAnswer> Authenticator::startSso(const SsoStartBody& body) const {
    const auto provider = m_deployment.providers.find(m_scope.tenant);
    return provider == m_deployment.providers.end() ? noProvider() : provider->start(m_scope.tenant, body, m_keys);
}

Result<Account> Authenticator::confirm(const Account& person, const FreshCredentials& given,
                                       const std::optional<QString>& digest) {
    if (!given.sso) {
        const auto hash = matchedHash(m_scope, person.name, given.password);
        return m_writer.run(m_scope.tenant, [&](Write& write) {
            return admit(write, person.name, {hash, std::nullopt}, m_keys.secrets);
        });
    }
    const auto proven = redeem(*given.sso, digest);
    return m_writer.run(m_scope.tenant, [&](Write& write) -> Result<Account> {
        if (proven && proven->ssoSubject == person.ssoSubject) {
            return admitFromProvider(write, *proven);
        }
        audit::append(write, {.kind = EventKind::CredentialsRefused, .actor = person.name});
        return proven ? Problem{Code::SsoRefused, "Someone else signed in at the provider."} : proven.error();
    });
}

Result<ChallengeAnswer> Authenticator::stepUp(const Account& reviewer, const QString& requestId,
                                              const ChallengeBody& body) {
    if (const auto account = confirm(reviewer, body.credentials, body.digest); !account) {
        return account.error();
    }
    return m_writer.run(m_scope.tenant, [&](Write& write) {
        ChallengeAnswer answer{randomHex(24)};
        store::addChallenge(write.scope, answer.challenge, {reviewer.name, body.digest, write.now + challengeLifetime});
        audit::append(write, {.kind = EventKind::SteppedUp, .actor = reviewer.name, .requestId = requestId});
        return answer;
    });
}

Result<Account> Authenticator::redeem(const SsoProof& proof, const std::optional<QString>& digest) const {
    const auto provider = m_deployment.providers.find(m_scope.tenant);
    return provider == m_deployment.providers.end() ? noProvider()
                                                    : provider->redeem(m_scope.tenant, proof, digest, m_keys);
}

} // namespace keyturn::server
