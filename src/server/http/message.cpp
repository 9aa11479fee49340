#include "server/http/message.h"

namespace keyturn::server::http {

QString Request::bearerToken() const {
    const QString given = headers.value(QStringLiteral("authorization"));
    return given.startsWith(u"Bearer ", Qt::CaseInsensitive) ? given.mid(7).trimmed() : QString();
}

Response Response::problem(const Problem& problem) {
    Response response = json(problemDocument(problem), httpStatus(problem.code));
    response.headers["Content-Type"] = "application/problem+json";
    if (problem.code == Code::StepUpRequired) {
        response.headers["WWW-Authenticate"] = R"(Bearer error="insufficient_user_authentication", max_age="0")";
    } else if (response.status == 401) {
        response.headers["WWW-Authenticate"] = "Bearer";
    } else if (isOneOf(problem.code, Code::RateLimited, Code::Busy)) {
        response.headers["Retry-After"] = "1";
    }
    return response;
}

QMap<QString, QString> Response::jsonHeaders() {
    static const QMap<QString, QString> headers{{"Content-Type", "application/json"}};
    return headers;
}

} // namespace keyturn::server::http
