#include "core/request/link.h"

#include <QRegularExpression>

namespace keyturn {

std::optional<RequestLink> RequestLink::parse(const QString& text) {
    static const QRegularExpression path(R"(\A(.*)/requests/([A-Za-z0-9_]{1,128})/?\z)");
    const QUrl url(text.trimmed(), QUrl::StrictMode);
    const auto parts = path.match(url.path());
    if (!url.isValid() || url.scheme() != "keyturn" || url.host().isEmpty() || !parts.hasMatch()) {
        return std::nullopt;
    }
    RequestLink link{url.adjusted(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment), parts.captured(2)};
    link.server.setScheme("https");
    link.server.setPath(parts.captured(1));
    return link;
}

QString RequestLink::toString() const {
    QUrl url = server.adjusted(QUrl::StripTrailingSlash);
    url.setScheme("keyturn");
    return url.toString(QUrl::FullyEncoded) + "/requests/" + requestId;
}

bool RequestLink::isOn(const QUrl& otherServer) const {
    constexpr int httpsPort = 443;
    return server.host() == otherServer.host() && server.port(httpsPort) == otherServer.port(httpsPort) &&
           server.path() == otherServer.path();
}

} // namespace keyturn
