#pragma once

#include "core/identity/single_sign_on.h"
#include "core/request/bodies.h"
#include "server/http/outgoing.h"
#include "server/keys/server_keys.h"

#include <QSslCertificate>

namespace keyturn::server {

struct ProviderAnswer {
    /// Of the ID token and the userinfo endpoint.
    QJsonObject claims;
    /// Empty if the provider gives none.
    QString refreshToken;
};

/// An OpenID Connect provider. The server redeems the code itself, so no ID token is ever taken from a client.
/// An attempt travels with the client as a ticket with a MAC, so that a stranger's start stores nothing. Calls block.
struct IdentityProvider {
    SsoRules rules;
    /// Empty for a public client.
    QString clientSecret;
    /// With none, they follow from what the provider offers.
    std::optional<QString> scopes = std::nullopt;
    QByteArray authorities;
    /// The only ones that the provider takes in a redirect. With none, it takes any.
    QList<int> ports = {};
    Duration recheckEvery = 5min;

    /// Its published metadata.
    Result<QJsonValue> discover() const;
    /// Of an address in the metadata.
    http::CallResult ask(const QString& address, http::Outgoing call = {}) const;
    http::CallResult askForTokens(const QJsonValue& metadata, QList<std::pair<QString, QString>> form) const;
    QStringList scopesFor(const QJsonValue& metadata) const;

    Result<SsoStartAnswer> start(const QString& tenant, const SsoStartBody& body, const ServerKeys& keys) const;
    /// `digest` is the one that the attempt must have been started for.
    Result<ProviderAnswer> redeem(const QString& tenant, const SsoProof& proof, const std::optional<QString>& digest,
                                  const ServerKeys& keys) const;
    /// What the provider says of this subject today. `Unauthenticated` means that it has ended their sign-in.
    Result<ProviderAnswer> refresh(const QString& refreshToken, const QString& subject) const;
};

/// With the provider's own words, where it gives any.
QString describeFailure(const http::CallResult& answer);

} // namespace keyturn::server
