#pragma once

#include "core/base/problem.h"
#include "core/request/account.h"

namespace keyturn {

constexpr Duration ssoAttemptLifetime = 10min;
/// By how much the provider's clock may differ from the server's.
constexpr Duration clockTolerance = 10s;

/// What the server knows of an OpenID Connect provider.
struct SsoRules {
    QString issuer;
    QString clientId;
    QString groupsClaim = "groups";
    QMap<QString, QStringList> rolesByGroup;
    QMap<QString, QStringList> rolesByApplicationRole = {};
    bool reauthenticates = true;
    /// Only people of this Google Workspace domain come in. With none, the issuer alone says who belongs.
    QString domain = {};

    ProviderTraits traits() const {
        return {!rolesByGroup.isEmpty() || !rolesByApplicationRole.isEmpty(), reauthenticates};
    }
};

/// One trip to the provider. Its nonce is the digest of all this, so an ID token serves for nothing else.
struct SsoAttempt {
    QString tenant;
    QString redirectUri;
    /// The version that is to be approved, for a step-up.
    std::optional<QString> digest;
    Instant startedAt;
    QString salt;

    QString nonce() const;

    static void fields(auto& self, auto&& field) {
        field("tenant", self.tenant);
        field("redirect_uri", self.redirectUri);
        field("digest", self.digest);
        field("started_at", self.startedAt);
        field("salt", self.salt);
    }
};

/// Whether a well-signed ID token is by this provider, and for this client and domain.
std::optional<Problem> issuerRefusal(const QJsonValue& claims, const SsoRules& rules);
/// The same, and whether its person gave their credentials during this attempt, where the provider can ask for them.
std::optional<Problem> attemptRefusal(const QJsonValue& claims, const SsoRules& rules, const SsoAttempt& attempt,
                                      Instant now);

/// Whether the groups must come from the userinfo endpoint.
bool lacksGroups(const QJsonValue& claims, const SsoRules& rules);
/// With what only the userinfo endpoint has said.
QJsonObject withUserinfo(QJsonObject claims, const QJsonValue& userinfo, const SsoRules& rules);

/// A refusal means that they are not known, which is not the same as having none.
Result<QStringList> rolesIn(const QJsonValue& claims, const SsoRules& rules);
QString subjectIn(const QJsonValue& claims, const SsoRules& rules);

struct SsoPerson {
    Account account;
    bool isAddressVerified = false;
    /// Even if the provider says that it is not verified.
    QString claimedAddress;
};

Result<SsoPerson> personOf(const QJsonValue& claims, const SsoRules& rules);

/// The account of someone whom the provider has named, with today's roles: the one they had, the one that was set
/// aside for their address, or a new one. No new one is made while it could be a second account of one person.
/// An address that is not verified links nothing: it only becomes the account's `ssoClaimant`.
Result<Account> accountOf(const SsoPerson& person, const QList<Account>& accounts, Instant now);

} // namespace keyturn
