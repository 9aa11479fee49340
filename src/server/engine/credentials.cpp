#include "server/engine/credentials.h"

#include "core/crypto/digest.h"
#include "core/crypto/totp.h"

#include <QMessageAuthenticationCode>
#include <QtEndian>

namespace keyturn::server::credentials {

using store::AccountRow;
using store::ChallengeRow;
using store::DeviceRow;
using store::InvitationRow;
using store::ProviderSessionRow;
using store::SecurityKeyRow;
using store::TokenRow;

QString newToken() {
    return "kt_" + randomHex(24);
}

std::optional<Login> loginOf(const TenantReader& reader, const QString& name) {
    const auto* row = reader.state().directory.find<AccountRow>(name);
    return row != nullptr ? row->login : std::nullopt;
}

std::optional<InvitationRow> invitationWith(const TenantReader& reader, const QString& code) {
    const QString digest = sha256Hex(code.toUtf8());
    for (const InvitationRow& row : reader.state().directory.all<InvitationRow>()) {
        if (row.sha256 == digest && row.expiresAt > reader.now) {
            return row;
        }
    }
    return std::nullopt;
}

QList<Account> allAccounts(const TenantReader& reader) {
    QList<Account> accounts;
    std::ranges::transform(reader.state().directory.all<AccountRow>(), std::back_inserter(accounts),
                           &AccountRow::account);
    return accounts;
}

QList<SecurityKeyRow> securityKeysOf(const TenantReader& reader, const QString& name) {
    return reader.state().directory.allOf<SecurityKeyRow>(
        [&](const SecurityKeyRow& row) { return row.info.owner == name; });
}

QString confirmationCodeOf(const TenantReader& reader, const Account& person) {
    constexpr int digits = 8;
    const QJsonArray bound{"keyturn confirmation", reader.tenant(), person.name, wire::encode(person.ssoClaimant),
                           epochMs(person.vetting.value_or(Vetting()).since)};
    const QByteArray mac = QMessageAuthenticationCode::hash(
        canonicalJson(bound), sha256("keyturn codes " + reader.keys().secrets.key()), QCryptographicHash::Sha256);
    return QString::number(qFromBigEndian<quint64>(mac.constData()))
        .rightJustified(digits, '0')
        .right(digits)
        .insert(digits / 2, ' ');
}

OwnSecurity securityOf(const TenantReader& reader, const Account& person) {
    constexpr qsizetype mostDevices = 5;
    OwnSecurity security{
        .hasAuthenticator = !loginOf(reader, person.name).value_or(Login()).encryptedTotpSecret.isEmpty(),
        .confirmationCode = person.canBeConfirmed() ? std::optional(confirmationCodeOf(reader, person)) : std::nullopt};
    std::ranges::transform(securityKeysOf(reader, person.name), std::back_inserter(security.keys),
                           &SecurityKeyRow::info);
    std::ranges::sort(security.keys, {}, &SecurityKey::addedAt);
    QList<DeviceRow> devices = reader.state().directory.allOf<DeviceRow>(
        [&](const DeviceRow& row) { return row.device.owner == person.name && !row.device.revoked; });
    std::ranges::sort(devices, std::greater(), &DeviceRow::firstSeen);
    for (const DeviceRow& row : devices.mid(0, mostDevices)) {
        security.devices[row.key()] = row.firstSeen;
    }
    return security;
}

void saveAccount(Write& write, const Account& account) {
    write.put(AccountRow{account, loginOf(write, account.name)});
}

void saveLogin(Write& write, const Account& account, const Login& login) {
    write.put(AccountRow{account, login});
}

void removeAll(Write& write, const Account& account, Duration overlap) {
    write.put(AccountRow{account, std::nullopt});
    for (const DeviceRow& row : write.state().directory.all<DeviceRow>()) {
        if (row.device.owner == account.name) {
            revokeDevice(write, row.key());
        }
    }
    write.removeIf<SecurityKeyRow>([&](const SecurityKeyRow& row) { return row.info.owner == account.name; });
    removeInvitation(write, account.name);
    if (overlap == Duration()) {
        endSignIns(write, account.name);
    }
    for (TokenRow row :
         write.state().directory.allOf<TokenRow>([&](const TokenRow& one) { return one.account == account.name; })) {
        row.expiresAt = std::min(row.expiresAt.value_or(Instant::max()), write.now + overlap);
        write.put(row);
    }
}

void endSignIns(Write& write, const QString& name) {
    write.removeIf<TokenRow>([&](const TokenRow& row) { return row.account == name; });
    write.removeIf<ProviderSessionRow>([&](const ProviderSessionRow& row) { return row.account == name; });
    write.removeIf<ChallengeRow>([&](const ChallengeRow& row) { return row.challenge.reviewer == name; });
}

void addToken(Write& write, const QString& token, const QString& name, const std::optional<QString>& keyId,
              std::optional<Instant> expiresAt) {
    write.put(TokenRow{sha256Hex(token.toUtf8()), name, keyId, expiresAt});
}

void removeToken(Write& write, const QString& token) {
    write.removeIf<TokenRow>(
        [digest = sha256Hex(token.toUtf8())](const TokenRow& row) { return row.sha256 == digest; });
}

void removeInvitation(Write& write, const QString& name) {
    write.removeIf<InvitationRow>([&](const InvitationRow& row) { return row.account == name; });
}

void addDevice(Write& write, const DeviceKey& device) {
    const auto* known = write.state().directory.find<DeviceRow>(device.key.id());
    write.put(known != nullptr ? DeviceRow{known->device, known->firstSeen, write.now}
                               : DeviceRow{device, write.now, write.now});
}

void revokeDevice(Write& write, const QString& keyId) {
    if (const auto* known = write.state().directory.find<DeviceRow>(keyId)) {
        DeviceRow row = *known;
        row.device.revoked = true;
        write.put(row);
    }
    write.removeIf<TokenRow>([&](const TokenRow& row) { return row.keyId == keyId; });
}

void addChallenge(Write& write, const QString& token, const Challenge& challenge) {
    write.put(ChallengeRow{sha256Hex(token.toUtf8()), challenge});
}

std::optional<Problem> spendChallenge(Write& write, const QString& token, const QString& name) {
    const auto challenge = write.challenge(token);
    if (!challenge || !challenge->changesCredentials || challenge->reviewer != name ||
        challenge->expiresAt < write.now) {
        return Problem{Code::StepUpRequired,
                       "This needs fresh credentials. Yours were used already, or were given over five minutes ago."};
    }
    write.removeIf<ChallengeRow>(
        [digest = sha256Hex(token.toUtf8())](const ChallengeRow& row) { return row.sha256 == digest; });
    return std::nullopt;
}

void removeExpired(Write& write) {
    write.removeIf<ProviderSessionRow>([&](const ProviderSessionRow& row) { return row.expiresAt < write.now; });
    write.removeIf<ChallengeRow>([&](const ChallengeRow& row) { return row.challenge.expiresAt < write.now; });
    write.removeIf<TokenRow>([&](const TokenRow& row) { return row.expiresAt && *row.expiresAt < write.now; });
}

void encryptPlainSecrets(Write& write) {
    const auto encryptIfPlain = [&write](QByteArray& secret, const QString& name) {
        const bool isPlain = secret.size() == totp::secretBytes;
        if (isPlain) {
            secret = write.keys().secrets.encrypt(secret, write.tenant(), name);
            write.noteErasure();
        }
        return isPlain;
    };
    for (AccountRow row : write.state().directory.all<AccountRow>()) {
        if (row.login && encryptIfPlain(row.login->encryptedTotpSecret, row.account.name)) {
            write.put(row);
        }
    }
    for (InvitationRow row : write.state().directory.all<InvitationRow>()) {
        if (encryptIfPlain(row.encryptedTotpSecret, row.account)) {
            write.put(row);
        }
    }
}

} // namespace keyturn::server::credentials
