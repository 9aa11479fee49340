#include "support/relay.h"

#include "core/json/canonical.h"
#include "core/json/strict.h"

#include <QNetworkProxy>
#include <QPointer>
#include <QSslKey>

namespace keyturn::test {
namespace {

QByteArray headerIn(const QByteArrayList& lines, const QByteArray& name) {
    const auto isNamed = [&name](const QByteArray& line) { return line.toLower().startsWith(name + ':'); };
    const auto found = std::ranges::find_if(lines, isNamed);
    return found == lines.end() ? QByteArray() : found->mid(name.size() + 1).trimmed();
}

} // namespace

Relay::Relay(const DemoServer& server) : m_real(server.access()) {
    QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
    tls.setLocalCertificateChain(QSslCertificate::fromPath(server.path("server.pem")));
    tls.setPrivateKey(QSslKey(contentOf(server.path("server.key")), QSsl::Ec));
    tls.setPeerVerifyMode(QSslSocket::VerifyNone);
    m_network.setProxy(QNetworkProxy::NoProxy);
    m_listener.setSslConfiguration(tls);
    m_listener.listen(QHostAddress::LocalHost);
    QObject::connect(&m_listener, &QTcpServer::pendingConnectionAvailable, &m_listener,
                     [this] { serve(m_listener.nextPendingConnection()); });
}

DemoAccess Relay::access() const {
    DemoAccess own = m_real;
    own.url = "https://127.0.0.1:" + QString::number(m_listener.serverPort());
    return own;
}

void Relay::serve(QTcpSocket* socket) {
    QObject::connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
    QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket, received = QByteArray()]() mutable {
        received += socket->readAll();
        const qsizetype headEnd = received.indexOf("\r\n\r\n");
        const QByteArrayList lines = received.left(headEnd).split('\n');
        if (headEnd >= 0 && received.size() >= headEnd + 4 + headerIn(lines, "content-length").toInt()) {
            passOn(socket, lines, received.mid(headEnd + 4));
        }
    });
}

void Relay::passOn(QTcpSocket* socket, const QByteArrayList& headLines, const QByteArray& body) {
    const QByteArrayList start = headLines.first().split(' ');
    const QString path = paths.emplace_back(QString::fromLatin1(start.value(1)));
    if (fails && fails(path)) {
        socket->write("HTTP/1.1 502 Bad Gateway\r\nConnection: close\r\nContent-Length: 6\r\n\r\n<html>");
        socket->disconnectFromHost();
        return;
    }
    QNetworkRequest request(QUrl(m_real.url + path));
    QSslConfiguration tls = request.sslConfiguration();
    tls.setCaCertificates(QSslCertificate::fromPath(m_real.caPath));
    request.setSslConfiguration(tls);
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    request.setRawHeader("Authorization", headerIn(headLines, "authorization"));
    QNetworkReply* reply = start.first() == "POST" ? m_network.post(request, body) : m_network.get(request);
    reply->setParent(socket);
    const auto answerCaller = [this, socket = QPointer(socket), reply] {
        if (!socket) {
            return;
        }
        if (const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(); status != 0) {
            const QByteArray answer = canonicalJson(changed(parseOwnJson(reply->readAll())));
            socket->write("HTTP/1.1 " + QByteArray::number(status) + " X\r\nConnection: close\r\nContent-Length: " +
                          QByteArray::number(answer.size()) + "\r\n\r\n" + answer);
        }
        socket->disconnectFromHost();
    };
    QObject::connect(reply, &QNetworkReply::finished, socket, [this, path, answerCaller] {
        if (holds && holds(path)) {
            m_held << answerCaller;
        } else {
            answerCaller();
        }
    });
}

void Relay::release() {
    holds = nullptr;
    for (const auto& answerCaller : std::exchange(m_held, {})) {
        answerCaller();
    }
}

QJsonValue Relay::changed(const QJsonValue& answer) const {
    if (answer["binding"].isObject() && change) {
        return change(answer.toObject());
    }
    if (!answer["items"].isArray()) {
        return answer;
    }
    QJsonArray items;
    for (const auto& item : answer["items"].toArray()) {
        items << changed(item);
    }
    return with(answer, "/items", items);
}

} // namespace keyturn::test
