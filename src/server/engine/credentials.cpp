#include "server/engine/credentials.h"

#include "core/crypto/digest.h"
#include "core/crypto/totp.h"

namespace keyturn::server::credentials {

using store::AccountRow;
using store::ChallengeRow;
using store::DeviceRow;
using store::InvitationRow;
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

void saveAccount(Write& write, const Account& account) {
    write.put(AccountRow{account, loginOf(write, account.name)});
}

void saveLogin(Write& write, const Account& account, const Login& login) {
    write.put(AccountRow{account, login});
}

void removeAll(Write& write, const Account& account) {
    write.put(AccountRow{account, std::nullopt});
    for (const DeviceRow& row : write.state().directory.all<DeviceRow>()) {
        if (row.device.owner == account.name) {
            revokeDevice(write, row.key());
        }
    }
    write.removeIf<TokenRow>([&](const TokenRow& row) { return row.account == account.name; });
    removeInvitation(write, account.name);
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

void removeExpired(Write& write) {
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
