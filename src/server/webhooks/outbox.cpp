#include "server/webhooks/outbox.h"

#include "core/crypto/digest.h"
#include "core/json/wire_text.h"
#include "core/rules/access.h"
#include "server/http/outgoing.h"
#include "server/store/columns.h"
#include "server/store/entries.h"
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
        time && !store::bodyOfMessage(write.scope(), planIdOf(webhook))) {
        store::addMessage(write.scope(), {planIdOf(webhook), webhook.name, {}, 0, AlertKind::Digest, "{}"}, *time);
    }
}

/// Follows the log, so that it also tells of what the command line has done. A new webhook begins at its end.
void addAccountMails(Write& write, const Webhook& webhook) {
    constexpr int entriesAtATime = 500;
    const QString cursorId = store::planPrefix + "accounts " + webhook.name;
    const qint64 head = write.state().head.entry;
    qint64 last = store::bodyOfMessage(write.scope(), cursorId).value_or(QByteArray::number(head)).toLongLong();
    for (bool hasMore = true; hasMore;) {
        const QList<store::EntryRow> rows =
            store::listedAfter(write.scope(), last, Instant::min(), Instant::max(), entriesAtATime);
        for (const store::EntryRow& row : rows) {
            if (const auto mail =
                    mailAboutAccount(fromColumn<Entry>(row.body).value_or(Entry()).event, write, webhook)) {
                store::addMessage(write.scope(),
                                  {"msg_" + randomHex(12), webhook.name, {}, 0, AlertKind::Account, wire::text(*mail)},
                                  write.now);
            }
            last = row.number;
        }
        hasMore = rows.size() == entriesAtATime;
    }
    store::removeMessage(write.scope(), cursorId);
    store::addMessage(write.scope(), {cursorId, webhook.name, {}, 0, AlertKind::Account, QByteArray::number(head)},
                      Instant::max());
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
        m_couriers.emplace_back("Webhook " + webhook.name, [this, webhook, needsPlan = !webhook.digestAt.isEmpty(),
                                                            lastNotice = qint64{-1},
                                                            recent = RecentTopics()]() mutable {
            if (const qint64 notice = m_engine.read(webhook.tenant).state().lastNoticeEntry;
                webhook.format == WebhookFormat::Email && notice != lastNotice) {
                m_engine.run(webhook.tenant, [&](Write& write) { addAccountMails(write, webhook); });
                lastNotice = notice;
            }
            if (needsPlan) {
                m_engine.run(webhook.tenant, [&](Write& write) { addDigestPlan(write, webhook); });
                needsPlan = false;
            }
            return deliverOne(webhook, recent);
        });
    }
}

void Outbox::post(Write& write, const Request* before, const Request& after) const {
    const auto webhooks = m_webhooks.get();
    if (webhooks->isEmpty()) {
        return;
    }
    const Binding& binding = after.binding();
    const auto tool = write.state().policies.governingOrRefusing(binding.schemaRef, binding.schemaSha256);
    for (const Alert& alert : alertsOn(before, after, *tool, write.now)) {
        for (const Webhook& webhook : *webhooks) {
            const bool isWanted = webhook.tenant == write.tenant() && webhook.wants(alert, after);
            for (const QByteArray& body :
                 isWanted ? bodiesFor(webhook, alert, after, *tool, write.context()) : QByteArrayList()) {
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

Duration Outbox::deliverOne(const Webhook& webhook, RecentTopics& recent) {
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
    recent.removeIf([now = systemTime()](RecentTopics::iterator entry) { return entry.value() < now; });
    const QString topic = topicOf(webhook, *message);
    const bool isSent = !recent.contains(topic) && isWorthSending(webhook, *message);
    const Delivery delivery = isSent ? sendMessage(webhook, message->id, message->body) : Delivery();
    if (isSent && !delivery.failure && !topic.isEmpty()) {
        recent[topic] = systemTime() + quietPeriodOfTask;
    }
    const int attempts = message->attempts + 1;
    const bool isDone = !delivery.failure || delivery.isFinal ||
                        attempts >= (message->kind == AlertKind::Digest ? mostDigestAttempts : mostAttempts);
    if (delivery.failure) {
        qWarning("Webhook %s did not accept %s (%s, attempt %d)%s", qPrintable(webhook.name), qPrintable(message->id),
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
    const bool isOfRequest = !isOneOf(message.kind, AlertKind::Digest, AlertKind::Account);
    const auto stored = isOfRequest ? reader.request(message.requestId) : std::nullopt;
    if (!message.isGenuine ||
        (isOfRequest && (!stored || !isStillNews(message.kind, message.version, stored->request)))) {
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

QString Outbox::topicOf(const Webhook& webhook, const store::Message& message) {
    const auto stored = webhook.format == WebhookFormat::Standard
                            ? std::nullopt
                            : m_engine.read(webhook.tenant).request(message.requestId);
    if (!stored || !standsForItsTask(message.kind, stored->request)) {
        return {};
    }
    const Request& request = stored->request;
    return (QStringList{nameOf(message.kind), fromColumn<Mail>(message.body).value_or(Mail()).person,
                        request.status.tool, request.status.agent.value_or(QString()), request.binding().task.value(),
                        QString::number(request.approvals().size())} +
            request.status.reviewerRoles)
        .join('\n');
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
