#include "server/http/connection.h"

#include "core/base/ascii.h"
#include "core/base/limits.h"

#include <boost/asio/post.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>
#include <openssl/err.h>
#include <openssl/ssl.h>

namespace keyturn::server::http {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
using Parser = beast::http::request_parser<beast::http::string_body>;
using Socket = asio::ip::tcp::socket;

constexpr auto greetingTimeout = 20s;
constexpr auto idleTimeout = 75s;
constexpr auto transferTimeout = 60s;
constexpr std::uint32_t headerBytes = 16 * 1024;
/// Bodies above the first size share the second.
constexpr qsizetype smallBodyBytes = qsizetype{32} * 1024;
constexpr qsizetype allLargeBodiesBytes = 16 * limits::bodyBytes;

QString textOf(beast::string_view view) {
    return QString::fromUtf8(view.data(), static_cast<qsizetype>(view.size()));
}

Request toRequest(const Parser::value_type& message, const QString& peer) {
    const QString target = textOf(message.target());
    const qsizetype query = target.indexOf('?');
    Request request{.method = textOf(message.method_string()),
                    .path = target.left(query < 0 ? target.size() : query),
                    .query = query < 0 ? QUrlQuery() : QUrlQuery(target.mid(query + 1)),
                    .body = QByteArray::fromStdString(message.body()),
                    .peer = peer};
    for (const auto& header : message) {
        request.headers.insert(asciiInLowerCase(textOf(header.name_string())), textOf(header.value()));
    }
    return request;
}

Problem problemOf(beast::error_code error) {
    return isOneOf(error, beast::http::error::body_limit, beast::http::error::header_limit)
               ? Problem{Code::TooLarge, "A body is limited to 4 MiB, and headers to 16 KiB."}
               : Problem{Code::Malformed, "This is not an HTTP/1.1 request."};
}

/// There seldom are any, and clearing takes longer than looking.
void clearTlsErrors() {
    if (ERR_peek_error() != 0) {
        ERR_clear_error();
    }
}

QByteArray chunkOf(const QByteArray& body) {
    return body.isEmpty() ? QByteArray() : QByteArray::number(body.size(), 16) + "\r\n" + body + "\r\n";
}

} // namespace

Connection::Connection(Socket socket, SSL_CTX* tls, LargeBodies& largeBodies)
    : m_socket(std::move(socket)), m_tls(SSL_new(tls), SSL_free),
      m_peer(QString::fromStdString(m_socket.remote_endpoint().address().to_string())), m_largeBodies(largeBodies) {
    m_socket.set_option(asio::ip::tcp::no_delay(true));
    m_socket.non_blocking(true);
    SSL_set_fd(m_tls.get(), static_cast<int>(m_socket.native_handle()));
    SSL_set_accept_state(m_tls.get());
}

Connection::~Connection() {
    releaseBody();
    SSL_shutdown(m_tls.get());
}

awaitable<std::shared_ptr<const Request>> Connection::receive() {
    m_timeoutAt = SteadyClock::now() + (std::exchange(m_isFresh, false) ? greetingTimeout : idleTimeout);
    Parser parser;
    parser.header_limit(headerBytes);
    parser.body_limit(static_cast<std::uint64_t>(limits::bodyBytes));
    std::size_t headerTaken = 0;
    for (bool needsMore = m_unread.empty(); !parser.is_done();) {
        if (needsMore) {
            const bool hasMore = co_await readMore();
            if (!hasMore && !m_isTurnedAway) {
                co_return nullptr;
            }
        }
        const bool hadHeader = parser.is_header_done();
        beast::error_code error;
        const std::size_t taken = parser.put(asio::buffer(m_unread), error);
        m_unread.erase(0, taken);
        headerTaken += taken;
        needsMore = m_unread.empty() || error == beast::http::error::need_more;
        std::optional<Problem> refusal;
        if (error && error != beast::http::error::need_more) {
            refusal = problemOf(error);
        } else if (error && (hadHeader ? 0 : headerTaken) + m_unread.size() > headerBytes) {
            // The library limits neither headers that come in pieces nor a chunk's own.
            refusal = problemOf(beast::http::error::header_limit);
        } else if (m_isTurnedAway || !holdBody(std::ssize(parser.get().body()))) {
            refusal = {Code::Busy, "Too many large bodies are arriving at once. Nothing was done; try again."};
        }
        if (refusal) {
            parser.get().body() = std::string();
            parser.get().body().shrink_to_fit();
            co_await refuse(*refusal);
            co_return nullptr;
        }
        if (!hadHeader && parser.is_header_done()) {
            m_timeoutAt = SteadyClock::now() + transferTimeout;
            if (beast::iequals(parser.get()[beast::http::field::expect], "100-continue")) {
                static const QByteArray goAhead = "HTTP/1.1 100 Continue\r\n\r\n";
                co_await write(goAhead);
            }
        }
    }
    std::erase(m_largeBodies.stillArriving, this);
    m_unread.shrink_to_fit();
    m_keepAlive = parser.keep_alive();
    m_wantsHeadersOnly = parser.get().method() == beast::http::verb::head;
    co_return std::make_shared<const Request>(toRequest(parser.get(), m_peer));
}

awaitable<bool> Connection::send(const Response& response, bool keepAlive) {
    releaseBody();
    const auto reason =
        beast::http::obsolete_reason(beast::http::int_to_status(static_cast<unsigned>(response.status)));
    QByteArray bytes;
    bytes.reserve(response.body.size() + 512);
    bytes.append("HTTP/1.1 ").append(QByteArray::number(response.status)).append(' ').append(reason);
    for (auto header = response.headers.begin(); header != response.headers.end(); ++header) {
        bytes.append("\r\n")
            .append(header.key().toLatin1())
            .append(": ")
            .append(header.value().simplified().toLatin1());
    }
    bytes += "\r\nCache-Control: no-store\r\nX-Content-Type-Options: nosniff\r\nConnection: ";
    bytes += keepAlive ? "keep-alive" : "close";
    if (response.continuation.has_value()) {
        bytes.append("\r\nTransfer-Encoding: chunked\r\n\r\n").append(chunkOf(response.body));
    } else {
        bytes.append("\r\nContent-Length: ")
            .append(QByteArray::number(response.body.size()))
            .append("\r\n\r\n")
            .append(std::exchange(m_wantsHeadersOnly, false) ? QByteArray() : response.body);
    }
    co_return co_await write(bytes);
}

awaitable<bool> Connection::sendChunk(const QByteArray& body, bool isLast) {
    const QByteArray bytes = chunkOf(body) + (isLast ? "0\r\n\r\n" : "");
    if (bytes.isEmpty()) {
        co_return true;
    }
    co_return co_await write(bytes);
}

// The descriptor stays open until the end, so that OpenSSL never writes to another's.
void Connection::cut() {
    boost::system::error_code alreadyGone;
    std::ignore = m_socket.shutdown(Socket::shutdown_both, alreadyGone);
    m_socket.cancel();
    m_deadline.reset();
}

awaitable<bool> Connection::waitToRetry(int result) {
    const int wanted = SSL_get_error(m_tls.get(), result);
    if (wanted != SSL_ERROR_WANT_READ && wanted != SSL_ERROR_WANT_WRITE) {
        SSL_set_quiet_shutdown(m_tls.get(), 1);
        co_return false;
    }
    co_return co_await waitUntil(wanted == SSL_ERROR_WANT_READ ? Socket::wait_read : Socket::wait_write);
}

awaitable<bool> Connection::waitUntil(Socket::wait_type readiness) {
    boost::system::error_code error;
    m_deadline = m_timeoutAt;
    co_await m_socket.async_wait(readiness, asio::redirect_error(asio::use_awaitable, error));
    m_deadline.reset();
    co_return !error;
}

awaitable<bool> Connection::readMore() {
    static thread_local std::array<char, headerBytes> buffer;
    // A peer that always has more to send must not keep the one thread to itself, or outstay its time.
    if (SSL_has_pending(m_tls.get()) == 1) {
        co_await asio::post(m_socket.get_executor(), asio::use_awaitable);
    } else if (const bool isReadable = co_await waitUntil(Socket::wait_read); !isReadable) {
        co_return false;
    }
    for (bool mayRetry = true; mayRetry && SteadyClock::now() < m_timeoutAt;) {
        clearTlsErrors();
        const int count = SSL_read(m_tls.get(), buffer.data(), static_cast<int>(buffer.size()));
        if (count > 0) {
            m_unread.append(buffer.data(), static_cast<std::size_t>(count));
            co_return true;
        }
        mayRetry = co_await waitToRetry(count);
    }
    co_return false;
}

awaitable<bool> Connection::write(const QByteArray& bytes) {
    m_timeoutAt = SteadyClock::now() + transferTimeout;
    for (bool mayRetry = true; mayRetry;) {
        clearTlsErrors();
        const int count = SSL_write(m_tls.get(), bytes.constData(), static_cast<int>(bytes.size()));
        if (count > 0) {
            co_return true;
        }
        mayRetry = co_await waitToRetry(count);
    }
    co_return false;
}

awaitable<void> Connection::refuse(const Problem& problem) {
    const Response response = Response::problem(problem);
    bool isOpen = co_await send(response, false);
    // Closing on unread input would reset the connection before the client reads the refusal.
    m_timeoutAt = SteadyClock::now() + 5s;
    while (isOpen) {
        m_unread.clear();
        isOpen = co_await readMore();
    }
}

// The oldest unfinished bodies make room, or a few slow senders could keep all large ones out.
bool Connection::holdBody(qsizetype bytes) {
    if (bytes <= smallBodyBytes) {
        return true;
    }
    auto& arriving = m_largeBodies.stillArriving;
    if (m_heldBytes == 0) {
        arriving.push_back(this);
    }
    m_largeBodies.bytes += bytes - std::exchange(m_heldBytes, bytes);
    while (m_largeBodies.bytes > allLargeBodiesBytes && arriving.front() != this) {
        arriving.front()->turnAway();
    }
    return m_largeBodies.bytes <= allLargeBodiesBytes;
}

void Connection::releaseBody() {
    m_largeBodies.bytes -= std::exchange(m_heldBytes, 0);
    std::erase(m_largeBodies.stillArriving, this);
}

void Connection::turnAway() {
    releaseBody();
    m_isTurnedAway = true;
    m_timeoutAt = SteadyClock::now();
    m_socket.cancel();
}

} // namespace keyturn::server::http
