#include "server/webhooks/outbox.h"

#include "core/crypto/digest.h"
#include "core/json/wire_text.h"
#include "core/rules/access.h"
#include "server/http/outgoing.h"
#include "server/store/columns.h"
#include "server/store/outbox.h"
#include "server/webhooks/digests.h"
#include "server/webhooks/messages.h"

namespace keyturn::server {
namespace {

/// After 2 s, 6 s, 18 s and so on, and then every six hours: about three days in all.
constexpr int mostAttempts = 21;
/// About eleven hours. The next digest then takes its place.
constexpr int mostDigestAttempts = 11;

Duration pauseAfter(int attempts) {
    return std::min<Duration>(2s * std::llround(std::pow(3, attempts - 1)), 6h);
}

struct Delivery {
    /// None if it was taken.
    std::optional<QString> failure;
    /// Another try would not help.
    bool isFinal = false;
    int httpStatus = 0;
    Duration retryAfter{};
};

Delivery sendMessage(const Webhook& webhook, const QString& id, const QByteArray& body) {
    if (webhook.format == WebhookFormat::Email) {
        const auto failure =
            sendMail({QUrl(webhook.url.trimmed()), webhook.from, webhook.user, webhook.secret, webhook.authorities},
                     fromColumn<Mail>(body).value_or(Mail()), id);
        return failure ? Delivery{failure->cause, failure->isFinal} : Delivery();
    }
    http::Outgoing call{.timeout = 15s, .rawBody = body};
    if (webhook.format == WebhookFormat::Standard) {
        const qint64 seconds = epochSeconds(systemTime());
        call.headers = {{"webhook-id", id},
                        {"webhook-timestamp", QString::number(seconds)},
                        {"webhook-signature", webhook.signature(id, seconds, body)}};
    }
    const http::CallResult answer = http::send({webhook.url.trimmed(), {}, webhook.authorities}, call);
    if (answer.isSuccess()) {
        return {};
    }
    return {answer.status != 0 ? QString("HTTP status %1").arg(answer.status) : answer.failure, false, answer.status,
            answer.retryAfter};
}

/// It changes with the time of the digest, so that the plan of an earlier time is dropped.
QString planIdOf(const Webhook& webhook) {
    return store::planPrefix + QStringList{webhook.name, webhook.digestAt, webhook.timeZone}.join(' ');
}

void addDigestPlan(Write& write, const Webhook& webhook) {
    if (const auto time = webhook.nextDigestAfter(write.now);
        time && !store::hasMessage(write.scope(), planIdOf(webhook))) {
        store::addMessage(write.scope(), {planIdOf(webhook), webhook.name, {}, 0, AlertKind::Digest, "{}"}, *time);
    }
}

QByteArrayList bodiesFor(const Webhook& webhook, const Alert& alert, const Request& request, const Tool& tool,
                         const RuleContext& context) {
    if (webhook.format != WebhookFormat::Email) {
        return {wire::text(messageFor(webhook, alert, request))};
    }
    QByteArrayList bodies;
    for (const QString& name : recipientsOf(alert, request, tool, context)) {
        if (const auto mail = mailFor(context.facts.account(name).value_or(Account()), webhook, alert, request)) {
            bodies << wire::text(*mail);
        }
    }
    return bodies;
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
        m_couriers.emplace_back(
            "Webhook " + webhook.name, [this, webhook, needsPlan = !webhook.digestAt.isEmpty()]() mutable {
                if (needsPlan) {
                    m_engine.run(webhook.tenant, [&](Write& write) { addDigestPlan(write, webhook); });
                    needsPlan = false;
                }
                return deliverOne(webhook);
            });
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
            const bool isWanted = webhook.tenant == write.tenant() && webhook.wants(alert, after);
            for (const QByteArray& body :
                 isWanted ? bodiesFor(webhook, alert, after, tool, write.context()) : QByteArrayList()) {
                store::addMessage(
                    write.scope(),
                    {"msg_" + randomHex(12), webhook.name, after.id, after.current.number(), alert.kind, body},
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
    if (message->id.startsWith(store::planPrefix)) {
        writeDigest(webhook, message->id);
        return {};
    }
    const bool isSent = isWorthSending(webhook, *message);
    const Delivery delivery = isSent ? sendMessage(webhook, message->id, message->body) : Delivery();
    const int attempts = message->attempts + 1;
    const bool isDone = !delivery.failure || delivery.isFinal ||
                        attempts >= (message->kind == AlertKind::Digest ? mostDigestAttempts : mostAttempts);
    if (delivery.failure) {
        qWarning("Webhook %s did not take %s (%s, attempt %d)%s", qPrintable(webhook.name), qPrintable(message->id),
                 qUtf8Printable(*delivery.failure), attempts, isDone ? "; giving up" : "");
    }
    m_engine.run(webhook.tenant, [&](Write& write) {
        if (isDone) {
            store::removeMessage(write.scope(), message->id);
        } else {
            store::postponeMessage(write.scope(), message->id, attempts,
                                   write.now + std::max(pauseAfter(attempts), delivery.retryAfter));
        }
    });
    if (delivery.httpStatus == 410) {
        switchOff(webhook);
        return Repeater::never;
    }
    // Slack takes one message a second, and Teams little more. An endpoint that asks for a pause gets none of its other
    // messages either.
    const bool isPaced =
        delivery.httpStatus == 429 || (isSent && isOneOf(webhook.format, WebhookFormat::Slack, WebhookFormat::Teams));
    return std::max<Duration>(isPaced ? 1s : 0s, delivery.retryAfter);
}

void Outbox::writeDigest(const Webhook& webhook, const QString& planId) {
    const QByteArrayList bodies =
        planId == planIdOf(webhook) ? digestsFor(webhook, m_engine.read(webhook.tenant)) : QByteArrayList();
    m_engine.run(webhook.tenant, [&](Write& write) {
        store::removeMessage(write.scope(), planId);
        addDigestPlan(write, webhook);
        for (const QByteArray& body : bodies) {
            store::addMessage(write.scope(), {"msg_" + randomHex(12), webhook.name, {}, 0, AlertKind::Digest, body},
                              write.now);
        }
    });
}

// A message may have waited for days, and its recipient may have lost their role or their address since.
bool Outbox::isWorthSending(const Webhook& webhook, const store::Message& message) {
    const SnapshotReader reader = m_engine.read(webhook.tenant);
    const bool isDigest = message.kind == AlertKind::Digest;
    const auto stored = isDigest ? std::nullopt : reader.request(message.requestId);
    if (!message.isGenuine ||
        (!isDigest && (!stored || !isStillNews(message.kind, message.version, stored->request)))) {
        return false;
    }
    const Mail mail = fromColumn<Mail>(message.body).value_or(Mail());
    if (webhook.format != WebhookFormat::Email) {
        return mail.person.isEmpty();
    }
    const auto person = reader.account(mail.person);
    return person && person->isActive(reader.now) && person->email == mail.to &&
           (!stored || maySee(*person, stored->request.status));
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
