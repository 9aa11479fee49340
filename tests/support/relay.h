#pragma once

#include "support/demo_server.h"

#include <QSslServer>

namespace keyturn::test {

/// Passes every call on to a real server. It can play a failing proxy, or a later version of the server.
class Relay {
public:
    explicit Relay(const DemoServer& server);

    /// The real server's, with this one's address.
    DemoAccess access() const;

    /// For each request in an answer.
    std::function<QJsonObject(const QJsonObject& request)> change;
    /// A call for which it is true gets a proxy's 502, and goes no further.
    std::function<bool(const QString& path)> fails;
    /// The answer to a call for which it is true waits until `release`.
    std::function<bool(const QString& path)> holds;
    void release();
    /// Of all calls so far.
    QStringList paths;

private:
    void serve(QTcpSocket* socket);
    void passOn(QTcpSocket* socket, const QByteArrayList& headLines, const QByteArray& body);
    QJsonValue changed(const QJsonValue& answer) const;

    DemoAccess m_real;
    QNetworkAccessManager m_network;
    QSslServer m_listener;
    QList<std::function<void()>> m_held;
};

} // namespace keyturn::test
