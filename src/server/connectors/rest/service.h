#pragma once

#include "server/http/outgoing.h"

#include <QDeadlineTimer>
#include <mutex>

namespace keyturn::server::rest {

/// OAuth 2's grant of client credentials.
struct OAuthClient {
    http::Peer tokenEndpoint;
    QString id;
    QString secret;
    QString scope;
    QString audience;
    /// Otherwise they go as basic authentication, which every provider should accept.
    bool sendsCredentialsInBody = false;
};

struct Access {
    http::Peer peer;
    /// They go with every call, and may hold a secret.
    QMap<QString, QString> headers = {};
    std::optional<OAuthClient> oauth = std::nullopt;
};

QString basicAuthorization(const QString& user, const QString& password);

/// A REST service, with its credentials. Calls block, and come from several threads at once.
class Service {
public:
    explicit Service(Access access) : m_access(std::move(access)) {}

    const QUrl& url() const { return m_access.peer.url; }
    bool renewsTokens() const { return m_access.oauth.has_value(); }
    /// If there is no token or no time left, nothing is sent, and the result says that it never connected.
    http::CallResult send(http::Outgoing call, QDeadlineTimer deadline);

private:
    http::CallResult sendOnce(http::Outgoing call, QDeadlineTimer deadline);
    Result<QString> token(const OAuthClient& client, QDeadlineTimer deadline);

    Access m_access;
    std::timed_mutex m_tokenMutex;
    QString m_token;
    Instant m_tokenExpiry;
    std::atomic<bool> m_isTokenRefused = false;
};

} // namespace keyturn::server::rest
