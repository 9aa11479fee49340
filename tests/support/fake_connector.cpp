#include "support/fake_connector.h"

#include "core/json/canonical.h"
#include "core/json/strict.h"

#include <QJsonArray>
#include <QTcpSocket>
#include <QTimer>

namespace keyturn::test {

FakeConnector::FakeConnector() {
    preview = [this](const Call&) {
        const QJsonObject record{{"system", "fake"},
                                 {"id", "account"},
                                 {"before", QJsonObject{{"balance", balance}}},
                                 {"after", QJsonObject{{"balance", "0.00"}}}};
        return Reply{.body = QJsonObject{{"status", "passed"}, {"diff", QJsonObject{{"records", QJsonArray{record}}}}}};
    };
    execute = [this](const Call& call) {
        effects << call.key();
        return Reply{.body = QJsonObject{{"reference", "ref-" + QString::number(effects.size())}}};
    };
    verify = [this](const Call& call) {
        return Reply{.body = QJsonObject{{"state", effects.contains(call.key()) ? "applied" : "absent"}}};
    };
    evidence = [](const Call&) { return Reply{.body = QJsonObject{{"found", false}}}; };
    setListening(true);
    QObject::connect(&m_server, &QTcpServer::newConnection, &m_server, [this] {
        while (QTcpSocket* socket = m_server.nextPendingConnection()) {
            serve(socket);
        }
    });
}

void FakeConnector::setListening(bool listens) {
    m_server.close();
    if (listens && m_server.listen(QHostAddress::LocalHost, m_port)) {
        m_port = m_server.serverPort();
    }
}

QStringList FakeConnector::arguments() const {
    return {"--empty", "--connector", "sandbox=http://127.0.0.1:" + QString::number(m_server.serverPort())};
}

QByteArray FakeConnector::configuration() const {
    return "[tenants.main.connectors.sandbox]\nsecret_file = 'secret'\nurl = 'http://127.0.0.1:" +
           QByteArray::number(m_server.serverPort()) + "'\n";
}

QList<FakeConnector::Call> FakeConnector::callsTo(const QString& path) const {
    QList<Call> calls = m_calls;
    calls.removeIf([&](const Call& call) { return call.path != path; });
    return calls;
}

void FakeConnector::serve(QTcpSocket* socket) {
    QObject::connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
    QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket, received = QByteArray()]() mutable {
        received += socket->readAll();
        const qsizetype headerEnd = received.indexOf("\r\n\r\n");
        const QByteArrayList lines = received.left(headerEnd).split('\n');
        Call call{QString::fromUtf8(lines[0].split(' ').value(1)), {}, {}};
        for (const QByteArray& line : lines.mid(1)) {
            call.headers[line.left(line.indexOf(':')).toLower()] = line.mid(line.indexOf(':') + 1).trimmed();
        }
        if (headerEnd < 0 || received.size() < headerEnd + 4 + call.headers["content-length"].toInt()) {
            return;
        }
        call.body = parseOwnJson(std::exchange(received, {}).mid(headerEnd + 4));
        const Reply reply = answer(call);
        QTimer::singleShot(reply.delay, socket, [socket, reply] {
            const QByteArray body = canonicalJson(reply.body);
            if (reply.status != 0) {
                socket->write("HTTP/1.1 " + QByteArray::number(reply.status) +
                              " X\r\nConnection: close\r\nContent-Length: " + QByteArray::number(body.size()) +
                              (reply.location.isEmpty() ? QByteArray() : "\r\nLocation: " + reply.location) +
                              "\r\n\r\n" + body);
            }
            socket->disconnectFromHost();
        });
    });
}

FakeConnector::Reply FakeConnector::answer(const Call& call) {
    m_calls.append(call);
    if (call.path == "/preview") {
        return preview(call);
    }
    if (call.path == "/evidence") {
        return evidence(call);
    }
    if (call.path == "/execute") {
        return execute(call);
    }
    return call.path == "/verify" ? verify(call) : Reply{.status = 404};
}

} // namespace keyturn::test
