#pragma once

#include "core/base/problem.h"
#include "core/request/account.h"

namespace keyturn {

constexpr Duration ssoAttemptLifetime = 10min;

/// What the server knows of an OpenID Connect provider.
struct SsoRules {
    QString issuer;
    QString clientId;
    QString groupsClaim = "groups";
    QMap<QString, QStringList> rolesByGroup;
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

/// The person that the claims of a well-signed ID token name, if they gave their credentials during this attempt.
Result<Account> personOf(const QJsonValue& claims, const SsoRules& rules, const SsoAttempt& attempt, Instant now);

/// The account of someone whom the provider has named, with today's roles: the one they had, the one that was set
/// aside for their address, or a new one. No new one is made while it could be a second account of one person.
Result<Account> accountOf(const Account& person, const QList<Account>& accounts);

} // namespace keyturn
