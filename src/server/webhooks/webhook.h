#pragma once

#include "core/rules/alerting.h"

#include <QUrl>

namespace keyturn::server {

enum class WebhookFormat { Standard, Slack, Teams, Email };
constexpr auto namesOf(WebhookFormat) {
    return std::array{"standard", "slack", "teams", "email"};
}

struct Webhook {
    QString name;
    QString url;
    WebhookFormat format = WebhookFormat::Standard;
    QString secret;
    /// With none, all that suit the format.
    QList<AlertKind> events;
    /// With none, all.
    QStringList roles;
    /// For e-mail: the sender's address, the name for the mail server, and a file with the CA that signed its
    /// certificate.
    QString from;
    QString user;
    QString caPath;
    /// With a time of day, a digest is sent then, in this zone.
    QString digestAt;
    QString timeZone = "UTC";
    /// Whose it is, and the address in its links. Neither is in the file, nor is the CA itself.
    QString tenant;
    QUrl server;
    QByteArray authorities;

    bool wants(const Alert& alert, const Request& request) const;
    bool isFor(const QStringList& concerned) const;
    std::optional<Instant> nextDigestAfter(Instant now) const;
    /// The `webhook-signature` of Standard Webhooks.
    QString signature(const QString& id, qint64 seconds, const QByteArray& body) const;

    static void fields(auto& self, auto&& field) {
        field("name", self.name);
        field("url", self.url);
        field("format", self.format);
        field("secret", self.secret);
        field("events", self.events);
        field("roles", self.roles);
        field("from", self.from);
        field("user", self.user);
        field("ca", self.caPath);
        field("digest_at", self.digestAt);
        field("time_zone", self.timeZone);
    }
};

/// Throws, with the file's name and each fault. A message never holds an address or a secret.
QList<Webhook> readWebhooks(const QString& path, const Policy& policy, const QString& tenant, const QUrl& server);

} // namespace keyturn::server
