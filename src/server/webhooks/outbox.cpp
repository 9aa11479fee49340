#include "server/webhooks/outbox.h"

#include "core/crypto/digest.h"
#include "core/json/wire_text.h"
#include "server/http/outgoing.h"
#include "server/store/outbox.h"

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

void Outbox::start(const QList<Webhook>& webhooks) {
    stop();
    m_webhooks.set(webhooks);
    {
        const std::lock_guard lock(m_mutex);
        m_switchedOff.clear();
    }
    for (const Webhook& webhook : webhooks) {
        m_couriers.emplace_back("Webhook " + webhook.name, [this, webhook] { return deliverOne(webhook); });
    }
}

void Outbox::post(Write& write, const Request* before, const Request& after) const {
    const auto webhooks = m_webhooks.get();
    if (webhooks->isEmpty()) {
        return;
    }
    const Binding& binding = after.binding();
    const Tool tool = write.state().policies.governing(binding.schemaRef, binding.schemaSha256).value_or(Tool());
    for (const Alert& alert : alertsOn(before, after, tool, write.now)) {
        for (const Webhook& webhook : *webhooks) {
            if (webhook.tenant == write.tenant() && webhook.wants(alert)) {
                store::addMessage(write.scope(),
                                  {"msg_" + randomHex(12), webhook.name, after.id, after.current.number(), alert.kind,
                                   wire::text(messageFor(webhook.format, alert, after, webhook.server))},
                                  alert.dueAt);
            }
        }
    }
}

QList<Webhook> Outbox::switchedOff() const {
    const std::lock_guard lock(m_mutex);
    return m_switchedOff;
}

Duration Outbox::deliverOne(const Webhook& webhook) {
    constexpr Duration idlePause = 250ms;
    const auto message = store::nextMessage(m_engine.read(webhook.tenant).scope(), webhook.name, systemTime());
    if (!message) {
        return idlePause;
    }
    // For longer than a send takes, so that another node leaves it alone.
    const auto take = [&](Write& write) {
        return store::takeMessage(write.scope(), message->id, write.now, write.now + 30s);
    };
    if (m_engine.database()->isPostgres() && !m_engine.run(webhook.tenant, take)) {
        return {};
    }
    m_engine.sync(webhook.tenant);
    const auto stored = m_engine.read(webhook.tenant).request(message->requestId);
    const bool isSent = message->isGenuine && stored && isStillNews(message->kind, message->version, stored->request);
    const http::CallResult answer = isSent ? sendMessage(webhook, message->id, message->body) : http::CallResult();
    const int attempts = message->attempts + 1;
    const bool isDone = !isSent || answer.isSuccess() || attempts >= mostAttempts;
    if (isSent && !answer.isSuccess()) {
        qWarning("Webhook %s did not take %s (HTTP status %d, attempt %d)%s", qPrintable(webhook.name),
                 qPrintable(message->id), answer.status, attempts, isDone ? "; giving up" : "");
    }
    m_engine.run(webhook.tenant, [&](Write& write) {
        if (isDone) {
            store::removeMessage(write.scope(), message->id);
        } else {
            store::postponeMessage(write.scope(), message->id, attempts,
                                   write.now + std::max(pauseAfter(attempts), answer.retryAfter));
        }
    });
    if (answer.status == 410) {
        switchOff(webhook);
        return Repeater::never;
    }
    // Slack takes one message a second. An endpoint that asks for a pause gets none of its other messages either.
    const bool isPaced = answer.status == 429 || (isSent && webhook.format == WebhookFormat::Slack);
    return std::max<Duration>(isPaced ? 1s : 0s, answer.isSuccess() ? Duration() : answer.retryAfter);
}

void Outbox::switchOff(const Webhook& webhook) {
    qCritical(
        "Webhook %s answered 410 Gone, and is switched off. Its messages wait. Correct or remove it, and send the "
        "server SIGHUP.",
        qPrintable(webhook.name));
    const std::lock_guard lock(m_mutex);
    m_switchedOff << webhook;
}

} // namespace keyturn::server
