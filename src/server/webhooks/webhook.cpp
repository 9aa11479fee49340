#include "server/webhooks/webhook.h"

#include "core/json/strict.h"
#include "core/request/link.h"
#include "core/request/outcome.h"
#include "core/text/visible.h"
#include "server/base/addresses.h"
#include "server/base/private_file.h"
#include "server/http/outgoing.h"

#include <QMessageAuthenticationCode>

namespace keyturn::server {
namespace {

QByteArray keyOf(const QString& secret) {
    return *QByteArray::fromBase64Encoding(secret.section('_', 1).toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
}

FieldErrors faultsOf(const QList<Webhook>& webhooks) {
    constexpr qsizetype shortestKey = 24;
    FieldErrors errors;
    for (qsizetype index = 0; index < webhooks.size(); ++index) {
        const Webhook& webhook = webhooks[index];
        const auto failIf = [&](bool isWrong, const char* key, const QString& detail) {
            if (isWrong) {
                errors.push_back({QString("/%1/%2").arg(index).arg(key), detail});
            }
        };
        failIf(!isSafeAddress(QUrl(webhook.url.trimmed(), QUrl::StrictMode)), "url",
               "Expected HTTPS, or HTTP on loopback.");
        failIf(webhook.format == WebhookFormat::Standard &&
                   (!webhook.secret.startsWith("whsec_") || keyOf(webhook.secret).size() < shortestKey),
               "secret", "Expected whsec_ and then at least 24 random bytes in Base64.");
        failIf(std::ranges::count(webhooks, webhook.name, &Webhook::name) > 1, "name", "Two webhooks have this name.");
    }
    return errors;
}

QJsonObject slackMessage(const Alert& alert, const Request& request, const QString& link) {
    // In the order of AlertKind.
    const std::array headings{QString("Needs a decision"), QString("Needs a second approver"),
                              QString("Close to expiry"), "Outcome: " + nameOf(request.state())};
    const QString& heading = headings.at(static_cast<std::size_t>(alert.kind));
    const auto escaped = [](QString text) {
        return text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    };
    const auto section = [](const QJsonObject& text) { return QJsonObject{{"type", "section"}, {"text", text}}; };
    // Only plain_text holds what an agent wrote, so that it can neither mention anyone nor pose as a link.
    const QString action = visible(describeAction(request.current.content())).left(500);
    const QString audience = alert.kind == AlertKind::Outcome ? QString() : "\nFor: " + alert.roles.join(", ");
    return {
        {"text", "Keyturn: " + heading},
        {"unfurl_links", false},
        {"blocks",
         QJsonArray{section({{"type", "mrkdwn"}, {"text", '*' + heading + "*  <" + escaped(link) + "|Open the card>"}}),
                    section({{"type", "plain_text"}, {"emoji", false}, {"text", escaped(action + audience)}})}}};
}

} // namespace

bool Webhook::wants(const Alert& alert) const {
    return (events.isEmpty() || events.contains(alert.kind)) &&
           (roles.isEmpty() || std::ranges::find_first_of(roles, alert.roles) != roles.end());
}

QString Webhook::signature(const QString& id, qint64 seconds, const QByteArray& body) const {
    const QByteArray content = id.toUtf8() + '.' + QByteArray::number(seconds) + '.' + body;
    return "v1," + QMessageAuthenticationCode::hash(content, keyOf(secret), QCryptographicHash::Sha256).toBase64();
}

QList<Webhook> readWebhooks(const QString& path, const Policy& policy, const QString& tenant, const QUrl& server) {
    const auto json = parseJson(readFile(path));
    auto webhooks = json ? readBody<QList<Webhook>>("webhooks", *json) : json.error();
    QStringList lines;
    for (const FieldError& error : webhooks ? faultsOf(*webhooks) : webhooks.error().errors) {
        lines << path + ": " + error.pointer + ": " + error.detail;
    }
    if (!webhooks || !lines.isEmpty()) {
        throw std::runtime_error(
            (lines.isEmpty() ? path + ": " + webhooks.error().detail : lines.join('\n')).toStdString());
    }
    for (Webhook& webhook : *webhooks) {
        webhook.tenant = tenant;
        webhook.server = server;
        for (const QString& role : std::as_const(webhook.roles)) {
            if (!policy.roles.contains(role) && role != "admin") {
                qWarning("%s: %s: roles: The policy has no role %s.", qPrintable(path), qPrintable(webhook.name),
                         qPrintable(role));
            }
        }
    }
    return *webhooks;
}

QJsonObject messageFor(WebhookFormat format, const Alert& alert, const Request& request, const QUrl& server) {
    const QString link = RequestLink{server, request.id}.toString();
    if (format == WebhookFormat::Slack) {
        return slackMessage(alert, request, link);
    }
    const Binding& binding = request.binding();
    return {{"type", nameOf(alert.kind)},
            {"timestamp", formatInstant(alert.dueAt)},
            {"data", QJsonObject{{"request_id", request.id},
                                 {"link", link},
                                 {"state", nameOf(request.state())},
                                 {"cause", wire::encode(request.status.cause)},
                                 {"version", binding.version},
                                 {"tool", request.status.tool},
                                 {"title", request.card().title},
                                 {"tier", nameOf(binding.tier)},
                                 {"impact", wire::encode(binding.impact)},
                                 {"expires_at", formatInstant(binding.expiresAt)},
                                 {"roles", wire::encode(alert.roles)}}}};
}

} // namespace keyturn::server
