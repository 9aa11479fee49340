#pragma once

#include "core/base/time.h"
#include "core/json/strict.h"

#include <QJsonObject>
#include <QMap>
#include <QUrl>

namespace keyturn::server::http {

struct Peer {
    QUrl url;
    QString token;
    /// In PEM form. With none, the system's are trusted.
    QByteArray authorities = {};
};

struct Outgoing {
    /// Below the peer's URL, with its query.
    QString path;
    /// With none, the call is a GET.
    std::optional<QJsonObject> body;
    std::optional<QString> idempotencyKey;
    Duration timeout = 20s;
    /// In place of `body`, for bytes that are signed or are not JSON.
    std::optional<QByteArray> rawBody = std::nullopt;
    QMap<QString, QString> headers = {};
    /// A POST that changes nothing. Like a GET, it may use a kept connection, and is sent again if that was closed.
    bool isRead = false;
    /// In place of GET or POST. It is sent once.
    const char* method = nullptr;
    Origin answerOrigin = Origin::Outside;
};

struct CallResult {
    /// 0 unless a whole answer came in time, or one that was cut off for its size.
    int status = 0;
    /// Null unless the body is JSON within the limits.
    QJsonValue json;
    /// No connection was made, so the peer got nothing.
    bool neverConnected = false;
    QString failure;
    /// By name in lower case.
    QMap<QString, QString> headers;
    /// The limit on size that the body is past, in words.
    std::optional<QString> exceededLimit;

    /// What its Retry-After header asks for, up to a day.
    Duration retryAfter{};

    bool isSuccess() const { return status / 100 == 2; }
    /// A 4xx that says that nothing happened. The others may come while an earlier try is at work.
    bool isRefusal() const { return status / 100 == 4 && status != 408 && status != 409 && status != 429; }
    QString cause() const { return status != 0 ? QString("HTTP status %1.").arg(status) : failure; }
};

/// Blocks. Unless the call is a read, it is sent once, on a connection of its own. It follows no redirect.
CallResult send(const Peer& peer, const Outgoing& call);

/// For other protocols on libcurl. With no `pem`, the system's CAs are trusted.
void startCurl();
void trustAuthorities(void* curlHandle, QByteArray pem);

inline const QString formType = "application/x-www-form-urlencoded";
/// Leaves out what is empty.
QByteArray formOf(const QList<std::pair<QString, QString>>& members);

} // namespace keyturn::server::http
