#include "core/rules/sign_in.h"

#include "core/crypto/totp.h"

namespace keyturn {

Problem wrongCredentials(const Attempt& attempt) {
    return {Code::BadCredentials,
            attempt.code ? "The user name, the password or the code is wrong." : "The password is wrong."};
}

std::optional<Problem> countAttempt(Login& login, const Account& account, const Attempt& attempt,
                                    const QByteArray& totpSecret, Instant now) {
    if (login.lockout.isPaused(now)) {
        return Problem{Code::Paused, "After five failures, this account is paused until " +
                                         formatInstant(login.lockout.pausedUntil) + '.'};
    }
    const bool needsCode = attempt.code && account.method != SignInMethod::Password;
    const auto step = needsCode ? totp::acceptedStep(totpSecret, *attempt.code, now, login.totpStep) : login.totpStep;
    if (attempt.matchedHash != login.passwordHash || !step) {
        login.lockout = login.lockout.afterFailure(now);
        return wrongCredentials(attempt);
    }
    login.lockout = {};
    login.totpStep = *step;
    return std::nullopt;
}

std::optional<Problem> deviceKeyRefusal(const std::optional<DeviceKey>& known, const QString& name) {
    if (!known || (known->owner == name && !known->revoked)) {
        return std::nullopt;
    }
    const QString reason = "This key is revoked, or belongs to another account. Make a new one.";
    return Problem{Code::Forbidden, reason, {{"/device_key", reason}}};
}

Result<Account> withCredentialIssued(std::optional<Account> account, Instant now) {
    if (!account || !account->isActive(now) || account->method != SignInMethod::None) {
        return Problem{Code::WrongState, "Only an active account with no credentials gets some. Reset them first."};
    }
    account->method = account->kind == AccountKind::Person ? SignInMethod::Invited : SignInMethod::Token;
    return *account;
}

} // namespace keyturn
