#include "cli/mcp/http_channel.h"

#include "cli/mcp/json_text.h"
#include "cli/mcp/rpc.h"

#include <QEventLoop>
#include <QJsonDocument>
#include <QNetworkReply>
#include <QThread>
#include <QTimer>

namespace keyturn::mcp {
namespace {

const QString initializeMethod = "initialize";
const QString initializedMethod = "notifications/initialized";

/// Qt sends a POST again when the peer closes without an answer, unless it cannot read the body again.
class BodyForOneSend final : public QIODevice {
public:
    BodyForOneSend(QByteArray bytes, QObject* parent) : QIODevice(parent), m_rest(std::move(bytes)) {
        QIODevice::open(ReadOnly | Unbuffered);
    }

    bool isSequential() const override { return true; }
    bool reset() override { return false; }
    qint64 bytesAvailable() const override { return m_rest.size(); }

protected:
    qint64 readData(char* data, qint64 most) override {
        const qint64 count = std::min<qint64>(most, m_rest.size());
        std::copy_n(m_rest.constData(), count, data);
        m_rest.remove(0, count);
        return count > 0 ? count : -1;
    }
    qint64 writeData(const char*, qint64) override { return -1; }

private:
    QByteArray m_rest;
};

int statusOf(const QNetworkReply& reply) {
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

bool isEventStream(const QNetworkReply& reply) {
    return statusOf(reply) == 200 && reply.rawHeader("Content-Type").toLower().startsWith("text/event-stream");
}

/// Never with the whole address, which may hold a secret.
QString whyNoAnswer(const QNetworkReply& reply) {
    const QString server = "The MCP server at " + reply.url().host();
    const int status = statusOf(reply);
    if (isOneOf(status, 401, 403)) {
        return server + " refuses the gateway (HTTP status " + QString::number(status) +
               "). Check KEYTURN_MCP_TOKEN and the headers.";
    }
    if (status / 100 == 3) {
        return server + " redirects, which the gateway does not follow. Check --url, also its last slash.";
    }
    if (status >= 400) {
        return server + " answered with HTTP status " + QString::number(status) + '.';
    }
    if (reply.error() == QNetworkReply::SslHandshakeFailedError) {
        return server + " has no certificate that is trusted. Give a private CA with --ca.";
    }
    if (status != 0 ||
        isOneOf(reply.error(), QNetworkReply::ContentReSendError, QNetworkReply::RemoteHostClosedError)) {
        return server + " ended the request without an MCP answer.";
    }
    return server + " cannot be reached: " + reply.errorString() + '.';
}

/// Lets the server free the session. It has a thread of its own, since the event loop may have ended.
void endSession(const QNetworkRequest& request) {
    const std::unique_ptr<QThread> thread(QThread::create([&request] {
        QNetworkAccessManager network;
        QEventLoop loop;
        QObject::connect(network.deleteResource(request), &QNetworkReply::finished, &loop, &QEventLoop::quit);
        QTimer::singleShot(1s, &loop, &QEventLoop::quit);
        loop.exec();
    }));
    thread->start();
    thread->wait();
}

} // namespace

HttpChannel::~HttpChannel() {
    qDeleteAll(QObjectList(m_transfers.children()));
    if (!m_sessionId.isEmpty()) {
        Transfer last;
        last.message = m_initialized;
        last.sessionId = m_sessionId;
        endSession(requestFor(last));
    }
}

void HttpChannel::send(const OutgoingMessage& message) {
    Transfer* transfer = newTransfer(message);
    if (m_isOpening) {
        m_waiting << transfer;
        return;
    }
    if (message.method == initializeMethod) {
        m_initialize = message;
    } else if (message.method == initializedMethod) {
        m_initialized = message;
        m_isOpening = true;
    }
    post(transfer);
}

void HttpChannel::abandon(qint64 id) {
    for (QObject* child : m_transfers.children()) {
        if (auto* transfer = static_cast<Transfer*>(child); transfer->message.id == id) {
            m_waiting.removeAll(transfer);
            transfer->deleteLater();
        }
    }
}

HttpChannel::Transfer* HttpChannel::newTransfer(const OutgoingMessage& message) {
    auto* transfer = new Transfer;
    transfer->setParent(&m_transfers);
    transfer->message = message;
    return transfer;
}

QNetworkRequest HttpChannel::requestFor(const Transfer& transfer) const {
    QNetworkRequest request(m_server.url);
    // A redirect would take the credentials along.
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    Headers headers = m_server.headers;
    headers.insert(transfer.message.headers);
    headers["Accept"] = "application/json, text/event-stream";
    if (!transfer.sessionId.isEmpty()) {
        headers["Mcp-Session-Id"] = transfer.sessionId;
    }
    for (const auto& [name, value] : headers.asKeyValueRange()) {
        request.setRawHeader(name, value);
    }
    if (!m_server.authorityPem.isEmpty()) {
        QSslConfiguration tls = request.sslConfiguration();
        tls.setCaCertificates(QSslCertificate::fromData(m_server.authorityPem));
        request.setSslConfiguration(tls);
    }
    return request;
}

void HttpChannel::post(Transfer* transfer) {
    const OutgoingMessage& message = transfer->message;
    transfer->sessionId = message.method == initializeMethod ? QByteArray() : m_sessionId;
    QNetworkRequest request = requestFor(*transfer);
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    if (!message.id || m_isOpening) {
        // No one else watches the time of these.
        request.setTransferTimeout();
    }
    if (!message.isOnce) {
        follow(transfer, m_network.post(request, message.line));
        return;
    }
    request.setHeader(QNetworkRequest::ContentLengthHeader, message.line.size());
    request.setAttribute(QNetworkRequest::DoNotBufferUploadDataAttribute, true);
    // A new connection, since one that the server has just closed would leave the outcome unknown.
    auto* network = new QNetworkAccessManager(transfer);
    follow(transfer, network->post(request, new BodyForOneSend(message.line, transfer)));
}

void HttpChannel::listen(Transfer* transfer) {
    QNetworkRequest request = requestFor(*transfer);
    if (!transfer->events.lastEventId().isEmpty()) {
        request.setRawHeader("Last-Event-ID", transfer->events.lastEventId());
    }
    follow(transfer, m_network.get(request));
}

void HttpChannel::follow(Transfer* transfer, QNetworkReply* reply) {
    transfer->events.restart();
    transfer->body.clear();
    if (reply->manager() == &m_network) {
        reply->setParent(transfer);
    }
    connect(reply, &QNetworkReply::readyRead, transfer, [this, transfer, reply] { read(*transfer, *reply); });
    connect(
        reply, &QNetworkReply::finished, transfer, [this, transfer, reply] { finish(transfer, *reply); },
        Qt::QueuedConnection);
}

void HttpChannel::read(Transfer& transfer, QNetworkReply& reply) {
    if (transfer.message.method == initializeMethod && statusOf(reply) == 200) {
        m_sessionId = reply.rawHeader("Mcp-Session-Id");
    }
    if (isEventStream(reply)) {
        for (const QByteArray& message : transfer.events.take(reply.readAll())) {
            deliver(transfer, message);
        }
    } else {
        transfer.body += reply.readAll();
    }
    if (transfer.body.size() + transfer.events.heldBytes() > LineReader::limitMebibytes * 1024 * 1024) {
        reply.disconnect(&transfer);
        transfer.deleteLater();
        m_events.lost(
            transfer.message.id.value_or(0),
            QString("The MCP server sent a message above the limit of %1 MiB.").arg(LineReader::limitMebibytes));
    }
}

void HttpChannel::deliver(Transfer& transfer, const QByteArray& message) {
    const QJsonObject outline = QJsonDocument::fromJson(withStringsAbridged(message)).object();
    if (!outline.contains("method") && outline["id"].toInteger() == transfer.message.id) {
        transfer.isAnswered = true;
        // A server should close the stream now. One that does not would keep a connection for ever.
        QTimer::singleShot(1s, &transfer, &QObject::deleteLater);
        if (m_isOpening && transfer.message.method == initializeMethod) {
            post(newTransfer(m_initialized));
            return;
        }
    }
    // Parts of it are passed on as they are, in a message of one line.
    m_events.received(QByteArray(message).replace('\n', ' ').replace('\r', ' '));
}

void HttpChannel::finish(Transfer* transfer, QNetworkReply& reply) {
    reply.deleteLater();
    const int status = statusOf(reply);
    const bool wasPost = reply.operation() == QNetworkAccessManager::PostOperation;
    if (status == 200 && transfer->message.id && !transfer->body.isEmpty()) {
        deliver(*transfer, transfer->body);
    }
    const bool canResume =
        transfer == m_ownStream || (transfer->message.id && !transfer->events.lastEventId().isEmpty());
    // The protocol says 404, and the SDK's own examples say 400.
    const bool isSessionGone = wasPost && isOneOf(status, 400, 404) && !transfer->sessionId.isEmpty();
    if (!transfer->isAnswered && canResume && isEventStream(reply)) {
        QTimer::singleShot(transfer->events.retryPause(), transfer, [this, transfer] { listen(transfer); });
    } else if (isSessionGone && transfer->message.id && !transfer->message.isOnce && !transfer->isRepeat) {
        repeatInNewSession(transfer);
    } else {
        conclude(transfer, reply);
    }
}

void HttpChannel::conclude(Transfer* transfer, const QNetworkReply& reply) {
    transfer->deleteLater();
    const OutgoingMessage& message = transfer->message;
    if (transfer->isAnswered) {
        return;
    }
    if (message.method == initializedMethod) {
        finishOpening();
    } else if (m_isOpening && message.method == initializeMethod) {
        m_events.ended(whyNoAnswer(reply));
    } else if (message.id) {
        // From 2026-07-28 on, a server gives some of its errors with a status of 400 or 404.
        const QJsonValue error = QJsonDocument::fromJson(transfer->body)["error"];
        if (isOneOf(statusOf(reply), 400, 404) && error["code"].isDouble()) {
            m_events.received(rpcLine({{"id", *message.id}, {"error", error}}));
        } else {
            m_events.lost(*message.id, whyNoAnswer(reply));
        }
    }
}

void HttpChannel::repeatInNewSession(Transfer* transfer) {
    transfer->isRepeat = true;
    if (!m_isOpening && transfer->sessionId != m_sessionId) {
        post(transfer);
        return;
    }
    m_waiting << transfer;
    if (!m_isOpening) {
        m_isOpening = true;
        post(newTransfer(m_initialize));
        // The server may have been restarted with other tools.
        m_events.received(rpcLine({{"method", "notifications/tools/list_changed"}}));
    }
}

void HttpChannel::finishOpening() {
    m_isOpening = false;
    delete m_ownStream;
    m_ownStream = newTransfer({.headers = m_initialized.headers});
    m_ownStream->sessionId = m_sessionId;
    listen(m_ownStream);
    for (const QPointer<Transfer>& transfer : std::exchange(m_waiting, {})) {
        if (transfer) {
            post(transfer);
        }
    }
}

} // namespace keyturn::mcp
