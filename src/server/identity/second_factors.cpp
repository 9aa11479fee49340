#include "server/identity/second_factors.h"

#include "core/crypto/totp.h"
#include "core/rules/sign_in.h"
#include "core/text/visible.h"
#include "server/engine/controls.h"
#include "server/engine/credentials.h"

#include <QMessageAuthenticationCode>

namespace keyturn::server::secondFactors {

namespace {

using store::SecurityKeyRow;

QString macOf(const TenantReader& reader, const QString& name, const QString& text) {
    return base64Url(QMessageAuthenticationCode::hash(canonicalJson(QJsonArray{reader.tenant(), name, text}),
                                                      sha256("keyturn nonces " + reader.keys().secrets.key()),
                                                      QCryptographicHash::Sha256));
}

QString nonceFor(const TenantReader& reader, const QString& name, Instant madeAt) {
    const QString time = QString::number(epochMs(madeAt));
    return time + '.' + macOf(reader, name, time);
}

/// The counter of a copy falls behind that of the original. A key that does not count always gives zero.
Result<SecurityKeyRow> afterAssertion(SecurityKeyRow row, const KeyAssertion& assertion, const KeyChallenge& challenge,
                                      const webauthn::Site& site, const TenantReader& reader) {
    const auto counter = webauthn::verifyAssertion(assertion.response, PublicKey::fromJwk(row.publicKey).value(),
                                                   challenge.bytes(), site);
    if (!counter) {
        return counter.error();
    }
    const Instant madeAt(Duration(assertion.nonce.section('.', 0, 0).toLongLong()));
    // By digest, so that the time of the comparison tells nothing of the MAC.
    if (sha256(nonceFor(reader, row.info.owner, madeAt).toUtf8()) != sha256(assertion.nonce.toUtf8()) ||
        madeAt <= row.lastNonceAt || reader.now > madeAt + keyCeremonyLifetime) {
        return Problem{Code::KeyRefused, "This answer of the key was used already, or came too late. Try again."};
    }
    if (*counter <= row.counter && row.counter > 0) {
        return Problem{Code::KeyRefused,
                       "The key's counter has gone back, so the key may have been copied. Tell an administrator."};
    }
    row.counter = *counter;
    row.lastNonceAt = madeAt;
    row.info.lastUsedAt = reader.now;
    return row;
}

/// A first factor that only a lasting browser session vouches for could be anyone's at that desk.
void askForConfirmationIfFirst(Write& write, const QString& name) {
    Account person = write.account(name).value();
    if (acceptedProofs(person, credentials::securityOf(write, person), Purpose::Approve).isEmpty()) {
        person.vetting = Vetting{write.now};
        controls::saveAccount(write, person, name);
    }
}

} // namespace

KeyStartAnswer start(const TenantReader& reader, const QString& username) {
    const QList<Account> people = reader.people();
    const auto person =
        std::ranges::find_if(people, [&](const Account& account) { return account.isCalled(username); });
    const QString name = person == people.end() ? username.trimmed().toCaseFolded() : person->name;
    KeyStartAnswer answer{nonceFor(reader, name, reader.now)};
    std::ranges::transform(credentials::securityKeysOf(reader, name), std::back_inserter(answer.credentialIds),
                           &SecurityKeyRow::credentialId);
    if (answer.credentialIds.isEmpty()) {
        answer.credentialIds << macOf(reader, name, "credential");
    }
    return answer;
}

Result<KeyEvidence> admit(Write& write, const QString& name, const KeyAssertion& assertion, Purpose purpose,
                          const QStringList& digests, const webauthn::Site& site) {
    const QList<SecurityKeyRow> keys = credentials::securityKeysOf(write, name);
    const auto known = std::ranges::find(keys, assertion.credentialId, &SecurityKeyRow::credentialId);
    const auto used = known == keys.end()
                          ? Problem{Code::KeyRefused, "This is not one of your security keys."}
                          : afterAssertion(*known, assertion, {assertion.nonce, purpose, digests}, site, write);
    if (!used) {
        if (known != keys.end() && write.mayLogRepeatedRefusal(name)) {
            write.append({.kind = EventKind::CredentialsRefused, .actor = name, .subject = known->key()});
        }
        return used.error();
    }
    write.put(*used);
    return KeyEvidence{assertion, digests, used->publicKey, used->key()};
}

Result<SecurityKey> add(Write& write, const QString& name, const NewKeyBody& body, const webauthn::Site& site) {
    constexpr qsizetype mostKeys = 10;
    const auto made = webauthn::readNewCredential(body.response, body.challenge.toUtf8(), site);
    if (!made) {
        return made.error();
    }
    if (write.hasSecurityKey(made->key.id()) || write.deviceKey(made->key.id())) {
        return Problem{Code::KeyRefused, "This credential is in use already."};
    }
    if (credentials::securityKeysOf(write, name).size() >= mostKeys) {
        return Problem{Code::Forbidden,
                       QString("A person is limited to %1 security keys. Remove one first.").arg(mostKeys)};
    }
    if (auto refusal = credentials::spendChallenge(write, body.challenge, name)) {
        return *refusal;
    }
    askForConfirmationIfFirst(write, name);
    const SecurityKeyRow row{
        {made->key.id(), name, body.name.simplified(), write.now}, made->id, made->key.jwk(), made->counter};
    write.put(row);
    write.append({.kind = EventKind::SecurityKeyAdded, .actor = name, .subject = name + ' ' + row.key()});
    return row.info;
}

std::optional<Problem> remove(Write& write, const QString& name, const QString& keyId, const KeyRemovalBody& body) {
    if (std::ranges::count(credentials::securityKeysOf(write, name), keyId, &SecurityKeyRow::key) == 0) {
        return Problem{Code::NotFound, "You have no such security key."};
    }
    auto refusal = credentials::spendChallenge(write, body.challenge, name);
    if (!refusal) {
        controls::removeSecurityKey(write, name, keyId, name);
    }
    return refusal;
}

std::optional<Problem> addAuthenticator(Write& write, const QString& name, const NewAuthenticatorBody& body) {
    const QByteArray secret = QByteArray::fromHex(body.secret.toLatin1());
    const auto step = totp::acceptedStep(secret, body.totp, write.now, 0);
    if (!step) {
        return invalid({{"/totp", "The code is wrong. Check the phone's clock."}});
    }
    if (auto refusal = credentials::spendChallenge(write, body.challenge, name)) {
        return refusal;
    }
    askForConfirmationIfFirst(write, name);
    // No password has this hash.
    Login login = credentials::loginOf(write, name).value_or(Login{"none"});
    login.encryptedTotpSecret = write.keys().secrets.encrypt(secret, write.tenant(), name);
    login.totpStep = *step;
    credentials::saveLogin(write, write.account(name).value(), login);
    write.append({.kind = EventKind::AuthenticatorAdded, .actor = name, .subject = name});
    return std::nullopt;
}

} // namespace keyturn::server::secondFactors
