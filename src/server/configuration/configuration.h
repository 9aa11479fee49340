#pragma once

#include "server/configuration/data_folder.h"
#include "server/configuration/deployment.h"

namespace keyturn::server {

struct TlsFiles {
    QString certificate;
    QString privateKey;
    /// With its own CA's key, the server renews its certificate by itself.
    QString authorityKey;
    QByteArray authorityPem = {};
};

/// keyturn.toml.
struct Configuration {
    Deployment deployment;
    QUrl listen;
    TlsFiles tls;
    /// All that have a table, each with its file of webhooks if it has one.
    QMap<QString, QString> webhookFiles;

    /// Throws with every error, each by line and key.
    static Configuration in(const DataFolder& folder);
};

/// HTTPS and a host, without a slash at the end.
std::optional<QUrl> publicAddress(const QString& text);
/// An IP address and a port.
std::optional<QUrl> listeningAddress(const QString& text);

} // namespace keyturn::server
