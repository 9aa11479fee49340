#pragma once

#include "core/request/bodies.h"

#include <memory>

struct ssl_st;

namespace keyturn::test {

/// One blocking TLS connection to a demo server, which sends bytes just as they are given. It costs so little that
/// thousands can be held, and that a benchmark measures the server.
class Line {
public:
    struct Reply {
        /// 0 if the connection ended, or a minute passed.
        int status = 0;
        QByteArray body;

        /// The first string member of this name, at any depth.
        QByteArray text(const QByteArray& name) const;
    };

    /// `from` is this end's address on loopback.
    explicit Line(const DemoAccess& access, const char* from = "127.0.0.1");

    /// With no body, a GET.
    static QByteArray request(const QString& token, const QByteArray& path, const QByteArray& body = {});

    bool send(const QByteArray& bytes);
    Reply receive();
    Reply call(const QString& token, const QByteArray& path, const QByteArray& body = {});

private:
    bool readMore();

    std::shared_ptr<ssl_st> m_tls;
    QByteArray m_unread;
};

} // namespace keyturn::test
