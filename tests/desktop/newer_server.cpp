#include "desktop/newer_server.h"

#include "core/json/canonical.h"
#include "core/json/strict.h"

#include <QNetworkProxy>
#include <QSslKey>

namespace keyturn::test {
namespace {

QByteArray headerIn(const QByteArrayList& lines, const QByteArray& name) {
    const auto isNamed = [&name](const QByteArray& line) { return line.toLower().startsWith(name + ':'); };
    const auto found = std::ranges::find_if(lines, isNamed);
    return found == lines.end() ? QByteArray() : found->mid(name.size() + 1).trimmed();
}

} // namespace

NewerServer::NewerServer(const DemoServer& server) : m_real(server.access()) {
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

DemoAccess NewerServer::access() const {
    DemoAccess own = m_real;
    own.url = "https://127.0.0.1:" + QString::number(m_listener.serverPort());
    return own;
}

void NewerServer::serve(QTcpSocket* socket) {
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

void NewerServer::passOn(QTcpSocket* socket, const QByteArrayList& headLines, const QByteArray& body) {
    const QByteArrayList start = headLines.first().split(' ');
    QNetworkRequest request(QUrl(m_real.url + QString::fromLatin1(start.value(1))));
    QSslConfiguration tls = request.sslConfiguration();
    tls.setCaCertificates(QSslCertificate::fromPath(m_real.caPath));
    request.setSslConfiguration(tls);
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    request.setRawHeader("Authorization", headerIn(headLines, "authorization"));
    QNetworkReply* reply = start.first() == "POST" ? m_network.post(request, body) : m_network.get(request);
    reply->setParent(socket);
    QObject::connect(reply, &QNetworkReply::finished, socket, [this, socket, reply] {
        if (const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(); status != 0) {
            const QByteArray answer = canonicalJson(changed(parseOwnJson(reply->readAll())));
            socket->write("HTTP/1.1 " + QByteArray::number(status) + " X\r\nConnection: close\r\nContent-Length: " +
                          QByteArray::number(answer.size()) + "\r\n\r\n" + answer);
        }
        socket->disconnectFromHost();
    });
}

QJsonValue NewerServer::changed(const QJsonValue& answer) const {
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
