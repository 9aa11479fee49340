#include "core/base/problem.h"

#include "core/base/limits.h"
#include "core/json/wire.h"

namespace keyturn {

bool isTransient(const Problem& problem) {
    return isOneOf(problem.code, Code::RateLimited, Code::Busy, Code::Unreachable, Code::BadAnswer, Code::Internal);
}

int httpStatus(Code code) {
    switch (code) {
    case Code::Malformed:
        return 400;
    case Code::Unauthenticated:
    case Code::BadCredentials:
    case Code::SsoRefused:
    case Code::KeyRefused:
    case Code::StepUpRequired:
        return 401;
    case Code::Refused:
    case Code::Forbidden:
        return 403;
    case Code::NotFound:
        return 404;
    case Code::MethodNotAllowed:
        return 405;
    case Code::StaleVersion:
    case Code::WrongState:
    case Code::Changed:
    case Code::Consumed:
    case Code::Contradiction:
        return 409;
    case Code::TooLarge:
        return 413;
    case Code::Invalid:
    case Code::KeyReused:
        return 422;
    case Code::RateLimited:
    case Code::TooManyOpen:
    case Code::Paused:
        return 429;
    case Code::Busy:
        return 503;
    case Code::Internal:
    case Code::Unreachable:
    case Code::Untrusted:
    case Code::BadAnswer:
    case Code::ProxyLogin:
    case Code::Other:
        break;
    }
    return 500;
}

QJsonObject problemDocument(const Problem& problem) {
    QJsonObject document = wire::object(problem);
    document["type"] = "urn:keyturn:problem:" + nameOf(problem.code);
    document["title"] = nameOf(problem.code).replace('_', ' ');
    document["status"] = httpStatus(problem.code);
    return document;
}

Problem invalid(FieldErrors errors) {
    QString detail = errors.size() == 1 ? "One field is wrong." : QString("%1 fields are wrong.").arg(errors.size());
    if (errors.size() >= limits::reportedErrors) {
        errors.resize(limits::reportedErrors);
        detail = QString("Many fields are wrong; these are the first %1.").arg(limits::reportedErrors);
    }
    return {Code::Invalid, detail, std::move(errors)};
}

} // namespace keyturn
