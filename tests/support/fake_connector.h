#pragma once

#include "core/base/time.h"

#include <QJsonObject>
#include <QTcpServer>
#include <functional>

namespace keyturn::test {

/// A connector on loopback whose every answer a test decides. It runs on the test's event loop.
class FakeConnector {
public:
    struct Call {
        QString path;
        QJsonValue body;
        QMap<QByteArray, QByteArray> headers;

        QString key() const { return body["idempotency_key"].toString(QString::fromUtf8(headers["idempotency-key"])); }
    };

    struct Reply {
        /// 0 closes the connection without an answer.
        int status = 200;
        QJsonValue body = QJsonObject();
        Duration delay{};
        QByteArray location = {};
    };

    FakeConnector();

    /// For `--connector`, in place of the built-in sandbox.
    QStringList arguments() const;
    /// The same for keyturn.toml, with its token in the file "secret".
    QByteArray configuration() const;
    QList<Call> callsTo(const QString& path) const;
    /// While it is off, connections are refused. Those that it has stay open.
    void setListening(bool listens);

    /// By default the preview passes with `balance` as its `before`, each execution is an effect, and a read finds it.
    std::function<Reply(const Call&)> preview;
    std::function<Reply(const Call&)> execute;
    std::function<Reply(const Call&)> verify;
    /// By default no source is found.
    std::function<Reply(const Call&)> evidence;
    QString balance = "1000.00";
    /// The idempotency key of each effect. It is not idempotent: a key may stand here twice.
    QStringList effects;

private:
    void serve(QTcpSocket* socket);
    Reply answer(const Call& call);

    QTcpServer m_server;
    quint16 m_port = 0;
    QList<Call> m_calls;
};

} // namespace keyturn::test
