#pragma once

#include "cli/mcp/channel.h"
#include "cli/mcp/event_stream.h"

#include <QNetworkAccessManager>
#include <QPointer>

namespace keyturn::mcp {

/// Streamable HTTP: each message is a POST, whose answer is JSON or a stream of events.
class HttpChannel final : public Channel {
public:
    HttpChannel(RemoteServer server, Events events) : m_server(std::move(server)), m_events(std::move(events)) {}
    ~HttpChannel() override;
    Q_DISABLE_COPY_MOVE(HttpChannel)

    void send(const OutgoingMessage& message) override;
    void abandon(qint64 id) override;

private:
    /// One message, or the server's own stream, through all the HTTP requests that it takes. Deleting it ends them.
    struct Transfer : QObject {
        OutgoingMessage message;
        QByteArray sessionId;
        EventStream events;
        /// An answer that is no stream.
        QByteArray body;
        /// It was refused under an earlier session.
        bool isRepeat = false;
        bool isAnswered = false;
    };

    Transfer* newTransfer(const OutgoingMessage& message);
    QNetworkRequest requestFor(const Transfer& transfer) const;
    void post(Transfer* transfer);
    /// Goes on with a stream that has closed, or opens the server's own.
    void listen(Transfer* transfer);
    void follow(Transfer* transfer, QNetworkReply* reply);
    void read(Transfer& transfer, QNetworkReply& reply);
    void deliver(Transfer& transfer, const QByteArray& message);
    void finish(Transfer* transfer, QNetworkReply& reply);
    void conclude(Transfer* transfer, const QNetworkReply& reply);
    void repeatInNewSession(Transfer* transfer);
    void finishOpening();

    RemoteServer m_server;
    Events m_events;
    QNetworkAccessManager m_network;
    QByteArray m_sessionId;
    /// The two messages that open a session, for when the server has forgotten it.
    OutgoingMessage m_initialize;
    OutgoingMessage m_initialized;
    /// A server may refuse what overtakes those two, so it waits here.
    QList<QPointer<Transfer>> m_waiting;
    bool m_isOpening = false;
    QPointer<Transfer> m_ownStream;
    QObject m_transfers;
};

} // namespace keyturn::mcp
