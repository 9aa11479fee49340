#include "server/webhooks/webhook.h"

#include "core/json/strict.h"
#include "core/request/link.h"
#include "core/request/outcome.h"
#include "core/text/visible.h"
#include "server/base/addresses.h"
#include "server/base/private_file.h"
#include "server/http/outgoing.h"
#include "server/webhooks/mail.h"

#include <QDir>
#include <QFileInfo>
#include <QMessageAuthenticationCode>
#include <QTimeZone>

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
        const QUrl url(webhook.url.trimmed(), QUrl::StrictMode);
        if (webhook.format == WebhookFormat::Email) {
            failIf(!url.isValid() || !isOneOf(url.scheme(), "smtp", "smtps") || url.host().isEmpty() ||
                       !url.userInfo().isEmpty(),
                   "url", "Expected smtp://HOST:PORT or smtps://HOST:PORT. The password goes in secret.");
            failIf(!isMailAddress(webhook.from), "from",
                   "Expected the sender's address alone, such as keyturn@example.com.");
            failIf(webhook.user.isEmpty() != webhook.secret.isEmpty(), "secret",
                   "Give both user and secret, or neither.");
        } else {
            failIf(!isSafeAddress(url), "url", "Expected HTTPS, or HTTP on loopback.");
        }
        failIf(!webhook.digestAt.isEmpty() && !QTime::fromString(webhook.digestAt, Qt::ISODate).isValid(), "digest_at",
               "Expected a time of day such as 08:00.");
        failIf(webhook.events.contains(AlertKind::Digest) && webhook.digestAt.isEmpty(), "digest_at",
               "Say when the digest is sent, such as 08:00.");
        failIf(!QTimeZone(webhook.timeZone.toUtf8()).isValid(), "time_zone", "Expected a zone such as Europe/Berlin.");
        failIf(webhook.format == WebhookFormat::Standard &&
                   (!webhook.secret.startsWith("whsec_") || keyOf(webhook.secret).size() < shortestKey),
               "secret", "Expected whsec_ and then at least 24 random bytes in Base64.");
        failIf(std::ranges::count(webhooks, webhook.name, &Webhook::name) > 1, "name", "Two webhooks have this name.");
    }
    return errors;
}

} // namespace

bool Webhook::wants(const Alert& alert, const Request& request) const {
    const bool isEmail = format == WebhookFormat::Email;
    // A mention is for one person, and no one wants an e-mail for each action that went well.
    const bool suits = alert.kind == AlertKind::Mention
                           ? isEmail
                           : !isEmail || alert.kind != AlertKind::Outcome || request.needsAttention();
    return (events.isEmpty() ? suits : events.contains(alert.kind)) && isFor(alert.roles);
}

bool Webhook::isFor(const QStringList& concerned) const {
    return roles.isEmpty() || std::ranges::find_first_of(roles, concerned) != roles.end();
}

std::optional<Instant> Webhook::nextDigestAfter(Instant now) const {
    const QTime time = QTime::fromString(digestAt, Qt::ISODate);
    const QTimeZone zone(timeZone.toUtf8());
    if (!time.isValid() || !zone.isValid()) {
        return std::nullopt;
    }
    const auto on = [&](QDate day) {
        // On the day that the clocks go forward, the time may not exist.
        const QDateTime moment(day, time, zone);
        return Instant(
            Duration((moment.isValid() ? moment : QDateTime(day, time.addSecs(3600), zone)).toMSecsSinceEpoch()));
    };
    const QDate today = QDateTime::fromMSecsSinceEpoch(epochMs(now), zone).date();
    return on(today) > now ? on(today) : on(today.addDays(1));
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
        if (!webhook.caPath.isEmpty()) {
            webhook.authorities = readFile(QFileInfo(path).dir().filePath(webhook.caPath));
        }
        for (const QString& role : std::as_const(webhook.roles)) {
            if (!policy.roles.contains(role) && role != "admin") {
                qWarning("%s: %s: roles: The policy has no role %s.", qPrintable(path), qPrintable(webhook.name),
                         qPrintable(role));
            }
        }
    }
    return *webhooks;
}

} // namespace keyturn::server
