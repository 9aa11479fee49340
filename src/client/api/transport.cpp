#include "client/api/transport.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/json/strict.h"
#include "core/json/wire.h"

#include <QFile>
#include <QNetworkReply>
#include <QPointer>

namespace keyturn::client {

namespace {

bool isGood(const QNetworkReply& reply) {
    return reply.error() == QNetworkReply::NoError && reply.attribute(QNetworkRequest::HttpStatusCodeAttribute) == 200;
}

auto partReader(QNetworkReply* reply, const std::function<void(const QByteArray&, int)>& take) {
    // What a slow reader has not taken yet waits at the server, and not in memory.
    reply->setReadBufferSize(qint64{1024} * 1024);
    return [reply, take, lines = qint64{0}]() mutable {
        if (isGood(*reply)) {
            const QByteArray part = reply->readAll();
            const qint64 expected = std::max<qint64>(reply->rawHeader("Keyturn-Lines").toLongLong(), 1);
            lines += part.count('\n');
            take(part, static_cast<int>(std::min<qint64>(100 * lines / expected, 100)));
        }
    };
}

/// If a call is cancelled while its connection is being made, Qt leaves the next call waiting until its timeout. So
/// such a call is cancelled once the connection is there, which is before anything is sent on it.
void cancelWithOwner(QNetworkReply* reply, const QObject* owner) {
    const auto isConnected = std::make_shared<bool>(false);
    const auto noteConnection = [reply, isConnected, owner = QPointer(owner)] {
        *isConnected = true;
        if (!owner && reply->isRunning()) {
            reply->abort();
        }
    };
    QObject::connect(reply, &QNetworkReply::encrypted, reply, noteConnection);
    QObject::connect(reply, &QNetworkReply::requestSent, reply, noteConnection);
    QObject::connect(reply, &QNetworkReply::finished, reply, &QObject::deleteLater);
    QObject::connect(owner, &QObject::destroyed, reply, [reply, isConnected] {
        if (*isConnected) {
            reply->deleteLater();
        }
    });
}

} // namespace

Result<ServerAddress> ServerAddress::from(const QString& typedUrl, const QString& authorityPath) {
    const QString text = typedUrl.trimmed();
    const QUrl url(text.contains("://") ? text : "https://" + text, QUrl::StrictMode);
    if (!url.isValid() || url.scheme() != "https" || url.host().isEmpty()) {
        return Problem{Code::Invalid,
                       Transport::tr("The server's address must look like https://keyturn.example.com.")};
    }
    ServerAddress address{
        url.adjusted(QUrl::StripTrailingSlash | QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment), {}};
    if (address.url.path() == "/") {
        address.url.setPath({});
    }
    const auto authorities = readAuthorities(authorityPath);
    if (!authorities) {
        return authorities.error();
    }
    address.authorityPem = *authorities;
    return address;
}

Result<QByteArray> readAuthorities(const QString& path) {
    QByteArray pem;
    if (path.isEmpty()) {
        return pem;
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return Problem{Code::Invalid, Transport::tr("The CA file %1 cannot be read: %2").arg(path, file.errorString())};
    }
    for (const QSslCertificate& certificate : QSslCertificate::fromData(asUtf8(file.read(limits::bodyBytes)))) {
        pem += certificate.toPem();
    }
    if (pem.isEmpty()) {
        return Problem{Code::Invalid, Transport::tr("The CA file %1 holds no certificate in PEM form.").arg(path)};
    }
    return pem;
}

void Transport::send(const HttpCall& call, const QObject* owner, Done done) {
    // A filing or an edit may wait ten seconds for a connector.
    const Duration timeout = call.heldFor > Duration() ? 10s : 20s;
    QNetworkRequest request(QUrl(m_address.url.toString(QUrl::FullyEncoded) + call.path));
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    request.setTransferTimeout(static_cast<int>((call.heldFor + timeout).count()));
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    if (!m_token.isEmpty()) {
        request.setRawHeader("Authorization", "Bearer " + m_token.toUtf8().simplified());
    }
    if (!m_gatewayToken.isEmpty()) {
        request.setRawHeader("Keyturn-Gateway", m_gatewayToken.toUtf8().simplified());
    }
    if (!call.idempotencyKey.isEmpty()) {
        request.setRawHeader("Idempotency-Key", call.idempotencyKey.toUtf8().simplified());
    }
    if (!m_address.authorityPem.isEmpty()) {
        QSslConfiguration tls = request.sslConfiguration();
        tls.setCaCertificates(QSslCertificate::fromData(m_address.authorityPem));
        // Qt would offer P-384 alone, which makes a handshake several times slower.
        tls.setBackendConfigurationOption("Groups", QByteArray("X25519:P-256:P-384:P-521"));
        request.setSslConfiguration(tls);
    }

    QNetworkReply* reply = nullptr;
    if (call.body) {
        reply = m_network.post(request, *call.body);
    } else {
        reply = call.deletes ? m_network.deleteResource(request) : m_network.get(request);
    }
    const auto tlsErrors = std::make_shared<QList<QSslError>>();
    QObject::connect(reply, &QNetworkReply::sslErrors, reply,
                     [tlsErrors](const QList<QSslError>& errors) { *tlsErrors = errors; });
    if (call.takePart) {
        QObject::connect(reply, &QNetworkReply::readyRead, owner, partReader(reply, call.takePart));
    }
    cancelWithOwner(reply, owner);
    QObject::connect(reply, &QNetworkReply::finished, owner,
                     [this, reply, tlsErrors, isInParts = bool(call.takePart), done = std::move(done)] {
                         done(isInParts && isGood(*reply) ? QJsonValue(QJsonObject()) : resultOf(*reply, *tlsErrors));
                     });
}

Result<QJsonValue> Transport::resultOf(QNetworkReply& reply, const QList<QSslError>& tlsErrors) const {
    const QString host = m_address.url.authority();
    const auto error = reply.error();
    if (!tlsErrors.isEmpty() || error == QNetworkReply::SslHandshakeFailedError) {
        return Problem{Code::Untrusted, describe(tlsErrors)};
    }
    if (error == QNetworkReply::ProxyAuthenticationRequiredError) {
        return Problem{Code::ProxyLogin, tr("The proxy asks for a user name and a password.")};
    }
    if (error == QNetworkReply::ConnectionRefusedError) {
        return Problem{Code::Unreachable, tr("The server at %1 is not running, or refuses connections.").arg(host)};
    }
    if (isOneOf(error, QNetworkReply::OperationCanceledError, QNetworkReply::TimeoutError)) {
        return Problem{Code::Unreachable, tr("The server at %1 did not answer in time.").arg(host)};
    }
    if (error != QNetworkReply::NoError && error < QNetworkReply::ContentAccessDenied) {
        return Problem{Code::Unreachable, tr("The server at %1 cannot be reached: %2.").arg(host, reply.errorString())};
    }
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    const QJsonValue json = parseOwnJson(reply.readAll());
    if (status / 100 == 2 && json.isObject()) {
        return json;
    }
    if (const auto problem = json["code"].isString() ? wire::decode<Problem>(json) : std::nullopt) {
        return *problem;
    }
    return Problem{Code::BadAnswer,
                   tr("%1 answered with HTTP status %2, and not as a Keyturn server does.").arg(host).arg(status)};
}

QString Transport::describe(const QList<QSslError>& tlsErrors) const {
    const auto has = [&](auto... kinds) {
        return std::ranges::any_of(tlsErrors, [&](const QSslError& error) { return isOneOf(error.error(), kinds...); });
    };
    const QString host = m_address.url.host();
    if (tlsErrors.isEmpty()) {
        return tr("No secure connection to %1 could be made. Check the address and the port.").arg(host);
    }
    if (has(QSslError::CertificateExpired, QSslError::CertificateNotYetValid)) {
        return tr("The certificate of %1 has expired, or is not valid yet. Check this computer's clock, then tell your "
                  "administrator.")
            .arg(host);
    }
    if (has(QSslError::HostNameMismatch)) {
        return tr("The server's certificate is for another host than %1. Check the address.").arg(host);
    }
    return tr("The certificate of %1 comes from an issuer that is not trusted. Ask your administrator for the server's "
              "CA file.")
        .arg(host);
}

} // namespace keyturn::client
