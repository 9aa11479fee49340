#include "server/webhooks/outbox.h"

#include "core/crypto/digest.h"
#include "server/http/outgoing.h"
#include "server/store/columns.h"
#include "server/store/requests.h"

namespace keyturn::server {
namespace {

/// After 2 s, 6 s, 18 s and so on, and then every six hours: about three days in all.
constexpr int mostAttempts = 21;

Duration pauseAfter(int attempts) {
    return std::min<Duration>(2s * std::llround(std::pow(3, attempts - 1)), 6h);
}

http::CallResult sendMessage(const Webhook& webhook, const QString& id, const QByteArray& body) {
    http::Outgoing call{.timeout = 15s, .rawBody = body};
    if (webhook.format == WebhookFormat::Standard) {
        const qint64 seconds = epochSeconds(systemTime());
        call.headers = {{"webhook-id", id},
                        {"webhook-timestamp", QString::number(seconds)},
                        {"webhook-signature", webhook.signature(id, seconds, body)}};
    }
    return http::send({webhook.url.trimmed(), {}}, call);
}

} // namespace

Outbox::~Outbox() {
    m_stop.release(static_cast<int>(m_couriers.size()));
    for (const auto& courier : m_couriers) {
        courier->wait();
    }
}

void Outbox::post(Write& write, const Request* before, const Request& after, const Policies& policies) const {
    if (m_webhooks.isEmpty()) {
        return;
    }
    const Tool tool = policies.governing(after.binding().schemaRef, after.binding().schemaSha256).value_or(Tool());
    for (const Alert& alert : alertsOn(before, after, tool, write.now)) {
        for (const Webhook& webhook : m_webhooks) {
            if (webhook.tenant == write.scope.tenant && webhook.wants(alert)) {
                write.scope.db.execute(
                    "INSERT INTO outbox (tenant, id, webhook, request_id, version, kind, due_at, attempts, body) "
                    "VALUES (?, ?, ?, ?, ?, ?, ?, 0, ?)",
                    {write.scope.tenant, "msg_" + randomHex(12), webhook.name, after.id, after.current.number(),
                     nameOf(alert.kind), epochMs(alert.dueAt),
                     toColumn(messageFor(webhook.format, alert, after, webhook.server))});
            }
        }
    }
}

void Outbox::start(const QString& databasePath, Writer& writer) {
    for (const Webhook& webhook : std::as_const(m_webhooks)) {
        m_couriers
            .emplace_back(QThread::create([this, databasePath, &writer, webhook] {
                constexpr int pollMs = 250;
                Database database(databasePath);
                for (bool isBusy = false; !m_stop.tryAcquire(1, isBusy ? 0 : pollMs);) {
                    try {
                        isBusy = deliverOne({database, webhook.tenant}, writer, webhook);
                    } catch (const StoreError& error) {
                        isBusy = false;
                        qWarning("Webhook %s: %s", qPrintable(webhook.name), error.what());
                    }
                }
            }))
            ->start();
    }
}

bool Outbox::deliverOne(const Scope& scope, Writer& writer, const Webhook& webhook) {
    const auto row = scope.db.first("SELECT id, request_id, version, kind, attempts, body FROM outbox "
                                    "WHERE tenant = ? AND webhook = ? AND due_at <= ? ORDER BY due_at LIMIT 1",
                                    {scope.tenant, webhook.name, epochMs(systemTime())});
    if (!row) {
        return false;
    }
    const QString id = row->at(0).toString();
    const int attempts = row->at(4).toInt() + 1;
    // For longer than a send takes, so that another node leaves it alone.
    const bool isOurs = !scope.db.isPostgres() || writer.run(scope.tenant, [&](Write& write) {
        return write.scope.db
            .first("UPDATE outbox SET due_at = ? WHERE tenant = ? AND id = ? AND due_at <= ? RETURNING 1",
                   {epochMs(write.now + 30s), scope.tenant, id, epochMs(write.now)})
            .has_value();
    });
    if (!isOurs) {
        return true;
    }
    const auto stored = store::request(scope, row->at(1).toString());
    const AlertKind kind = fromName<AlertKind>(row->at(3).toString()).value_or(AlertKind::Outcome);
    bool isDone = true;
    if (stored && isStillNews(kind, row->at(2).toInt(), stored->request)) {
        const http::CallResult answer = sendMessage(webhook, id, row->at(5).toByteArray());
        isDone = answer.isSuccess() || answer.status == 410 || attempts >= mostAttempts;
        if (!answer.isSuccess()) {
            // Without Qt's own words, which quote the address: Slack's is a secret.
            qWarning("Webhook %s did not take %s (HTTP status %d, attempt %d)%s", qPrintable(webhook.name),
                     qPrintable(id), answer.status, attempts, isDone ? "; giving up" : "");
        }
    }
    writer.run(scope.tenant, [&](Write& write) {
        isDone ? write.scope.db.execute("DELETE FROM outbox WHERE tenant = ? AND id = ?", {scope.tenant, id})
               : write.scope.db.execute("UPDATE outbox SET attempts = ?, due_at = ? WHERE tenant = ? AND id = ?",
                                        {attempts, epochMs(write.now + pauseAfter(attempts)), scope.tenant, id});
    });
    return true;
}

} // namespace keyturn::server
