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

/// Some providers write a truth value as text.
std::optional<bool> truthIn(const QJsonValue& claim) {
    const QString text = claim.toVariant().toString().toLower();
    return text.isEmpty() ? std::nullopt : std::optional(isOneOf(text, "true", "1"));
}

Problem ssoRefused(const QString& reason) {
    return {Code::SsoRefused, reason};
}

/// Entra ID leaves the groups out when there are more than 200.
bool hasTooManyGroups(const QJsonValue& claims, const SsoRules& rules) {
    return claims[rules.groupsClaim].isUndefined() &&
           (claims["_claim_names"][rules.groupsClaim].isString() || truthIn(claims["hasgroups"]) == true);
}

Account followingProvider(Account account, const Account& person, const QList<Account>& accounts) {
    account.provider = person.provider;
    account.ssoSubject = person.ssoSubject;
    account.ssoClaimant.reset();
    account.roles = account.hasProvidersRoles() ? person.roles : account.roles;
    account.displayName = usableDisplayName(account.name, person, accounts);
    // Agents name people by their present address, and the bar on approving one's own request rests on it.
    if (person.email && !namingFault({.name = account.name, .email = person.email}, accounts)) {
        account.email = person.email;
    }
    return account;
}

Result<Account> newAccountOf(Account person, const QList<Account>& accounts, Instant now) {
    for (const Account& other : accounts) {
        const bool isLocalPerson = other.kind == AccountKind::Person && !other.revoked && !other.ssoSubject;
        if (other.name == person.name) {
            return ssoRefused("Another account is called " + person.name + '.');
        }
        if (isLocalPerson && (!other.email || !person.email)) {
            return ssoRefused("Without e-mail addresses, Keyturn cannot tell you from " + other.name + ". " +
                              (other.email ? "The provider must send your verified one."
                                           : "An administrator must give that account one."));
        }
    }
    person.displayName = usableDisplayName(person.name, person, accounts);
    person.vetting = Vetting{now};
    const auto fault = namingFault(person, accounts);
    return fault ? Result<Account>(ssoRefused(*fault)) : person;
}

} // namespace

QString SsoAttempt::nonce() const {
    return digestOf(wire::encode(*this));
}

std::optional<Problem> issuerRefusal(const QJsonValue& claims, const SsoRules& rules) {
    const QStringList audience = valuesOf(claims["aud"]);
    const bool isForUs = audience.contains(rules.clientId) &&
                         claims["azp"].toString(audience.size() == 1 ? rules.clientId : QString()) == rules.clientId;
    // Google may leave the scheme out.
    const QString issuer = claims["iss"].toString();
    if (!isOneOf(rules.issuer, issuer, "https://" + issuer) || !isForUs || claims["sub"].toString().isEmpty()) {
        return ssoRefused("The provider's answer is of another issuer, or for another client.");
    }
    if (!rules.domain.isEmpty() && claims["hd"].toString().compare(rules.domain, Qt::CaseInsensitive) != 0) {
        return ssoRefused("Sign in with your account of " + rules.domain + '.');
    }
    return std::nullopt;
}

// Entra ID sets `iat` five minutes early and, with max_age=0, `exp` to `auth_time`. So all is measured from the
// attempt.
std::optional<Problem> attemptRefusal(const QJsonValue& claims, const SsoRules& rules, const SsoAttempt& attempt,
                                      Instant now) {
    const qint64 earliest = epochSeconds(attempt.startedAt - clockTolerance);
    if (auto refusal = issuerRefusal(claims, rules)) {
        return refusal;
    }
    if (claims["nonce"] != attempt.nonce() || now > attempt.startedAt + ssoAttemptLifetime) {
        return ssoRefused("The provider's answer is not for this attempt, or came too late. Try again.");
    }
    const double authenticatedAt = claims["auth_time"].toDouble();
    if (rules.reauthenticates && authenticatedAt < static_cast<double>(earliest)) {
        return ssoRefused("The provider did not ask for fresh credentials. It must honour max_age=0 and send "
                          "auth_time, and its clock must agree with the server's.");
    }
    if (claims["exp"].toDouble() < static_cast<double>(earliest) ||
        authenticatedAt > static_cast<double>(epochSeconds(now + clockTolerance))) {
        return ssoRefused(
            "The clocks of the provider and the server differ. keyturn-server sso check says by how much.");
    }
    return std::nullopt;
}

bool lacksGroups(const QJsonValue& claims, const SsoRules& rules) {
    return !rules.rolesByGroup.isEmpty() && claims[rules.groupsClaim].isUndefined() && !hasTooManyGroups(claims, rules);
}

QJsonObject withUserinfo(QJsonObject claims, const QJsonValue& userinfo, const SsoRules& rules) {
    for (const QString& name : QStringList{rules.groupsClaim, "email", "name", "preferred_username"}) {
        if (!claims.contains(name) && !userinfo[name].isUndefined()) {
            claims[name] = userinfo[name];
        }
    }
    if (!claims.contains("email_verified") && claims.value("email") == userinfo["email"]) {
        claims.insert("email_verified", userinfo["email_verified"]);
    }
    return claims;
}

Result<QStringList> rolesIn(const QJsonValue& claims, const SsoRules& rules) {
    QStringList roles;
    // The first is Entra ID's, and the others are Keycloak's.
    for (const QJsonValue& claim :
         {claims["roles"], claims["realm_access"]["roles"], claims["resource_access"][rules.clientId]["roles"]}) {
        for (const QString& name : valuesOf(claim)) {
            roles += rules.rolesByApplicationRole.value(name);
        }
    }
    if (roles.isEmpty() && !rules.rolesByGroup.isEmpty() && hasTooManyGroups(claims, rules)) {
        return ssoRefused(
            "You are in too many groups for the provider to list them, so nothing was changed. An administrator must "
            "give you an application role, or let the provider send only the groups that are assigned to Keyturn.");
    }
    for (const QString& group : valuesOf(claims[rules.groupsClaim])) {
        roles += rules.rolesByGroup.value(group);
    }
    roles.removeDuplicates();
    roles.sort();
    return roles;
}

QString subjectIn(const QJsonValue& claims, const SsoRules& rules) {
    return rules.issuer + ' ' + claims["sub"].toString();
}

Result<SsoPerson> personOf(const QJsonValue& claims, const SsoRules& rules) {
    const auto roles = rolesIn(claims, rules);
    if (!roles) {
        return roles.error();
    }
    const auto isVerified = truthIn(claims["email_verified"]);
    Account person{.email = isVerified == false ? std::nullopt : wire::decode<QString>(claims["email"]),
                   .roles = *roles,
                   .method = SignInMethod::SingleSignOn,
                   .ssoSubject = subjectIn(claims, rules),
                   .displayName = wire::decode<QString>(claims["name"]),
                   .provider = rules.traits() == ProviderTraits() ? std::nullopt : std::optional(rules.traits())};
    person.name = "sso-" + digestOf(wire::encode(person.ssoSubject)).left(12);
    for (const QString& name : {person.email.value_or(QString()), claims["preferred_username"].toString()}) {
        person.name = namingFault({.name = name}, {}) ? person.name : name;
    }
    // Entra ID has no `email_verified`, and says this of the address's domain.
    return SsoPerson{person, isVerified.value_or(truthIn(claims["xms_edov"]) == true), claims["email"].toString()};
}

Result<Account> accountOf(const SsoPerson& person, const QList<Account>& accounts, Instant now) {
    auto known = std::ranges::find(accounts, person.account.ssoSubject, &Account::ssoSubject);
    const bool isLinked = known != accounts.end();
    if (!isLinked) {
        known = std::ranges::find_if(accounts, [&](const Account& other) {
            return other.usesProvider() && !other.ssoSubject && other.isCalled(person.claimedAddress);
        });
    }
    if (known == accounts.end()) {
        return newAccountOf(person.account, accounts, now);
    }
    if (known->revoked) {
        return ssoRefused("This account is revoked.");
    }
    if (isLinked || person.isAddressVerified) {
        return followingProvider(*known, person.account, accounts);
    }
    Account claimed = *known;
    claimed.ssoClaimant = person.account.ssoSubject;
    return claimed;
}

} // namespace keyturn
