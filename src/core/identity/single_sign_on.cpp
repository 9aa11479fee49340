#include "core/identity/single_sign_on.h"

#include "core/identity/account_names.h"
#include "core/json/canonical.h"

namespace keyturn {
namespace {

/// Two colleagues may have one name. The later one is then shown by their account.
std::optional<QString> usableDisplayName(const QString& name, const Account& person, const QList<Account>& accounts) {
    return namingFault({.name = name, .displayName = person.displayName}, accounts) ? std::nullopt : person.displayName;
}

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
    if (claims["email_verified"] == false) {
        person.email.reset();
    }
    person.name = "sso-" + digestOf(wire::encode(person.ssoSubject)).left(12);
    for (const QString& name : {person.email.value_or(QString()), claims["preferred_username"].toString()}) {
        person.name = namingFault({.name = name}, {}) ? person.name : name;
    }
    person.displayName = wire::decode<QString>(claims["name"]);
    for (const QString& group : valuesOf(claims[rules.groupsClaim])) {
        person.roles += rules.rolesByGroup.value(group);
    }
    person.roles.removeDuplicates();
    person.roles.sort();
    return person;
}

Result<Account> accountOf(const Account& person, const QList<Account>& accounts) {
    const auto refused = [](const QString& reason) { return Problem{Code::SsoRefused, reason}; };
    auto known = std::ranges::find(accounts, person.ssoSubject, &Account::ssoSubject);
    if (known == accounts.end()) {
        known = std::ranges::find_if(accounts, [&](const Account& other) {
            return other.method == SignInMethod::SingleSignOn && !other.ssoSubject && person.email &&
                   other.isCalled(*person.email);
        });
    }
    if (known != accounts.end()) {
        Account account = *known;
        account.roles = person.roles;
        account.ssoSubject = person.ssoSubject;
        account.displayName = usableDisplayName(account.name, person, accounts);
        // Agents name people by their present address, and the bar on approving one's own request rests on it.
        if (person.email && !namingFault({.name = account.name, .email = person.email}, accounts)) {
            account.email = person.email;
        }
        return account.revoked ? Result<Account>(refused("This account is revoked.")) : account;
    }
    for (const Account& other : accounts) {
        const bool isLocalPerson = other.kind == AccountKind::Person && !other.revoked && !other.ssoSubject;
        if (other.name == person.name) {
            return refused("Another account is called " + person.name + '.');
        }
        if (isLocalPerson && (!other.email || !person.email)) {
            return refused("Without e-mail addresses, Keyturn cannot tell you from " + other.name + ". " +
                           (other.email ? "The provider must send your verified one."
                                        : "An administrator must give that account one."));
        }
    }
    Account account = person;
    account.displayName = usableDisplayName(account.name, person, accounts);
    const auto fault = namingFault(account, accounts);
    return fault ? Result<Account>(refused(*fault)) : account;
}

} // namespace keyturn
