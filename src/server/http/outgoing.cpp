#include "server/http/outgoing.h"

#include "core/base/limits.h"
#include "core/json/canonical.h"
#include "core/json/strict.h"
#include "server/addresses.h"

#include <QEventLoop>
#include <QHostAddress>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QTimer>

namespace keyturn::server::http {
namespace {

/// Qt sends a POST again by itself when the peer closes without answering, unless it cannot rewind the body.
class OneWayBody final : public QIODevice {
public:
    explicit OneWayBody(QByteArray bytes) : m_bytes(std::move(bytes)) { QIODevice::open(QIODevice::ReadOnly); }

    bool isSequential() const override { return true; }
    bool isUnread() const { return m_position == 0; }
    bool reset() override { return false; }
    qint64 bytesAvailable() const override { return m_bytes.size() - m_position + QIODevice::bytesAvailable(); }

protected:
    qint64 readData(char* data, qint64 room) override {
        const qint64 count = std::min<qint64>(room, m_bytes.size() - m_position);
        std::copy_n(m_bytes.constData() + m_position, count, data);
        m_position += count;
        return count == 0 && room > 0 ? -1 : count;
    }
    qint64 writeData(const char*, qint64) override { return -1; }

private:
    QByteArray m_bytes;
    qint64 m_position = 0;
};

QNetworkRequest requestFor(const Peer& peer, const Outgoing& call) {
    QString base = peer.url.toString(QUrl::FullyEncoded);
    QNetworkRequest request(QUrl((base.endsWith('/') && !call.path.isEmpty() ? base.chopped(1) : base) + call.path));
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    request.setAttribute(QNetworkRequest::DoNotBufferUploadDataAttribute, true);
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    if (!peer.token.isEmpty()) {
        request.setRawHeader("Authorization", "Bearer " + peer.token.toUtf8());
    }
    if (call.body || call.rawBody) {
        request.setRawHeader("Content-Type", "application/json");
    }
    for (auto header = call.headers.begin(); header != call.headers.end(); ++header) {
        request.setRawHeader(header.key().toUtf8(), header.value().toUtf8());
    }
    request.setRawHeader("Accept-Encoding", "identity");
    if (call.idempotencyKey) {
        request.setRawHeader("Idempotency-Key", call.idempotencyKey->toUtf8());
    }
    if (peer.url.scheme() == "https") {
        QSslConfiguration tls = request.sslConfiguration();
        // Qt would offer P-384 alone, which makes a handshake several times slower.
        tls.setBackendConfigurationOption("Groups", QByteArray("X25519:P-256:P-384:P-521"));
        if (!peer.authorities.isEmpty()) {
            tls.setCaCertificates(peer.authorities);
        }
        request.setSslConfiguration(tls);
    }
    return request;
}

} // namespace

CallResult send(const Peer& peer, const Outgoing& call) {
    QEventLoop loop;
    OneWayBody body(call.body ? canonicalJson(*call.body) : call.rawBody.value_or(QByteArray()));
    const bool posts = call.body || call.rawBody;
    // A connection of its own: on a reused one that the peer had closed, a send would end as unknown for nothing.
    QNetworkAccessManager network;
    if (isLoopback(peer.url.host())) {
        network.setProxy(QNetworkProxy::NoProxy);
    }
    QNetworkRequest request = requestFor(peer, call);
    if (posts) {
        request.setHeader(QNetworkRequest::ContentLengthHeader, body.bytesAvailable());
    }
    QNetworkReply* reply = posts ? network.post(request, &body) : network.get(request);

    CallResult answer;
    const auto giveUp = [&](const QString& failure) {
        answer.failure = failure;
        reply->abort();
    };
    QObject::connect(reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QObject::connect(reply, &QNetworkReply::readyRead, &loop, [&] {
        if (reply->bytesAvailable() > limits::bodyBytes) {
            answer.exceededLimit = "An answer is limited to 4 MiB.";
            answer.status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
            giveUp(*answer.exceededLimit);
        }
    });
    QTimer::singleShot(call.timeout, Qt::PreciseTimer, &loop,
                       [&] { giveUp("No answer came within " + formatDuration(call.timeout) + '.'); });
    if (!reply->isFinished()) {
        loop.exec();
    }

    const auto error = reply->error();
    const bool brokeOff = error != QNetworkReply::NoError && error < QNetworkReply::ContentAccessDenied;
    if (brokeOff) {
        // Qt also gives these errors for a second connection that it opens by itself, after the first one got the call.
        answer.neverConnected =
            body.isUnread() && isOneOf(error, QNetworkReply::ConnectionRefusedError, QNetworkReply::HostNotFoundError,
                                       QNetworkReply::SslHandshakeFailedError);
        answer.failure = answer.failure.isEmpty() ? reply->errorString() : answer.failure;
        return answer;
    }
    answer.status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    answer.failure = "The connection closed without an answer.";
    const auto json = parseJson(reply->readAll());
    answer.json = json ? *json : QJsonValue();
    if (!json && json.error().code == Code::Invalid) {
        answer.exceededLimit = json.error().detail;
    }
    for (const auto& [name, value] : reply->rawHeaderPairs()) {
        answer.headers[QString::fromLatin1(name).toLower()] = QString::fromLatin1(value);
    }
    return answer;
}

QByteArray formOf(const QList<std::pair<QString, QString>>& members) {
    QByteArrayList parts;
    for (const auto& [name, value] : members) {
        if (!value.isEmpty()) {
            parts << QUrl::toPercentEncoding(name) + '=' + QUrl::toPercentEncoding(value);
        }
    }
    return parts.join('&');
}

} // namespace keyturn::server::http
