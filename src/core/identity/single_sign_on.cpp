#include "core/identity/single_sign_on.h"

#include "core/json/canonical.h"

namespace keyturn {
namespace {

/// A claim may be one value or a list.
QStringList valuesOf(const QJsonValue& claim) {
    return claim.toVariant().toStringList();
}

} // namespace

QString SsoAttempt::nonce() const {
    return digestOf(wire::encode(*this));
}

Result<Account> personOf(const QJsonValue& claims, const SsoRules& rules, const SsoAttempt& attempt, Instant now) {
    const QString subject = claims["sub"].toString();
    const QStringList audience = valuesOf(claims["aud"]);
    const bool isForUs = audience.contains(rules.clientId) &&
                         claims["azp"].toString(audience.size() == 1 ? rules.clientId : QString()) == rules.clientId;
    if (claims["iss"] != rules.issuer || !isForUs || subject.isEmpty() || claims["nonce"] != attempt.nonce() ||
        claims["exp"].toInteger() < epochSeconds(now) || now > attempt.startedAt + ssoAttemptLifetime) {
        return Problem{Code::SsoRefused, "The provider's answer is not for this attempt, or came too late. Try again."};
    }
    // Both ages are differences on one clock each, so it does not matter how far the two clocks are apart.
    const Duration credentialsAge = 1s * (claims["iat"].toInteger() - claims["auth_time"].toInteger());
    if (!claims["auth_time"].isDouble() || !claims["iat"].isDouble() || credentialsAge > now - attempt.startedAt + 1s) {
        return Problem{Code::SsoRefused, "The provider did not ask for fresh credentials. It must honour max_age=0."};
    }
    Account person{.email = wire::decode<QString>(claims["email"]),
                   .method = SignInMethod::SingleSignOn,
                   .ssoSubject = rules.issuer + ' ' + subject};
    person.name = claims["preferred_username"].toString(person.email.value_or(subject));
    for (const QString& group : valuesOf(claims[rules.groupsClaim])) {
        person.roles += rules.rolesByGroup.value(group);
    }
    person.roles.removeDuplicates();
    person.roles.sort();
    return person;
}

} // namespace keyturn
