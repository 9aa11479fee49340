#pragma once

#include "core/identity/single_sign_on.h"
#include "core/request/bodies.h"
#include "server/keys/server_keys.h"

#include <QSslCertificate>

namespace keyturn::server {

/// An OpenID Connect provider. The server redeems the code itself, so no ID token is ever taken from a client.
/// An attempt travels with the client as a ticket with a MAC, so that a stranger's start stores nothing. Calls block.
struct IdentityProvider {
    SsoRules rules;
    /// Empty for a public client.
    QString clientSecret;
    QString scopes = "openid profile email";
    QByteArray authorities;

    Result<SsoStartAnswer> start(const QString& tenant, const SsoStartBody& body, const ServerKeys& keys) const;
    /// `digest` is the one that the attempt must have been started for.
    Result<Account> redeem(const QString& tenant, const SsoProof& proof, const std::optional<QString>& digest,
                           const ServerKeys& keys) const;
};

} // namespace keyturn::server
