#pragma once

#include "core/request/bodies.h"
#include "core/rules/facts.h"

namespace keyturn {

constexpr Duration signInLifetime = 12h;
constexpr Duration challengeLifetime = 2min;
/// For what waits on a person with a security key in hand.
constexpr Duration keyCeremonyLifetime = 5min;
/// A desktop locks itself after this long without input, or sooner if its user chooses.
constexpr Duration longestIdleTime = 30min;

/// Five wrong passwords in a row pause sign-in and step-up for 15 minutes.
struct Lockout {
    int failures = 0;
    Instant pausedUntil;

    bool isPaused(Instant now) const { return now < pausedUntil; }
    Lockout afterFailure(Instant now) const {
        return failures + 1 < 5 ? Lockout{failures + 1, {}} : Lockout{0, now + 15min};
    }
};

struct Login {
    QString passwordHash;
    Lockout lockout;
    QByteArray encryptedTotpSecret = {};
    /// That of the last code that was used.
    qint64 totpStep = 0;
};

struct Attempt {
    /// The stored hash that the password was found to match.
    std::optional<QString> matchedHash;
    /// None where the password alone is asked for.
    std::optional<QString> code;
};

/// Also the answer for an account that does not exist.
Problem wrongCredentials(const Attempt& attempt);
/// Counts a failure or uses the code up, and gives the refusal, if any.
std::optional<Problem> countAttempt(Login& login, const Account& account, const Attempt& attempt,
                                    const QByteArray& totpSecret, Instant now);
enum class Proof { SecurityKey, Password, PasswordAndCode, Code, Provider };

Proof proofIn(const FreshCredentials& given);
/// Those that this person may give for this purpose, the best first. Empty until they have set up a key or a code, if
/// their provider does not ask for credentials again.
QList<Proof> acceptedProofs(const Account& person, const OwnSecurity& security, Purpose purpose);
std::optional<Problem> proofRefusal(Proof given, const QList<Proof>& accepted);

/// A key belongs to one account, ever.
std::optional<Problem> deviceKeyRefusal(const std::optional<DeviceKey>& known, const QString& name);
/// The account once its invitation or token is out.
Result<Account> withCredentialIssued(std::optional<Account> account, Instant now);

} // namespace keyturn
