#include "server/connectors/rest/service.h"

#include "core/json/canonical.h"

namespace keyturn::server::rest {
namespace {

http::Outgoing tokenRequestOf(const OAuthClient& client, QDeadlineTimer deadline) {
    QList<std::pair<QString, QString>> form{
        {"grant_type", "client_credentials"}, {"scope", client.scope}, {"audience", client.audience}};
    QMap<QString, QString> headers{{"Content-Type", http::formType}, {"Accept", "application/json"}};
    if (client.sendsCredentialsInBody) {
        form += {{"client_id", client.id}, {"client_secret", client.secret}};
    } else {
        headers["Authorization"] =
            basicAuthorization(QUrl::toPercentEncoding(client.id), QUrl::toPercentEncoding(client.secret));
    }
    return {.timeout = std::max<Duration>(Duration(deadline.remainingTime()), 1ms),
            .rawBody = http::formOf(form),
            .headers = headers,
            .isRead = true};
}

} // namespace

QString basicAuthorization(const QString& user, const QString& password) {
    return "Basic " + QString::fromLatin1((user + ':' + password).toUtf8().toBase64());
}

http::CallResult Service::send(http::Outgoing call, QDeadlineTimer deadline) {
    call.answerOrigin = Origin::Service;
    call.headers.insert("Accept", "application/json");
    call.headers.insert(m_access.headers);
    const http::CallResult result = sendOnce(call, deadline);
    return renewsTokens() && result.status == 401 && call.method == nullptr ? sendOnce(call, deadline) : result;
}

http::CallResult Service::sendOnce(http::Outgoing call, QDeadlineTimer deadline) {
    if (m_access.oauth) {
        const auto bearer = token(*m_access.oauth, deadline);
        if (!bearer) {
            return {.neverConnected = true, .failure = bearer.error().detail};
        }
        call.headers["Authorization"] = "Bearer " + *bearer;
    }
    call.timeout = Duration(deadline.remainingTime());
    if (call.timeout <= Duration()) {
        return {.neverConnected = true, .failure = "The service answers too slowly."};
    }
    http::CallResult result = http::send(m_access.peer, call);
    if (result.status == 401) {
        m_isTokenRefused = true;
    }
    return result;
}

Result<QString> Service::token(const OAuthClient& client, QDeadlineTimer deadline) {
    const std::unique_lock lock(m_tokenMutex, Duration(deadline.remainingTime()));
    if (!lock || deadline.hasExpired()) {
        return Problem{Code::Unreachable, "No OAuth token came in time."};
    }
    if (m_isTokenRefused.exchange(false)) {
        m_tokenExpiry = {};
    }
    const Instant now = systemTime();
    if (now < m_tokenExpiry) {
        return m_token;
    }
    const http::CallResult answer = http::send(client.tokenEndpoint, tokenRequestOf(client, deadline));
    m_token = answer.json["access_token"].toString();
    if (!answer.isSuccess() || m_token.isEmpty()) {
        return Problem{Code::Unreachable, ("The OAuth provider gave no token. " + answer.cause() + ' ' +
                                           answer.json["error"].toString().left(100))
                                              .trimmed()};
    }
    // Some providers write the lifetime as text, and some leave it out.
    const int seconds = plainText(answer.json["expires_in"]).toInt();
    m_tokenExpiry = now + (seconds > 0 ? Duration(std::chrono::seconds(seconds)) * 9 / 10 : Duration(5min));
    return m_token;
}

} // namespace keyturn::server::rest
