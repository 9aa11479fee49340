#pragma once

#include "server/base/repeater.h"
#include "server/engine/engine.h"
#include "server/store/outbox.h"
#include "server/webhooks/webhook.h"

#include <list>

namespace keyturn::server {

/// Messages are rows, written with the change that they tell of and removed once they are taken. So each arrives at
/// least once, and a repeat has the same id. Each webhook has a thread, so that a slow one holds up no other.
class Outbox {
public:
    explicit Outbox(Engine& engine) : m_engine(engine) {}

    /// In place of those before. One that was switched off is tried again.
    void start(const QList<Webhook>& webhooks);
    void stop() { m_couriers.clear(); }

    void post(Write& write, const Request* before, const Request& after) const;
    /// Those that have answered that they are gone.
    QList<Webhook> switchedOff() const;

private:
    /// Until when each topic gets no further message.
    using RecentTopics = QHash<QString, Instant>;

    /// Gives the pause until the next one.
    Duration deliverOne(const Webhook& webhook, RecentTopics& recent);

    /// Puts today's digest in the place of its plan.
    void writeDigest(const Webhook& webhook, const QString& planId);
    bool isWorthSending(const Webhook& webhook, const store::Message& message);
    /// What messages about several requests of one task have in common. Empty for a message that stands alone.
    QString topicOf(const Webhook& webhook, const store::Message& message);
    void switchOff(const Webhook& webhook);

    Engine& m_engine;
    SharedValue<QList<Webhook>> m_webhooks;
    mutable std::mutex m_mutex;
    QList<Webhook> m_switchedOff;
    std::list<Repeater> m_couriers;
};

} // namespace keyturn::server
