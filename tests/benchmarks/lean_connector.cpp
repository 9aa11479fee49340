// A connector that does as little as the protocol allows, so that a benchmark measures Keyturn. It prints its port, and
// ends with its standard input. Given a certificate and a key, it speaks HTTPS.

#include "server/base/private_file.h"
#include "server/http/listener.h"

#include <QSet>
#include <iostream>
#include <netinet/in.h>
#include <poll.h>
#include <span>
#include <unistd.h>

namespace keyturn::test {
namespace {

QByteArray textAfter(const QByteArray& text, const QByteArray& start, char end) {
    const qsizetype first = text.indexOf(start) + start.size();
    return first < start.size() ? QByteArray() : text.mid(first, text.indexOf(end, first) - first);
}

class Ledger {
public:
    QByteArray answer(const QByteArray& path, const QByteArray& key, const QByteArray& body) {
        if (path == "/execute") {
            m_paid << key;
            return R"({"reference":"re_1"})";
        }
        if (path == "/verify") {
            return m_paid.contains(textAfter(body, R"("idempotency_key":")", '"'))
                       ? R"({"state":"applied","impact":{"amount":"48.00","currency":"USD"}})"
                       : R"({"state":"absent"})";
        }
        return R"({"status":"passed","diff":{"records":[{"system":"billing","id":")" +
               textAfter(body, R"("invoice_id":")", '"') +
               R"(","before":{"refunded":"0.00"},"after":{"refunded":"48.00"}}]}})";
    }

private:
    QSet<QByteArray> m_paid;
};

class HttpsHandler final : public server::http::Handler {
public:
    void handle(std::shared_ptr<const server::http::Request> request,
                std::function<void(server::http::Response)> respond) override {
        respond({200, m_ledger.answer(request->path.toUtf8(), request->headers.value("idempotency-key").toUtf8(),
                                      request->body)});
    }
    QStringList topicsOf(const server::http::Request&) const override { return {}; }

private:
    Ledger m_ledger;
};

/// Answers once the whole request has come. False if the connection is over.
bool readAndAnswer(int socket, QByteArray& unread, Ledger& ledger) {
    static std::array<char, 65536> buffer;
    const ssize_t count = read(socket, buffer.data(), buffer.size());
    unread.append(buffer.data(), std::max<ssize_t>(count, 0));
    const qsizetype start = unread.indexOf("\r\n\r\n") + 4;
    if (count <= 0 || start < 4 || unread.size() < start + textAfter(unread, "Content-Length: ", '\r').toLongLong()) {
        return count > 0;
    }
    const QByteArray body =
        ledger.answer(textAfter(unread, "POST ", ' '), textAfter(unread, "Idempotency-Key: ", '\r'), unread.mid(start));
    const QByteArray answer =
        "HTTP/1.1 200 OK\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body;
    unread.clear();
    return write(socket, answer.constData(), static_cast<std::size_t>(answer.size())) == answer.size();
}

int serveHttp() {
    const int listening = socket(AF_INET, SOCK_STREAM, 0);
    sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
    socklen_t length = sizeof address;
    if (auto* general = reinterpret_cast<sockaddr*>(&address); bind(listening, general, length) != 0 ||
                                                               listen(listening, 128) != 0 ||
                                                               getsockname(listening, general, &length) != 0) {
        return 1;
    }
    std::cout << ntohs(address.sin_port) << '\n' << std::flush;
    Ledger ledger;
    QHash<int, QByteArray> unread;
    std::vector<pollfd> watched{{STDIN_FILENO, POLLIN, 0}, {listening, POLLIN, 0}};
    while (poll(watched.data(), watched.size(), -1) > 0 && watched[0].revents == 0) {
        const auto over = std::remove_if(watched.begin() + 2, watched.end(), [&](const pollfd& one) {
            return one.revents != 0 && !readAndAnswer(one.fd, unread[one.fd], ledger) && close(one.fd) == 0;
        });
        watched.erase(over, watched.end());
        if (watched[1].revents != 0) {
            watched.push_back({accept(listening, nullptr, nullptr), POLLIN, 0});
        }
    }
    return 0;
}

int serveHttps(const QString& certificate, const QString& key) {
    HttpsHandler handler;
    server::http::Listener listener("127.0.0.1", 0, {server::readFile(certificate), server::readFile(key)});
    listener.start(handler, [](auto) {});
    std::cout << listener.port() << '\n' << std::flush;
    std::cin.ignore(std::numeric_limits<std::streamsize>::max());
    return 0;
}

} // namespace
} // namespace keyturn::test

int main(int argc, char** argv) try {
    const std::span arguments(argv, static_cast<std::size_t>(argc));
    return argc == 3 ? keyturn::test::serveHttps(arguments[1], arguments[2]) : keyturn::test::serveHttp();
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
