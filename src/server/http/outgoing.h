#pragma once

#include "core/base/time.h"

#include <QJsonObject>
#include <QSslCertificate>
#include <QUrl>

namespace keyturn::server::http {

struct Peer {
    QUrl url;
    QString token;
    /// With none, the system's are trusted.
    QList<QSslCertificate> authorities = {};
};

struct Outgoing {
    /// Below the peer's URL, with its query.
    QString path;
    /// With none, the call is a GET.
    std::optional<QJsonObject> body;
    std::optional<QString> idempotencyKey;
    Duration timeout = 20s;
};

struct Answer {
    /// 0 unless a whole answer came in time.
    int status = 0;
    /// Null unless the body is JSON within the limits.
    QJsonValue json;
    bool neverConnected = false;
    QString failure;

    bool isSuccess() const { return status / 100 == 2; }
};

/// Blocks, on a thread that runs no event loop of its own. Sends once, and follows no redirect.
Answer send(const Peer& peer, const Outgoing& call);

bool isLoopback(const QString& host);

} // namespace keyturn::server::http
