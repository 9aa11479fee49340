#include "server/identity/authenticator.h"

#include "core/crypto/digest.h"
#include "core/crypto/totp.h"
#include "server/engine/controls.h"
#include "server/engine/credentials.h"
#include "server/identity/passwords.h"
#include "server/identity/second_factors.h"

namespace keyturn::server {
namespace {

/// The stored hash, if this is its password.
std::optional<QString> matchedHash(const TenantReader& reader, const QString& name, const QString& password) {
    // An unknown name costs the same time as a known one.
    static const QString decoy = hashPassword(credentials::newToken());
    const auto login = credentials::loginOf(reader, name);
    const QString hash = login ? login->passwordHash : decoy;
    return isPasswordOf(hash, password) ? std::optional(hash) : std::nullopt;
}

/// Under the lock, so that guesses made in parallel learn nothing past the fifth.
Result<Account> admit(Write& write, const QString& name, const Attempt& attempt, const SecretBox& secrets) {
    const auto account = write.account(name);
    auto login = credentials::loginOf(write, name);
    if (!account || !login || !account->isActive(write.now)) {
        return wrongCredentials(attempt);
    }
    const auto refusal = countAttempt(*login, *account, attempt,
                                      secrets.decrypt(login->encryptedTotpSecret, write.tenant(), name), write.now);
    credentials::saveLogin(write, *account, *login);
    if (!refusal) {
        credentials::removeExpired(write);
        return *account;
    }
    if (refusal->code != Code::Paused) {
        write.append({.kind = EventKind::CredentialsRefused, .actor = name});
    }
    return *refusal;
}

/// Makes the account at the first sign-in, and takes over roles and address at each.
Result<Account> admitFromProvider(Write& write, const ProviderAnswer& answer, const SsoRules& rules) {
    const auto person = personOf(answer.claims, rules);
    if (!person) {
        return person.error();
    }
    auto account = accountOf(*person, credentials::allAccounts(write), write.now);
    const auto before = account ? write.account(account->name) : std::nullopt;
    const bool hasNoRole = rules.traits().givesRoles && person->account.roles.isEmpty();
    const bool isClaim = account && account->ssoClaimant;
    if (account && (before ? wire::encode(*before) != wire::encode(*account) : !hasNoRole) && !(isClaim && hasNoRole)) {
        controls::saveAccount(write, *account, providerActor);
    }
    if (account && !hasNoRole && !isClaim) {
        if (!answer.refreshToken.isEmpty()) {
            write.put(store::ProviderSessionRow{
                account->name,
                write.keys().secrets.encrypt(answer.refreshToken.toUtf8(), write.tenant(), account->name), write.now,
                write.now + signInLifetime});
        }
        return account;
    }
    write.append(
        {.kind = EventKind::CredentialsRefused, .actor = providerActor, .subject = person->account.ssoSubject});
    if (hasNoRole) {
        return Problem{Code::SsoRefused, "None of your groups or application roles has a role in Keyturn."};
    }
    return !isClaim
               ? account
               : Problem{
                     Code::SsoRefused,
                     "The provider does not vouch for your address, so an administrator must confirm that you are " +
                         account->name + ". Read this code out to them, and then sign in again: " +
                         credentials::confirmationCodeOf(write, *account)};
}

Problem unreadableKey() {
    return invalid({{"/device_key", "Expected a public P-256 key as a JWK, with no private part."}});
}

std::optional<Problem> keyRefusal(const TenantReader& reader, const PublicKey& key, const QString& name) {
    return deviceKeyRefusal(reader.deviceKey(key.id()), name);
}

Result<SignInAnswer> beginSignIn(Write& write, const Result<Account>& account, const PublicKey& key) {
    if (const auto refusal = account ? keyRefusal(write, key, account->name) : account.error()) {
        return *refusal;
    }
    SignInAnswer answer{credentials::newToken(), key.id(), write.now + signInLifetime, *account};
    const OwnSecurity security = credentials::securityOf(write, *account);
    answer.mustUnlock =
        !acceptedProofs(*account, security, Purpose::Unlock).contains(Proof::Provider) && account->usesProvider();
    // The first one is that of the enrolment, of which no one needs to be told.
    if (!write.deviceKey(answer.keyId) && !security.devices.isEmpty()) {
        write.append(
            {.kind = EventKind::DeviceAdded, .actor = account->name, .subject = account->name + ' ' + answer.keyId});
    }
    credentials::addDevice(write, {account->name, key});
    credentials::addToken(write, answer.token, account->name, answer.keyId, answer.expiresAt);
    write.append({.kind = EventKind::SignedIn, .actor = account->name, .subject = answer.keyId});
    return answer;
}

Problem noProvider() {
    return {Code::SsoRefused, "This server has no single sign-on."};
}

} // namespace

Problem noSuchInvitation() {
    return {Code::Forbidden, "This invitation is used, replaced or older than seven days. Ask for a new one."};
}

Result<SignInAnswer> Authenticator::signIn(const SignInBody& body) {
    const auto key = PublicKey::fromJwk(body.deviceKey);
    if (!key) {
        return unreadableKey();
    }
    if (body.sso) {
        const auto answer = redeem(*body.sso, std::nullopt);
        return !answer ? answer.error() : m_engine.run(m_reader.tenant(), [&](Write& write) {
            return beginSignIn(write, admitFromProvider(write, *answer, m_provider.value().rules), *key);
        });
    }
    const QList<Account> people = m_reader.people();
    const auto person =
        std::ranges::find_if(people, [&](const Account& account) { return account.isCalled(body.username); });
    const QString name = person == people.end() ? QString() : person->name;
    const auto hash = matchedHash(m_reader, name, body.password);
    return m_engine.run(m_reader.tenant(), [&](Write& write) -> Result<SignInAnswer> {
        // First, so that the code is still good for a try with a new key.
        if (const auto refusal = keyRefusal(write, *key, name); refusal && write.deviceKey(key->id())->revoked) {
            return *refusal;
        }
        if (body.securityKey) {
            if (const auto evidence = secondFactors::admit(write, name, *body.securityKey, Purpose::SignIn, {}, m_site);
                !evidence) {
                return evidence.error();
            }
        }
        const Attempt attempt{hash, body.securityKey ? std::nullopt : std::optional(body.totp.value_or(QString()))};
        return beginSignIn(write, admit(write, name, attempt, write.keys().secrets), *key);
    });
}

Result<SignInAnswer> Authenticator::enrol(const EnrolmentBody& body) {
    const auto key = PublicKey::fromJwk(body.deviceKey);
    if (!key || !credentials::invitationWith(m_reader, body.code)) {
        return key ? noSuchInvitation() : unreadableKey();
    }
    const QString hash = hashPassword(body.password);
    return m_engine.run(m_reader.tenant(), [&](Write& write) -> Result<SignInAnswer> {
        const auto invitee = credentials::invitationWith(write, body.code);
        auto account = invitee ? write.account(invitee->account) : std::nullopt;
        if (!account || !account->isActive(write.now)) {
            return noSuchInvitation();
        }
        const auto step = totp::acceptedStep(
            write.keys().secrets.decrypt(invitee->encryptedTotpSecret, write.tenant(), invitee->account), body.totp,
            write.now, 0);
        if (const auto refusal = step ? keyRefusal(write, *key, account->name)
                                      : Problem{Code::BadCredentials, "The code is wrong. Check the phone's clock."}) {
            return *refusal;
        }
        account->method = SignInMethod::PasswordAndCode;
        credentials::saveLogin(write, *account, {hash, {}, invitee->encryptedTotpSecret, *step});
        credentials::removeInvitation(write, account->name);
        write.append({.kind = EventKind::Enrolled, .actor = account->name, .subject = account->name});
        return beginSignIn(write, *account, *key);
    });
}

Result<SsoStartAnswer> Authenticator::startSso(const SsoStartBody& body) const {
    return !m_provider ? noProvider() : m_provider->start(m_reader.tenant(), body, m_reader.keys());
}

Result<Authenticated> Authenticator::confirm(const Account& person, const FreshCredentials& given, Purpose purpose,
                                             const QStringList& digests) {
    const Proof proof = proofIn(given);
    if (proof == Proof::Provider) {
        return confirmAtProvider(person, given.sso.value(), purpose, digests);
    }
    if (const auto refusal =
            proofRefusal(proof, acceptedProofs(person, credentials::securityOf(m_reader, person), purpose))) {
        return *refusal;
    }
    if (given.securityKey) {
        const auto evidence = m_engine.run(m_reader.tenant(), [&](Write& write) {
            return secondFactors::admit(write, person.name, *given.securityKey, purpose, digests, m_site);
        });
        return evidence ? Result<Authenticated>({person, *evidence}) : evidence.error();
    }
    const auto hash = proof == Proof::Code ? credentials::loginOf(m_reader, person.name).value().passwordHash
                                           : matchedHash(m_reader, person.name, given.password);
    const auto account = m_engine.run(m_reader.tenant(), [&](Write& write) {
        return admit(write, person.name, {hash, given.totp}, write.keys().secrets);
    });
    if (!account && account.error().code == Code::BadCredentials && given.totp) {
        const QString reason =
            proof == Proof::Code ? "The code is wrong, or was used already." : "The password or the code is wrong.";
        return Problem{Code::BadCredentials, reason, {{proof == Proof::Code ? "/totp" : "/password", reason}}};
    }
    return account ? Result<Authenticated>({*account}) : account.error();
}

Result<Authenticated> Authenticator::confirmAtProvider(const Account& person, const SsoProof& proof, Purpose purpose,
                                                       const QStringList& digests) {
    const auto answer = redeem(proof, digestForProvider(digests));
    return m_engine.run(m_reader.tenant(), [&](Write& write) -> Result<Authenticated> {
        if (!answer || subjectIn(answer->claims, m_provider.value().rules) != person.ssoSubject) {
            write.append({.kind = EventKind::CredentialsRefused, .actor = person.name});
            return answer ? Problem{Code::SsoRefused, "Someone else signed in at the provider."} : answer.error();
        }
        // By what the provider does today, which the account has only just taken over.
        const auto account = admitFromProvider(write, *answer, m_provider.value().rules);
        const auto refusal =
            account ? proofRefusal(Proof::Provider,
                                   acceptedProofs(*account, credentials::securityOf(write, *account), purpose))
                    : account.error();
        return refusal ? Result<Authenticated>(*refusal) : Authenticated{*account};
    });
}

Result<ChallengeAnswer> Authenticator::stepUpForCredentials(const Account& person, const FreshCredentials& given) {
    const auto own = confirm(person, given, Purpose::ChangeCredentials);
    return own ? Result<ChallengeAnswer>(issueChallenge({.reviewer = person.name,
                                                         .expiresAt = m_engine.now() + keyCeremonyLifetime,
                                                         .changesCredentials = true},
                                                        {}))
               : own.error();
}

Result<ChallengeAnswer> Authenticator::stepUp(const Account& reviewer, const QString& requestId,
                                              const ChallengeBody& body) {
    const auto own = confirm(reviewer, body.credentials, Purpose::Approve, {body.digest});
    if (!own) {
        return own.error();
    }
    return issueChallenge({reviewer.name, {body.digest}, m_engine.now() + challengeLifetime, {}, own->securityKey},
                          {requestId});
}

Result<ChallengeAnswer> Authenticator::stepUp(const Account& reviewer, const RunChallengeBody& body) {
    const auto own = confirm(reviewer, body.credentials, Purpose::Approve, body.digests);
    if (!own) {
        return own.error();
    }
    Challenge challenge{reviewer.name, body.digests, m_engine.now() + challengeLifetime, {}, own->securityKey};

    const QSet<QString> digests(body.digests.begin(), body.digests.end());
    QStringList requestIds;
    for (const store::RowPtr& row : m_reader.live().all()) {
        if (!digests.contains(row->digest) || !reviewer.holdsOneOf(row->reviewerRoles)) {
            continue;
        }
        requestIds << row->id;
        if (const Impact& impact = row->comparison.impact; impact.amount && impact.currency) {
            addTo(challenge.totals, *impact.currency, *impact.amount);
        }
    }
    requestIds.sort();
    return issueChallenge(challenge, requestIds);
}

ChallengeAnswer Authenticator::issueChallenge(Challenge challenge, const QStringList& requestIds) {
    return m_engine.run(m_reader.tenant(), [&](Write& write) {
        ChallengeAnswer answer{randomHex(24)};
        credentials::removeExpired(write);
        challenge.avoidsKey =
            !challenge.securityKey && !credentials::securityKeysOf(write, challenge.reviewer).isEmpty();
        credentials::addChallenge(write, answer.challenge, challenge);
        for (const QString& id : requestIds) {
            write.append({.kind = EventKind::SteppedUp, .actor = challenge.reviewer, .requestId = id});
        }
        return answer;
    });
}

Result<ProviderAnswer> Authenticator::redeem(const SsoProof& proof, const std::optional<QString>& digest) const {
    return !m_provider ? noProvider() : m_provider->redeem(m_reader.tenant(), proof, digest, m_reader.keys());
}

} // namespace keyturn::server
