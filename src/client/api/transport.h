#pragma once

#include "core/base/problem.h"
#include "core/base/time.h"

#include <QCoreApplication>
#include <QNetworkAccessManager>
#include <QUrl>
#include <functional>

namespace keyturn::client {

struct ServerAddress {
    QUrl url;
    /// The only CAs to trust. With none, the system's are.
    QByteArray authorityPem;

    /// As typed: "keyturn.example.com" means HTTPS, and plain HTTP is refused.
    static Result<ServerAddress> from(const QString& typedUrl, const QString& authorityPath);
};

/// The certificates in a PEM file. Empty for an empty path.
Result<QByteArray> readAuthorities(const QString& path);

struct HttpCall {
    QString path;
    /// With none, the call is a GET.
    std::optional<QByteArray> body;
    QString idempotencyKey;
    /// How long the server was asked to hold its answer.
    Duration heldFor{};
    /// If set, a good answer goes here piece by piece, and the call ends with an empty object.
    std::function<void(const QByteArray& part, int percent)> takePart = nullptr;
    /// A DELETE, which has no body.
    bool deletes = false;
};

/// JSON over verified HTTPS. Every failure becomes a Problem that names its cause.
class Transport {
    Q_DECLARE_TR_FUNCTIONS(Transport)
public:
    using Done = std::function<void(const Result<QJsonValue>&)>;

    Transport(ServerAddress address, QString token, QString gatewayToken)
        : m_address(std::move(address)), m_token(std::move(token)), m_gatewayToken(std::move(gatewayToken)) {}

    /// After sleep, a connection may look open and lead nowhere.
    void dropConnections() { m_network.clearConnectionCache(); }

    const ServerAddress& address() const { return m_address; }
    /// `done` is dropped, and the call ended, if `owner` is destroyed first.
    void send(const HttpCall& call, const QObject* owner, Done done);

private:
    Result<QJsonValue> resultOf(QNetworkReply& reply, const QList<QSslError>& tlsErrors) const;
    QString describe(const QList<QSslError>& tlsErrors) const;

    ServerAddress m_address;
    QString m_token;
    QString m_gatewayToken;
    QNetworkAccessManager m_network;
};

} // namespace keyturn::client
