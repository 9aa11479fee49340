#pragma once

#include <QMap>
#include <QProcessEnvironment>
#include <QUrl>
#include <functional>
#include <optional>
#include <variant>

namespace keyturn::mcp {

using Headers = QMap<QByteArray, QByteArray>;

/// An MCP server that the gateway starts, and speaks to on its standard input and output.
struct LocalServer {
    QStringList command;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
};

/// One that speaks Streamable HTTP.
struct RemoteServer {
    QUrl url;
    Headers headers = {};
    /// The only CAs to trust. With none, the system's are.
    QByteArray authorityPem = {};
};

using ServerLocation = std::variant<LocalServer, RemoteServer>;

struct OutgoingMessage {
    /// One line of JSON.
    QByteArray line;
    /// Empty for a response.
    QString method = {};
    /// Of a request.
    std::optional<qint64> id = std::nullopt;
    /// What the protocol repeats beside the message, where that goes over HTTP.
    Headers headers = {};
    /// It may have an effect, so it is never sent a second time.
    bool isOnce = false;
};

/// Carries messages to and from an MCP server. No event comes from within one of its functions.
class Channel : public QObject {
public:
    struct Events {
        std::function<void(const QByteArray& message)> received;
        /// If this request has no answer yet, it will get none.
        std::function<void(qint64 id, const QString& why)> lost;
        std::function<void(const QString& why)> ended;
    };

    virtual void send(const OutgoingMessage& message) = 0;
    /// No one waits for this request's answer any more.
    virtual void abandon(qint64 /*id*/) {}
};

} // namespace keyturn::mcp
