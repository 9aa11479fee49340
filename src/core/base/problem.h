#pragma once

#include "core/base/names.h"

#include <QJsonObject>
#include <QList>
#include <variant>

namespace keyturn {

enum class Code {
    Malformed,
    TooLarge,
    Invalid,
    KeyReused,
    Refused,
    RateLimited,
    TooManyOpen,
    Unauthenticated,
    BadCredentials,
    SsoRefused,
    KeyRefused,
    Paused,
    StepUpRequired,
    Forbidden,
    NotFound,
    MethodNotAllowed,
    StaleVersion,
    WrongState,
    Changed,
    Consumed,
    Contradiction,
    Busy,
    Internal,
    // A client's own findings; the server never sends these.
    Unreachable,
    Untrusted,
    BadAnswer,
    ProxyLogin,
    Other,
};
constexpr auto namesOf(Code) {
    return std::array{"malformed",
                      "too_large",
                      "invalid",
                      "key_reused",
                      "refused",
                      "rate_limited",
                      "too_many_open",
                      "unauthenticated",
                      "bad_credentials",
                      "sso_refused",
                      "security_key_refused",
                      "paused",
                      "step_up_required",
                      "forbidden",
                      "not_found",
                      "method_not_allowed",
                      "stale_version",
                      "wrong_state",
                      "changed",
                      "consumed",
                      "contradiction",
                      "busy",
                      "internal",
                      "unreachable",
                      "untrusted",
                      "bad_answer",
                      "proxy_login"};
}

struct FieldError {
    QString pointer;
    QString detail;

    bool operator==(const FieldError&) const = default;
    static void fields(auto& self, auto&& field) {
        field("pointer", self.pointer);
        field("detail", self.detail);
    }
};
using FieldErrors = QList<FieldError>;

/// An expected failure, in the shape of an RFC 9457 problem document.
struct Problem {
    Code code = Code::Internal;
    QString detail;
    FieldErrors errors = {};

    static void fields(auto& self, auto&& field) {
        field("code", self.code);
        field("detail", self.detail);
        field("errors", self.errors);
    }
};

int httpStatus(Code code);
/// The same call may succeed in a moment.
bool isTransient(const Problem& problem);
QJsonObject problemDocument(const Problem& problem);
Problem invalid(FieldErrors errors);

/// A value, or the reason why there is none.
template <class T, class Error = Problem>
class [[nodiscard]] Result {
public:
    Result(T value) : m_content(std::in_place_index<0>, std::move(value)) {}
    Result(Error error) : m_content(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return m_content.index() == 0; }
    T& operator*() & { return std::get<0>(m_content); }
    T&& operator*() && { return std::get<0>(std::move(m_content)); }
    const T& operator*() const& { return std::get<0>(m_content); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    const Error& error() const { return std::get<1>(m_content); }

private:
    std::variant<T, Error> m_content;
};

} // namespace keyturn
