#include "server/identity/credentials.h"

#include "core/crypto/digest.h"
#include "server/audit/log.h"
#include "server/store/accounts.h"

#include <sodium.h>

namespace keyturn::server {
namespace {

/// The same password gives the same bytes on every keyboard and system.
QByteArray passwordBytes(const QString& password) {
    return password.normalized(QString::NormalizationForm_KC).toUtf8();
}

bool isPasswordOf(const Scope& scope, const QString& name, const QString& password) {
    // An unknown name costs the same time as a known one.
    static const QString decoy = hashPassword(newToken());
    const auto login = store::login(scope, name);
    const QByteArray bytes = passwordBytes(password);
    return crypto_pwhash_str_verify(qPrintable(login ? login->passwordHash : decoy), bytes.constData(),
                                    static_cast<std::size_t>(bytes.size())) == 0;
}

/// Counts the attempt under the lock, so that guesses made in parallel learn nothing past the fifth.
Result<Account> admit(Write& write, const QString& name, bool passwordIsRight) {
    const Problem wrong{Code::BadCredentials, "The user name or the password is wrong."};
    const auto account = store::account(write.scope, name);
    auto login = store::login(write.scope, name);
    if (!account || !login || !account->isActive(write.now)) {
        return wrong;
    }
    if (login->lockout.isPaused(write.now)) {
        return Problem{Code::Paused, "After five wrong passwords, this account is paused until " +
                                         formatInstant(login->lockout.pausedUntil) + '.'};
    }
    login->lockout = passwordIsRight ? Lockout() : login->lockout.afterFailure(write.now);
    store::saveLogin(write.scope, name, *login);
    if (!passwordIsRight) {
        audit::append(write, {.kind = EventKind::CredentialsRefused, .actor = name});
        return wrong;
    }
    store::removeExpiredSecrets(write.scope, write.now);
    return *account;
}

} // namespace

QString hashPassword(const QString& password) {
    const QByteArray bytes = passwordBytes(password);
    std::array<char, crypto_pwhash_STRBYTES> hash{};
    if (sodium_init() < 0 ||
        crypto_pwhash_str_alg(hash.data(), bytes.constData(), static_cast<std::size_t>(bytes.size()),
                              crypto_pwhash_OPSLIMIT_INTERACTIVE, crypto_pwhash_MEMLIMIT_INTERACTIVE,
                              crypto_pwhash_ALG_ARGON2ID13) != 0) {
        throw std::runtime_error("There is too little memory to hash a password.");
    }
    return QString::fromLatin1(hash.data());
}

QString newToken() {
    return "kt_" + randomHex(24);
}

Result<SignInAnswer> signIn(const Scope& scope, Writer& writer, const SignInBody& body) {
    const auto key = PublicKey::fromJwk(body.deviceKey);
    if (!key) {
        return invalid({{"/device_key", "Expected a public P-256 key as a JWK, with no private part."}});
    }
    const QList<Account> people = store::people(scope);
    const auto person =
        std::ranges::find_if(people, [&](const Account& account) { return account.isCalled(body.username); });
    const QString name = person == people.end() ? QString() : person->name;
    const bool passwordIsRight = isPasswordOf(scope, name, body.password);

    return writer.run(scope.tenant, [&](Write& write) -> Result<SignInAnswer> {
        const auto account = admit(write, name, passwordIsRight);
        if (!account) {
            return account.error();
        }
        if (const auto known = store::deviceKey(write.scope, key->id()); known && known->owner != name) {
            return Problem{Code::Forbidden, "This key belongs to another account. Make one for each account."};
        }
        SignInAnswer answer{newToken(), key->id(), write.now + signInLifetime, *account};
        store::addDeviceKey(write.scope, {name, *key});
        store::addToken(write.scope, answer.token, name, answer.expiresAt);
        audit::append(write, {.kind = EventKind::SignedIn, .actor = name, .subject = answer.keyId});
        return answer;
    });
}

Result<Account> confirmPassword(const Scope& scope, Writer& writer, const QString& name, const QString& password) {
    const bool passwordIsRight = isPasswordOf(scope, name, password);
    const auto account = writer.run(scope.tenant, [&](Write& write) { return admit(write, name, passwordIsRight); });
    return account || account.error().code == Code::Paused ? account
                                                           : Problem{Code::BadCredentials, "The password is wrong."};
}

Result<ChallengeAnswer> stepUp(const Scope& scope, Writer& writer, const QString& reviewer, const QString& requestId,
                               const ChallengeBody& body) {
    if (const auto account = confirmPassword(scope, writer, reviewer, body.password); !account) {
        return account.error();
    }
    return writer.run(scope.tenant, [&](Write& write) {
        ChallengeAnswer answer{randomHex(24)};
        store::addChallenge(write.scope, answer.challenge, {reviewer, body.digest, write.now + challengeLifetime});
        audit::append(write, {.kind = EventKind::SteppedUp, .actor = reviewer, .requestId = requestId});
        return answer;
    });
}

} // namespace keyturn::server
