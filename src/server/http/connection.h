#pragma once

#include "server/http/message.h"

#include <boost/asio/awaitable.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <utility>

struct ssl_st;
struct ssl_ctx_st;

namespace keyturn::server::http {

using boost::asio::awaitable;
using SteadyClock = std::chrono::steady_clock;

class Connection;

/// What the large bodies of all connections hold, from their arrival to their answer.
struct LargeBodies {
    qsizetype bytes = 0;
    /// Oldest first.
    std::vector<Connection*> stillArriving;
};

/// TLS and HTTP/1.1 on one socket. OpenSSL reads the socket itself, so one that waits holds no buffer; Asio's own TLS
/// stream would keep four. What is sent returns false once the peer is gone.
class Connection {
public:
    Connection(boost::asio::ip::tcp::socket socket, ssl_ctx_st* tls, LargeBodies& largeBodies);
    ~Connection();
    Q_DISABLE_COPY_MOVE(Connection)

    /// None if the connection is over. What cannot be read has then been refused.
    awaitable<std::shared_ptr<const Request>> receive();
    /// A response with a sequel begins a chunked body.
    awaitable<bool> send(const Response& response, bool keepAlive);
    awaitable<bool> sendChunk(const QByteArray& body, bool isLast);

    bool wantsKeepAlive() const { return m_keepAlive; }
    /// While it waits for its peer: when the wait times out.
    std::optional<SteadyClock::time_point> deadline() const { return m_deadline; }
    void cut();

private:
    awaitable<bool> waitToRetry(int result);
    awaitable<bool> waitUntil(boost::asio::socket_base::wait_type readiness);
    awaitable<bool> readMore();
    awaitable<bool> write(const QByteArray& bytes);
    awaitable<void> refuse(const Problem& problem);
    bool holdBody(qsizetype bytes);
    void releaseBody();
    void turnAway();

    boost::asio::ip::tcp::socket m_socket;
    std::unique_ptr<ssl_st, void (*)(ssl_st*)> m_tls;
    QString m_peer;
    std::string m_unread;
    LargeBodies& m_largeBodies;
    qsizetype m_heldBytes = 0;
    SteadyClock::time_point m_timeoutAt;
    std::optional<SteadyClock::time_point> m_deadline;
    bool m_keepAlive = true;
    bool m_wantsHeadersOnly = false;
    bool m_isFresh = true;
    bool m_isTurnedAway = false;
};

} // namespace keyturn::server::http
