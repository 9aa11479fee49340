#include "server/http/listener.h"

#include "server/http/connection.h"
#include "server/platform/system.h"

#include <QScopeGuard>
#include <QThread>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/ssl/context.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <csignal>
#include <list>

namespace keyturn::server::http {
namespace {

namespace asio = boost::asio;
using asio::use_awaitable;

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
            boost::system::error_code cancelled;
            timer.expires_at(deadline);
            co_await timer.async_wait(asio::redirect_error(use_awaitable, cancelled));
        }
        isSet = false;
    }
};

/// Takes all the descriptors that the system allows, and leaves some for databases and connectors.
std::size_t roomForConnections() {
    constexpr std::size_t most = 16'384;
    const std::size_t descriptors = raiseOpenFileLimit();
    return std::min(most, descriptors - std::min<std::size_t>(512, descriptors / 2));
}

std::shared_ptr<asio::ssl::context> tlsContextOf(const TlsIdentity& identity) try {
    auto tls = std::make_shared<asio::ssl::context>(asio::ssl::context::tls_server);
    SSL_CTX_set_min_proto_version(tls->native_handle(), TLS1_2_VERSION);
    SSL_CTX_set_mode(tls->native_handle(), SSL_MODE_RELEASE_BUFFERS);
    SSL_CTX_set_read_ahead(tls->native_handle(), 1);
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
        : tls(tlsContextOf(identity)), acceptor(context, {asio::ip::make_address(address.toStdString()), port}) {
        if (const auto reload = reloadSignal()) {
            signalSet.add(*reload);
        }
    }

    awaitable<void> accept(Handler& handler) {
        Latch pause{asio::steady_timer(context)};
        while (acceptor.is_open()) {
            boost::system::error_code error;
            auto socket = co_await acceptor.async_accept(asio::redirect_error(use_awaitable, error));
            if (error) {
                // Out of descriptors, most likely; retrying at once would only spin.
                co_await pause.waitUntil(SteadyClock::now() + 100ms);
            } else if (makeRoom()) {
                asio::co_spawn(context, serve(std::move(socket), handler), asio::detached);
            }
        }
    }

    awaitable<void> cutOverdue() {
        for (Latch pause{asio::steady_timer(context)};;) {
            const auto now = SteadyClock::now();
            for (Connection& connection : m_connections) {
                if (connection.deadline().value_or(now) < now) {
                    connection.cut();
                }
            }
            co_await pause.waitUntil(now + 1s);
        }
    }

    awaitable<void> passSignalsOn(std::function<void(Signal)> onSignal) {

        while (true) {
            const int number = co_await signalSet.async_wait(use_awaitable);
            onSignal(number == reloadSignal() ? Signal::Reload : Signal::Stop);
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
    /// When all places are taken, the peers that have least time left to speak lose theirs.
    bool makeRoom() {
        if (m_connections.size() < m_room) {
            return true;
        }
        const auto deadlineOf = [](const Connection& one) {
            return one.deadline().value_or(SteadyClock::time_point::max());
        };
        Connection& slowest = *std::ranges::min_element(m_connections, {}, deadlineOf);
        const bool isWaitedFor = slowest.deadline().has_value();
        if (isWaitedFor) {
            slowest.cut();
        }
        return isWaitedFor;
    }

    awaitable<void> serve(asio::ip::tcp::socket socket, Handler& handler) {
        const auto connection =
            m_connections.emplace(m_connections.end(), std::move(socket), tls->native_handle(), m_largeBodies);
        const auto leave = qScopeGuard([&] { m_connections.erase(connection); });
        for (bool keepAlive = true; keepAlive;) {
            const auto request = co_await connection->receive();
            if (!request) {
                co_return;
            }
            ++callsUnderWay;
            const auto done = qScopeGuard([this] { --callsUnderWay; });
            const Response response = co_await answer(request, handler);
            keepAlive = connection->wantsKeepAlive() && acceptor.is_open();
            bool isWhole = co_await connection->send(response, keepAlive);
            if (isWhole && response.continuation.has_value()) {
                isWhole = co_await sendLaterParts(*connection, *request, response, handler);
            }
            keepAlive = keepAlive && isWhole;
        }
    }

    /// The next part is made only when the last is sent, so a slow reader costs no memory and one who leaves ends the
    /// work. False if a part failed: the connection then ends with no last chunk, and the client knows it is
    /// incomplete.
    awaitable<bool> sendLaterParts(Connection& connection, Request request, Response part, Handler& handler) {
        for (bool isSent = true; isSent;) {
            if (!part.continuation.has_value()) {
                co_return true;
            }
            request.continuation = part.continuation;
            const auto next = std::make_shared<const Request>(request);
            part = co_await handleOnce(next, handler);
            if (part.status != 200) {
                break;
            }
            isSent = co_await connection.sendChunk(part.body, !part.continuation.has_value());
        }
        co_return false;
    }

    awaitable<Response> answer(std::shared_ptr<const Request> request, Handler& handler) {
        // Listening starts before the first read, so that no change can fall between the two.
        Latch changed{asio::steady_timer(context)};
        std::vector<decltype(m_waiters)::iterator> subscriptions;
        for (const QString& topic : handler.topicsOf(*request)) {
            subscriptions.push_back(m_waiters.emplace(topic, &changed));
            ++waiterCount;
        }
        const auto unsubscribe = qScopeGuard([&] {
            for (const auto& subscription : subscriptions) {
                m_waiters.erase(subscription);
                --waiterCount;
            }
        });
        const auto arrivedAt = SteadyClock::now();
        while (true) {
            Response response = co_await handleOnce(request, handler);
            if (response.holdFor == Duration()) {
                co_return response;
            }
            const auto isHoldOver = [&] {
                return SteadyClock::now() >= arrivedAt + response.holdFor || !acceptor.is_open();
            };
            // Holds cannot be cut to make room, so they must leave some, and one account must leave some to others.
            const QString token = request->bearerToken();
            if (m_holds >= m_room * 3 / 4 || m_holdsByToken.value(token) >= m_room / 2) {
                co_return Response::problem({Code::Busy, "Too many calls are waiting. Try again."});
            }
            ++m_holds;
            ++m_holdsByToken[token];
            const auto release = qScopeGuard([&] {
                --m_holds;
                if (--m_holdsByToken[token] == 0) {
                    m_holdsByToken.remove(token);
                }
            });
            if (!isHoldOver()) {
                co_await changed.waitUntil(arrivedAt + response.holdFor);
            }
            if (isHoldOver()) {
                auto last = std::make_shared<Request>(*request);
                last->isHoldOver = true;
                request = std::move(last);
            }
        }
    }

    awaitable<Response> handleOnce(std::shared_ptr<const Request> request, Handler& handler) {
        struct Slot {
            Latch filled;
            Response response;
        };
        const auto slot = std::make_shared<Slot>(Slot{{asio::steady_timer(context)}, {}});
        handler.handle(std::move(request), [this, weak = std::weak_ptr(slot)](Response response) {
            asio::post(context, [weak, response = std::move(response)]() mutable {
                if (const auto waiting = weak.lock()) {
                    waiting->response = std::move(response);
                    waiting->filled.set();
                }
            });
        });
        co_await slot->filled.waitUntil(SteadyClock::time_point::max());
        co_return std::move(slot->response);
    }

    // Before the context, whose destruction unwinds the coroutines that use these.
    std::multimap<QString, Latch*> m_waiters;
    std::size_t m_holds = 0;
    QHash<QString, std::size_t> m_holdsByToken;
    LargeBodies m_largeBodies;
    std::list<Connection> m_connections;
    std::size_t m_room = roomForConnections();

public:
    std::atomic<int> callsUnderWay = 0;
    std::atomic<int> waiterCount = 0;
    std::shared_ptr<asio::ssl::context> tls;
    asio::io_context context{1};
    asio::ip::tcp::acceptor acceptor;
    asio::signal_set signalSet{context, SIGINT, SIGTERM};
    std::unique_ptr<QThread> thread;
};

Listener::Listener(const QString& address, quint16 port, const TlsIdentity& identity) {
    // OpenSSL writes to sockets whose peers may have left.
    ignoreWriteSignals();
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

void Listener::start(Handler& handler, std::function<void(Signal)> onSignal) {
    asio::co_spawn(m_network->context, m_network->passSignalsOn(std::move(onSignal)), asio::detached);
    asio::co_spawn(m_network->context, m_network->accept(handler), asio::detached);
    asio::co_spawn(m_network->context, m_network->cutOverdue(), asio::detached);
    m_network->thread.reset(QThread::create([this] {
        waitForTurnWhenWoken();
        m_network->context.run();
    }));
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

bool Listener::hasWaiters() const {
    return m_network->waiterCount > 0;
}

} // namespace keyturn::server::http
