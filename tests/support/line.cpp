#include "support/line.h"

#include <QUrl>
#include <arpa/inet.h>
#include <csignal>
#include <netinet/tcp.h>
#include <openssl/ssl.h>
#include <sys/resource.h>

namespace keyturn::test {
namespace {

/// A demo's CA is named like any other demo's, so each has a context of its own.
SSL_CTX* contextFor(const QString& caPath) {
    static std::mutex mutex;
    static std::map<QString, std::shared_ptr<SSL_CTX>> contexts;
    const std::lock_guard lock(mutex);
    auto& kept = contexts[caPath];
    if (!kept) {
        SSL_CTX* context = SSL_CTX_new(TLS_client_method());
        kept.reset(context, SSL_CTX_free);
        SSL_CTX_load_verify_file(context, qPrintable(caPath));
        SSL_CTX_set_verify(context, SSL_VERIFY_PEER, nullptr);
        SSL_CTX_set_read_ahead(context, 1);
        rlimit descriptors{};
        getrlimit(RLIMIT_NOFILE, &descriptors);
        descriptors.rlim_cur = descriptors.rlim_max;
        setrlimit(RLIMIT_NOFILE, &descriptors);
        std::ignore = std::signal(SIGPIPE, SIG_IGN);
    }
    return kept.get();
}

int connectedSocket(const char* from, int port) {
    const int descriptor = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    const int on = 1;
    const timeval timeout{.tv_sec = 60, .tv_usec = 0};
    setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    setsockopt(descriptor, SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout);
    setsockopt(descriptor, SOL_SOCKET, SO_SNDTIMEO, &timeout, sizeof timeout);
    const sockaddr_in here{AF_INET, 0, {inet_addr(from)}, {}};
    const sockaddr_in there{AF_INET, htons(static_cast<quint16>(port)), {htonl(INADDR_LOOPBACK)}, {}};
    if (bind(descriptor, reinterpret_cast<const sockaddr*>(&here), sizeof here) != 0 ||
        connect(descriptor, reinterpret_cast<const sockaddr*>(&there), sizeof there) != 0) {
        qFatal("No connection to the server: %s", qPrintable(qt_error_string()));
    }
    return descriptor;
}

} // namespace

QByteArray Line::Reply::text(const QByteArray& name) const {
    const qsizetype found = body.indexOf('"' + name + "\":\"");
    const qsizetype start = found + name.size() + 4;
    return found < 0 ? QByteArray() : body.mid(start, body.indexOf('"', start) - start);
}

Line::Line(const DemoAccess& access, const char* from) : m_tls(SSL_new(contextFor(access.caPath)), SSL_free) {
    BIO* socket = BIO_new_socket(connectedSocket(from, QUrl(access.url).port()), BIO_CLOSE);
    SSL_set_bio(m_tls.get(), socket, socket);
    SSL_connect(m_tls.get());
}

QByteArray Line::request(const QString& token, const QByteArray& path, const QByteArray& body) {
    return (body.isEmpty() ? "GET " : "POST ") + path + " HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer " +
           token.toUtf8() + "\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body;
}

bool Line::send(const QByteArray& bytes) {
    return SSL_write(m_tls.get(), bytes.constData(), static_cast<int>(bytes.size())) == bytes.size();
}

Line::Reply Line::receive() {
    while (!m_unread.contains("\r\n\r\n")) {
        if (!readMore()) {
            return {};
        }
    }
    const QByteArray head = m_unread.left(m_unread.indexOf("\r\n\r\n") + 4);
    const QByteArray lengthHeader = "Content-Length: ";
    const qsizetype digits = head.indexOf(lengthHeader) + lengthHeader.size();
    const qsizetype length = head.mid(digits, head.indexOf('\r', digits) - digits).toLongLong();
    while (m_unread.size() < head.size() + length) {
        if (!readMore()) {
            return {};
        }
    }
    Reply reply{head.mid(9, 3).toInt(), m_unread.mid(head.size(), length)};
    m_unread.remove(0, head.size() + length);
    return reply;
}

Line::Reply Line::call(const QString& token, const QByteArray& path, const QByteArray& body) {
    send(request(token, path, body));
    return receive();
}

bool Line::readMore() {
    thread_local std::array<char, 16384> buffer;
    const int count = SSL_read(m_tls.get(), buffer.data(), buffer.size());
    m_unread.append(buffer.data(), std::max(count, 0));
    return count > 0;
}

} // namespace keyturn::test
