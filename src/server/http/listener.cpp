#include "server/http/listener.h"

#include "core/base/limits.h"

#include <QScopeGuard>
#include <QThread>
#include <QUrl>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/ssl.hpp>
#include <sstream>

namespace keyturn::server::http {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
using asio::awaitable;
using asio::use_awaitable;
using Stream = beast::ssl_stream<beast::tcp_stream>;
using Parser = beast::http::request_parser<beast::http::string_body>;
using SteadyClock = std::chrono::steady_clock;

constexpr auto handshakeTimeout = 10s;
constexpr auto idleTimeout = 75s;
constexpr auto transferTimeout = 60s;
constexpr std::uint32_t headerBytes = 16 * 1024;

/// Something that a coroutine sleeps on, and that remembers a wake-up that came early.
struct Latch {
    asio::steady_timer timer;
    bool isSet = false;

    void set() {
        isSet = true;
        timer.cancel();
    }

    awaitable<void> waitUntil(SteadyClock::time_point deadline) {
        if (!isSet) {
            beast::error_code cancelled;
            timer.expires_at(deadline);
            co_await timer.async_wait(asio::redirect_error(use_awaitable, cancelled));
        }
        isSet = false;
    }
};

QString textOf(beast::string_view view) {
    return QString::fromUtf8(view.data(), static_cast<qsizetype>(view.size()));
}

std::shared_ptr<const Request> toRequest(const Parser::value_type& message) {
    const QString target = textOf(message.target());
    Request request{textOf(message.method_string()),
                    target.section('?', 0, 0),
                    QUrlQuery(target.section('?', 1)),
                    {},
                    QByteArray::fromStdString(message.body())};
    for (const auto& header : message) {
        request.headers.insert(textOf(header.name_string()).toLower(), textOf(header.value()));
    }
    return std::make_shared<const Request>(std::move(request));
}

template <class Body>
beast::http::response<Body> headOf(const Response& response, bool keepAlive) {
    beast::http::response<Body> message;
    message.result(static_cast<unsigned>(response.status));
    for (auto header = response.headers.begin(); header != response.headers.end(); ++header) {
        message.set(header.key().toStdString(), header.value().toStdString());
    }
    message.set("Cache-Control", "no-store");
    message.set("X-Content-Type-Options", "nosniff");
    message.keep_alive(keepAlive);
    return message;
}

awaitable<void> write(Stream& stream, const Response& response, bool keepAlive) {
    auto message = headOf<beast::http::span_body<const char>>(response, keepAlive);
    message.body() = {response.body.constData(), static_cast<std::size_t>(response.body.size())};
    message.prepare_payload();
    stream.next_layer().expires_after(transferTimeout);
    co_await beast::http::async_write(stream, message, use_awaitable);
}

awaitable<void> writeBytes(Stream& stream, const QByteArray& bytes) {
    stream.next_layer().expires_after(transferTimeout);
    co_await asio::async_write(stream, asio::buffer(bytes.constData(), static_cast<std::size_t>(bytes.size())),
                               use_awaitable);
}

QByteArray chunkOf(const QByteArray& body) {
    return QByteArray::number(body.size(), 16) + "\r\n" + body + "\r\n";
}

awaitable<beast::error_code> read(Stream& stream, beast::flat_buffer& buffer, Parser& parser) {
    beast::error_code error;
    parser.header_limit(headerBytes);
    parser.body_limit(static_cast<std::uint64_t>(limits::bodyBytes));
    stream.next_layer().expires_after(idleTimeout);
    co_await beast::http::async_read_header(stream, buffer, parser, asio::redirect_error(use_awaitable, error));
    stream.next_layer().expires_after(transferTimeout);
    if (!error && beast::iequals(parser.get()["Expect"], "100-continue")) {
        static constexpr std::string_view goAhead = "HTTP/1.1 100 Continue\r\n\r\n";
        co_await asio::async_write(stream, asio::buffer(goAhead), use_awaitable);
    }
    if (!error) {
        co_await beast::http::async_read(stream, buffer, parser, asio::redirect_error(use_awaitable, error));
    }
    co_return error;
}

awaitable<void> refuseUnreadable(Stream& stream, beast::error_code error) {
    const bool isTooLarge = error == beast::http::error::body_limit || error == beast::http::error::header_limit;
    const Response response =
        Response::problem(isTooLarge ? Problem{Code::TooLarge, "A body is limited to 4 MiB, and headers to 16 KiB."}
                                     : Problem{Code::Malformed, "This is not an HTTP/1.1 request."});
    co_await write(stream, response, false);
    // Closing on unread input would reset the connection before the client reads the refusal.
    std::vector<char> discarded(headerBytes);
    stream.next_layer().expires_after(5s);
    for (beast::error_code ended; !ended;) {
        co_await stream.async_read_some(asio::buffer(discarded), asio::redirect_error(use_awaitable, ended));
    }
}

std::shared_ptr<asio::ssl::context> tlsContextOf(const TlsIdentity& identity) try {
    auto tls = std::make_shared<asio::ssl::context>(asio::ssl::context::tls_server);
    SSL_CTX_set_min_proto_version(tls->native_handle(), TLS1_2_VERSION);
    SSL_CTX_set_mode(tls->native_handle(), SSL_MODE_RELEASE_BUFFERS);
    tls->use_certificate_chain(asio::buffer(identity.certificatePem.toStdString()));
    tls->use_private_key(asio::buffer(identity.privateKeyPem.toStdString()), asio::ssl::context::pem);
    if (SSL_CTX_check_private_key(tls->native_handle()) != 1) {
        throw boost::system::system_error(asio::error::invalid_argument);
    }
    return tls;
} catch (const boost::system::system_error& error) {
    throw std::runtime_error("tls: The certificate and the private key must be a pair, in PEM form (" +
                             error.code().message() + ").");
}

} // namespace

class Listener::Network {
public:
    Network(const QString& address, quint16 port, const TlsIdentity& identity)
        : tls(tlsContextOf(identity)), acceptor(context, {asio::ip::make_address(address.toStdString()), port}) {}

    awaitable<void> accept(Handler& handler) {
        Latch pause{asio::steady_timer(context)};
        while (acceptor.is_open()) {
            beast::error_code error;
            auto socket = co_await acceptor.async_accept(asio::redirect_error(use_awaitable, error));
            if (error) {
                // Out of descriptors, most likely; retrying at once would only spin.
                co_await pause.waitUntil(SteadyClock::now() + 100ms);
            } else {
                asio::co_spawn(context, serve(std::move(socket), handler), asio::detached);
            }
        }
    }

    void drain() {
        acceptor.close();
        for (const auto& [topic, waiter] : m_waiters) {
            waiter->set();
        }
    }

    void wake(const QStringList& topics) {
        for (const QString& topic : topics) {
            for (auto [waiter, end] = m_waiters.equal_range(topic); waiter != end; ++waiter) {
                waiter->second->set();
            }
        }
    }

private:
    awaitable<void> serve(asio::ip::tcp::socket socket, Handler& handler) {
        socket.set_option(asio::ip::tcp::no_delay(true));
        const auto identity = tls;
        Stream stream(std::move(socket), *identity);
        stream.next_layer().expires_after(handshakeTimeout);
        co_await stream.async_handshake(asio::ssl::stream_base::server, use_awaitable);
        beast::flat_buffer buffer;
        for (bool keepAlive = true; keepAlive;) {
            Parser parser;
            const beast::error_code error = co_await read(stream, buffer, parser);
            if (error) {
                const bool isHttpFault = error.category() == make_error_code(beast::http::error::body_limit).category();
                if (isHttpFault && error != beast::http::error::end_of_stream) {
                    co_await refuseUnreadable(stream, error);
                }
                co_return;
            }
            ++callsUnderWay;
            const auto done = qScopeGuard([this] { --callsUnderWay; });
            keepAlive = parser.keep_alive();
            const auto request = toRequest(parser.release());
            const Response response = co_await answer(request, handler);
            keepAlive = keepAlive && acceptor.is_open();
            if (!response.sequel.has_value()) {
                co_await write(stream, response, keepAlive);
            } else if (!co_await writeInParts(stream, *request, response, handler)) {
                co_return;
            }
        }
        co_await stream.async_shutdown(use_awaitable);
    }

    /// The next part is made only when the last is sent, so a slow reader costs no memory and one who leaves ends the
    /// work. False if a part failed: the connection then ends with no last chunk, and the client knows it is
    /// incomplete.
    awaitable<bool> writeInParts(Stream& stream, Request request, Response part, Handler& handler) {
        auto head = headOf<beast::http::empty_body>(part, true);
        head.chunked(true);
        std::ostringstream text;
        text << head.base();
        QByteArray bytes = QByteArray::fromStdString(text.str());
        while (part.status == 200) {
            const bool isLast = !part.sequel.has_value();
            bytes += (part.body.isEmpty() ? QByteArray() : chunkOf(part.body)) + (isLast ? chunkOf({}) : QByteArray());
            co_await writeBytes(stream, bytes);
            if (isLast) {
                co_return true;
            }
            bytes.clear();
            request.sequel = part.sequel;
            const auto next = std::make_shared<const Request>(request);
            part = co_await handleOnce(next, handler);
        }
        co_return false;
    }

    awaitable<Response> answer(std::shared_ptr<const Request> request, Handler& handler) {
        // Listening starts before the first read, so that no change can fall between the two.
        Latch changed{asio::steady_timer(context)};
        const auto topic = handler.topicOf(*request);
        const auto subscription = topic ? m_waiters.emplace(*topic, &changed) : m_waiters.end();
        const auto unsubscribe = qScopeGuard([this, subscription] {
            if (subscription != m_waiters.end()) {
                m_waiters.erase(subscription);
            }
        });
        const auto arrivedAt = SteadyClock::now();
        while (true) {
            Response response = co_await handleOnce(request, handler);
            if (SteadyClock::now() >= arrivedAt + response.holdFor || !acceptor.is_open()) {
                co_return response;
            }
            response.body.clear();
            co_await changed.waitUntil(arrivedAt + response.holdFor);
        }
    }

    awaitable<Response> handleOnce(std::shared_ptr<const Request> request, Handler& handler) {
        struct Slot {
            Latch filled;
            Response response;
        };
        const auto slot = std::make_shared<Slot>(Slot{{asio::steady_timer(context)}, {}});
        handler.handle(std::move(request), [this, weak = std::weak_ptr(slot)](Response response) {
            asio::post(context, [weak, response = std::move(response)] {
                if (const auto waiting = weak.lock()) {
                    waiting->response = response;
                    waiting->filled.set();
                }
            });
        });
        co_await slot->filled.waitUntil(SteadyClock::time_point::max());
        co_return slot->response;
    }

    // Before the context, whose destruction unwinds the coroutines that use these.
    std::multimap<QString, Latch*> m_waiters;

public:
    std::atomic<int> callsUnderWay = 0;
    std::shared_ptr<asio::ssl::context> tls;
    asio::io_context context;
    asio::ip::tcp::acceptor acceptor;
    asio::signal_set endSignals{context, SIGINT, SIGTERM};
    std::unique_ptr<QThread> thread;
};

Listener::Listener(const QString& address, quint16 port, const TlsIdentity& identity) {
    try {
        m_network = std::make_unique<Network>(address, port, identity);
    } catch (const boost::system::system_error& error) {
        throw std::runtime_error("Cannot listen on " + address.toStdString() + ':' + std::to_string(port) + ": " +
                                 error.code().message());
    }
}

Listener::~Listener() {
    stop();
}

quint16 Listener::port() const {
    return m_network->acceptor.local_endpoint().port();
}

void Listener::start(Handler& handler, std::function<void()> onSignal) {
    m_network->endSignals.async_wait([onSignal = std::move(onSignal)](const beast::error_code& error, int) {
        if (!error) {
            onSignal();
        }
    });
    asio::co_spawn(m_network->context, m_network->accept(handler), asio::detached);
    m_network->thread.reset(QThread::create([this] { m_network->context.run(); }));
    m_network->thread->setObjectName("network");
    m_network->thread->start();
}

void Listener::setIdentity(const TlsIdentity& identity) {
    asio::post(m_network->context, [this, tls = tlsContextOf(identity)] { m_network->tls = tls; });
}

void Listener::check(const TlsIdentity& identity) {
    tlsContextOf(identity);
}

void Listener::stop() {
    if (m_network->thread && m_network->thread->isRunning()) {
        asio::post(m_network->context, [this] { m_network->drain(); });
        for (const auto deadline = SteadyClock::now() + 15s;
             m_network->callsUnderWay > 0 && SteadyClock::now() < deadline;) {
            QThread::msleep(10);
        }
    }
    m_network->context.stop();
    if (m_network->thread) {
        m_network->thread->wait();
    }
}

void Listener::wake(const QStringList& topics) {
    asio::post(m_network->context, [this, topics] { m_network->wake(topics); });
}

} // namespace keyturn::server::http
