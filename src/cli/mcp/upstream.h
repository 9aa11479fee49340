#pragma once

#include "cli/mcp/session.h"

namespace keyturn::mcp {

/// The MCP server behind the gate, in whichever revision it speaks. It is started again when needed after it ended.
class Upstream : public QObject {
public:
    /// None if all is well, else one sentence on why not.
    using Ready = std::function<void(const std::optional<QString>& failure)>;

    /// Outside this class, each tool's name begins with the prefix.
    Upstream(ServerLocation location, QString prefix, Duration timeout)
        : m_location(std::move(location)), m_prefix(std::move(prefix)), m_timeout(timeout) {}

    /// Calls back when the server runs and its tools are known: at once, if that is so.
    void whenReady(Ready ready);
    /// The same with the tools listed anew, since not every server announces a change.
    void refresh(Ready ready);

    bool isRunning() const { return m_session != nullptr && m_isGreeted; }
    const QList<QJsonObject>& tools() const { return m_tools; }
    std::optional<QJsonObject> tool(const QString& name) const;
    /// The answer to `initialize` or `server/discover`.
    const QJsonObject& greeting() const { return m_greeting; }
    QString name() const;

    /// Only while it is running. The function that is returned cancels the request, and drops `done`.
    std::function<void()> request(const QString& method, Params params, Session::Done done,
                                  Handling handling = Handling::Plain);
    void stop(const QString& why);

    std::function<void(const QString& method, const QJsonObject& params)> notified;

private:
    enum class OnFailure { EndSession, KeepSession };
    /// How far the list of tools has been read.
    struct Listing {
        std::optional<QString> cursor;
        QList<QJsonObject> tools;
        QJsonValue firstPage;
        /// Also counts the pages from before the list changed and was begun again.
        int pagesRead;
    };

    void start();
    void discover(const QString& handshakeFault);
    void greeted(const QJsonObject& greeting);
    void listTools(const Listing& listing);
    void takePage(Listing listing, const RpcResponse& answer);
    void finish(const std::optional<QString>& failure, OnFailure onFailure = OnFailure::EndSession);
    QJsonObject withEnvelope(QJsonObject params) const;

    ServerLocation m_location;
    QString m_prefix;
    Duration m_timeout;
    Session* m_session = nullptr;
    ProtocolStyle m_era = ProtocolStyle::Handshake;
    bool m_isGreeted = false;
    bool m_toolsAreCurrent = false;
    bool m_changedWhileListing = false;
    QJsonObject m_greeting;
    QList<QJsonObject> m_tools;
    QList<Ready> m_waiting;
};

} // namespace keyturn::mcp
