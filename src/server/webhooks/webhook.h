#pragma once

#include "core/rules/alerting.h"

#include <QUrl>

namespace keyturn::server {

enum class WebhookFormat { Standard, Slack };
constexpr auto namesOf(WebhookFormat) {
    return std::array{"standard", "slack"};
}

struct Webhook {
    QString name;
    QString url;
    WebhookFormat format = WebhookFormat::Standard;
    QString secret;
    /// With none of either, all.
    QList<AlertKind> events;
    QStringList roles;
    /// Whose it is, and the address in its links. Neither is in the file.
    QString tenant;
    QUrl server;

    bool wants(const Alert& alert) const;
    /// The `webhook-signature` of Standard Webhooks.
    QString signature(const QString& id, qint64 seconds, const QByteArray& body) const;

    static void fields(auto& self, auto&& field) {
        field("name", self.name);
        field("url", self.url);
        field("format", self.format);
        field("secret", self.secret);
        field("events", self.events);
        field("roles", self.roles);
    }
};

/// Throws, with the file's name and each fault. A message never holds an address or a secret.
QList<Webhook> readWebhooks(const QString& path, const Policy& policy, const QString& tenant, const QUrl& server);

/// What is sent. It links to the card and holds nothing with which to decide.
QJsonObject messageFor(WebhookFormat format, const Alert& alert, const Request& request, const QUrl& server);

} // namespace keyturn::server
