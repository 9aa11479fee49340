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

Proof proofIn(const FreshCredentials& given) {
    if (given.securityKey || given.sso) {
        return given.securityKey ? Proof::SecurityKey : Proof::Provider;
    }
    if (given.totp) {
        return given.password.isEmpty() ? Proof::Code : Proof::PasswordAndCode;
    }
    return Proof::Password;
}

QList<Proof> acceptedProofs(const Account& person, const OwnSecurity& security, Purpose purpose) {
    QList<Proof> proofs;
    if (!security.keys.isEmpty()) {
        proofs << Proof::SecurityKey;
        // Or a stolen password could add a key, or name a stand-in who has one.
        if (isOneOf(purpose, Purpose::Administer, Purpose::ChangeCredentials)) {
            return proofs;
        }
    }
    if (!person.usesProvider()) {
        return proofs << (purpose == Purpose::ChangeCredentials && security.hasAuthenticator ? Proof::PasswordAndCode
                                                                                             : Proof::Password);
    }
    if (!person.needsOwnSecondFactor()) {
        return proofs << Proof::Provider;
    }
    if (security.hasAuthenticator) {
        return proofs << Proof::Code;
    }
    return proofs.isEmpty() && isOneOf(purpose, Purpose::Unlock, Purpose::ChangeCredentials) ? QList{Proof::Provider}
                                                                                             : proofs;
}

std::optional<Problem> proofRefusal(Proof given, const QList<Proof>& accepted) {
    if (accepted.contains(given) || (given == Proof::PasswordAndCode && accepted.contains(Proof::Password))) {
        return std::nullopt;
    }
    // In the order of Proof.
    const std::array words{"your security key", "your password", "your password and the code from your authenticator",
                           "the code from your authenticator", "a new sign-in at your identity provider"};
    QStringList choices;
    for (const Proof proof : accepted) {
        choices << words.at(static_cast<std::size_t>(proof));
    }
    return Problem{Code::StepUpRequired, choices.isEmpty() ? "Your identity provider does not ask for credentials "
                                                             "again. Add a security key or an authenticator app first."
                                                           : "This needs " + choices.join(", or ") + '.'};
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
        return Problem{Code::WrongState,
                       "Credentials can be set only for an active account that has none. Reset the account first."};
    }
    account->method = account->kind == AccountKind::Person ? SignInMethod::Invited : SignInMethod::Token;
    return *account;
}

} // namespace keyturn
