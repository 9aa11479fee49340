#pragma once

#include "server/connectors/registry.h"
#include "server/identity/provider.h"
#include "server/webhooks/webhook.h"

namespace keyturn::server {

/// Where a server runs, and what it is connected to.
struct Deployment {
    /// A file of SQLite's, or a URL of PostgreSQL's.
    QString database;
    /// As people and agents reach it, with a proxy's path prefix.
    QUrl url;
    /// The CA that invitations pin, if any.
    QByteArray authorityPem;
    /// The one that an address without /t/NAME means.
    QString homeTenant;
    ConnectorMap connectors;
    QList<Webhook> webhooks;
    QMap<QString, IdentityProvider> providers;
    QString metricsToken;

    QUrl urlOf(const QString& tenant) const {
        return tenant == homeTenant ? url : QUrl(url.toString() + "/t/" + tenant);
    }
};

} // namespace keyturn::server
