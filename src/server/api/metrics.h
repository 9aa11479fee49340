#pragma once

#include "core/base/time.h"
#include "server/connectors/failures.h"
#include "server/store/database.h"
#include "server/webhooks/outbox.h"

#include <mutex>

namespace keyturn::server {

/// What this node has answered, and what the store holds, in Prometheus's text format.
class Metrics {
public:
    /// `route` is the method and the pattern, which are few.
    void count(const QString& route, int status, std::chrono::duration<double> taken);
    QByteArray text(Engine& engine, const ConnectorFailures& failures, const Outbox& outbox);

private:
    struct Tally {
        qint64 calls = 0;
        double seconds = 0;
    };

    std::mutex m_mutex;
    std::map<std::pair<QString, int>, Tally> m_answers;
};

} // namespace keyturn::server
