#include "server/routes/metrics.h"

#include "core/json/canonical.h"
#include "server/store/gauges.h"

namespace keyturn::server {

void Metrics::count(const QString& route, int status, std::chrono::duration<double> taken) {
    const std::lock_guard lock(m_mutex);
    Tally& tally = m_answers[{route, status}];
    ++tally.calls;
    tally.seconds += taken.count();
}

QByteArray Metrics::text(Database& database, const ConnectorFailures& failures, Instant now) {
    QString text;
    const auto family = [&](const QString& name, const QString& type, const QString& help) {
        text += "# HELP " + name + ' ' + help + "\n# TYPE " + name + ' ' + type + '\n';
    };
    // Tenants and states have no character that a label would have to escape.
    const auto byTenant = [&](const QString& name, const QString& type, const QString& help,
                              const QList<store::Count>& counts) {
        family(name, type, help);
        for (const store::Count& count : counts) {
            const QString state = count.state.isEmpty() ? QString() : ",state=\"" + count.state + '"';
            text += name + "{tenant=\"" + count.tenant + '"' + state + "} " + QString::number(count.value) + '\n';
        }
    };
    const store::Gauges gauges = store::gauges(database, now - 1min);
    byTenant("keyturn_open_requests", "gauge", "Requests that have not closed.", gauges.openRequests);
    byTenant("keyturn_audit_entries_total", "counter", "Entries in the audit log.", gauges.entries);
    byTenant("keyturn_webhook_messages", "gauge", "Messages that wait to be delivered.", gauges.messages);
    family("keyturn_overdue_requests", "gauge", "Requests whose next step is over a minute late.");
    text += "keyturn_overdue_requests " + QString::number(gauges.overdue) + '\n';

    family("keyturn_connector_failures_total", "counter", "Calls to a connector that failed or were declined.");
    for (const auto& [source, count] : failures.counts()) {
        text += QString("keyturn_connector_failures_total{tenant=\"%1\",connector=%2,call=\"%3\"} %4\n")
                    .arg(source.tenant, QString::fromUtf8(canonicalJson(source.connector)), source.call,
                         QString::number(count));
    }

    family("keyturn_answer_seconds", "summary", "Time from arrival to answer. Each look of a held call counts.");
    const std::lock_guard lock(m_mutex);
    for (const auto& [key, tally] : m_answers) {
        const QString labels = "{route=\"" + key.first + "\",status=\"" + QString::number(key.second) + "\"} ";
        text += "keyturn_answer_seconds_count" + labels + QString::number(tally.calls) +
                "\nkeyturn_answer_seconds_sum" + labels + QString::number(tally.seconds, 'f', 6) + '\n';
    }
    return text.toUtf8();
}

} // namespace keyturn::server
