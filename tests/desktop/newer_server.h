#pragma once

#include "support/demo_server.h"

#include <QSslServer>

namespace keyturn::test {

/// Plays a later version of the server. It passes every call on to a real one, and changes the requests in its answers.
class NewerServer {
public:
    explicit NewerServer(const DemoServer& server);

    /// The real server's, with this one's address.
    DemoAccess access() const;

    std::function<QJsonObject(const QJsonObject& request)> change;

private:
    void serve(QTcpSocket* socket);
    void passOn(QTcpSocket* socket, const QByteArrayList& headLines, const QByteArray& body);
    QJsonValue changed(const QJsonValue& answer) const;

    DemoAccess m_real;
    QNetworkAccessManager m_network;
    QSslServer m_listener;
};

} // namespace keyturn::test
