#pragma once

#include <QUrl>
#include <optional>

namespace keyturn {

/// `keyturn://host[:port][/prefix]/requests/ID`. It names a card, and can say nothing else.
struct RequestLink {
    QUrl server;
    QString requestId;

    static std::optional<RequestLink> parse(const QString& text);
    QString toString() const;
    /// The address of the server's page that leads on to it.
    QString webAddress() const {
        return server.adjusted(QUrl::StripTrailingSlash).toString(QUrl::FullyEncoded) + "/open/" + requestId;
    }
    bool isOn(const QUrl& otherServer) const;
};

} // namespace keyturn
