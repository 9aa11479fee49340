#pragma once

#include "core/base/problem.h"
#include "core/json/wire_text.h"

#include <QMap>
#include <QUrlQuery>
#include <any>
#include <functional>

namespace keyturn::server::http {

struct Request {
    QString method;
    QString path;
    QUrlQuery query;
    /// By name in lower case.
    QMap<QString, QString> headers;
    QByteArray body;
    /// The address that it came from, which may be a proxy's.
    QString peer;
    /// What the part before left in `Response::continuation`.
    std::any continuation = {};
    /// It has been held for as long as it can be, and must now be answered.
    bool isHoldOver = false;

    QString bearerToken() const;
};

struct Response {
    int status = 200;
    QByteArray body;
    QMap<QString, QString> headers = {};
    /// Above zero, there is no answer yet: the request is handled again when one of its topics is woken, for this long.
    Duration holdFor{};
    /// With a value, the body is one part of many: once it is sent, the request is handled again with this.
    std::any continuation = {};
    /// For the log: the approval request that it is about.
    QString requestId = {};

    template <class T>
    static Response json(const T& value, int status = 200) {
        return {status, wire::text(value), jsonHeaders()};
    }
    static Response problem(const Problem& problem);
    static QMap<QString, QString> jsonHeaders();
};

class Handler {
public:
    virtual ~Handler() = default;

    /// Called on the network thread, and must not block. `respond` may be called from any thread.
    virtual void handle(std::shared_ptr<const Request> request, std::function<void(Response)> respond) = 0;
    /// What a request that may be held waits for.
    virtual QStringList topicsOf(const Request& request) const = 0;
};

} // namespace keyturn::server::http
