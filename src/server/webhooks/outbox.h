#pragma once

#include "server/store/writer.h"
#include "server/webhooks/webhook.h"

#include <QSemaphore>

namespace keyturn::server {

/// Messages are rows, written with the change that they tell of and removed once they are taken. So each arrives at
/// least once, and a repeat has the same id. Each webhook has a thread, so that a slow one holds up no other.
class Outbox {
public:
    explicit Outbox(QList<Webhook> webhooks) : m_webhooks(std::move(webhooks)) {}
    ~Outbox();
    Q_DISABLE_COPY_MOVE(Outbox)

    void post(Write& write, const Request* before, const Request& after, const Policies& policies) const;
    void start(const QString& databasePath, Writer& writer);

private:
    /// False if none was due.
    static bool deliverOne(const Scope& scope, Writer& writer, const Webhook& webhook);

    QList<Webhook> m_webhooks;
    QSemaphore m_stop;
    std::vector<std::unique_ptr<QThread>> m_couriers;
};

} // namespace keyturn::server
