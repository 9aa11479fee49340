#pragma once

#include "server/http/message.h"

namespace keyturn::server::http {

struct TlsIdentity {
    QByteArray certificatePem;
    QByteArray privateKeyPem;
};

/// What the system asks of a server: SIGINT and SIGTERM stop it, and SIGHUP reloads it.
enum class Signal { Stop, Reload };

/// The one thread that does TLS and HTTP, and parks long-polls.
class Listener {
public:
    /// Binds at once, and throws if it cannot. Port 0 takes a free one.
    Listener(const QString& address, quint16 port, const TlsIdentity& identity);
    ~Listener();
    Q_DISABLE_COPY_MOVE(Listener)

    quint16 port() const;
    /// `onSignal` is called on the network thread.
    void start(Handler& handler, std::function<void(Signal)> onSignal);
    /// Takes no more connections, ends the holds, and gives the calls that have begun a while to finish.
    void stop();
    /// For new connections. Both throw if the two files are no pair.
    void setIdentity(const TlsIdentity& identity);
    static void check(const TlsIdentity& identity);
    /// From any thread.
    void wake(const QStringList& topics);
    /// If not, no call can miss a change that is already visible.
    bool hasWaiters() const;

private:
    class Network;
    std::unique_ptr<Network> m_network;
};

} // namespace keyturn::server::http
