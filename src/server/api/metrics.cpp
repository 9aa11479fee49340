#include "server/api/metrics.h"

#include "core/json/canonical.h"
#include "server/store/outbox.h"

namespace keyturn::server {
namespace {

/// Values by their labels.
using Series = QMap<QString, qint64>;

struct Gauges {
    Series openRequests;
    Series entries;
    Series alarms;
    Series messages;
    Series switchedOff;
    qint64 overdue = 0;
};

Gauges gaugesOf(Engine& engine, const Outbox& outbox) {
    Gauges gauges;
    for (const QString& tenant : engine.tenants()) {
        const SnapshotReader reader = engine.read(tenant);
        // Tenants and states have no character that a label would have to escape.
        const QString labels = "{tenant=\"" + tenant + "\"}";
        // An alert is set on this one, so it is there also when it is zero.
        gauges.openRequests[labels.chopped(1) + R"(,state="unknown"})"] = 0;
        for (const store::RowPtr& row : reader.live().all()) {
            if (isOpen(row->state)) {
                ++gauges.openRequests[labels.chopped(1) + ",state=\"" + nameOf(row->state) + "\"}"];
            }
            gauges.overdue += int{row->dueAt > store::dueForRevalidation && row->dueAt < reader.now - 1min};
        }
        gauges.entries[labels] = reader.state().head.entry;
        gauges.alarms[labels] = int{reader.state().head.alarm.has_value()};
        gauges.messages[labels] = store::countMessages(reader.scope());
        gauges.switchedOff[labels] = std::ranges::count(outbox.switchedOff(), tenant, &Webhook::tenant);
    }
    return gauges;
}

} // namespace

void Metrics::count(const QString& route, int status, std::chrono::duration<double> taken) {
    const std::lock_guard lock(m_mutex);
    Tally& tally = m_answers[{route, status}];
    ++tally.calls;
    tally.seconds += taken.count();
}

QByteArray Metrics::text(Engine& engine, const ConnectorFailures& failures, const Outbox& outbox) {
    QString text;
    const auto family = [&](const QString& name, const QString& type, const QString& help, const Series& series = {}) {
        text += "# HELP " + name + ' ' + help + "\n# TYPE " + name + ' ' + type + '\n';
        for (const auto& [labels, value] : series.asKeyValueRange()) {
            text += name + labels + ' ' + QString::number(value) + '\n';
        }
    };
    const Gauges gauges = gaugesOf(engine, outbox);
    family("keyturn_open_requests", "gauge", "Requests that have not closed.", gauges.openRequests);
    family("keyturn_audit_entries_total", "counter", "Entries in the audit log.", gauges.entries);
    family("keyturn_alarm", "gauge", "1 while the server does not trust the tenant's data.", gauges.alarms);
    family("keyturn_webhook_messages", "gauge", "Messages that wait to be delivered.", gauges.messages);
    family("keyturn_webhooks_switched_off", "gauge", "Webhooks that have answered 410.", gauges.switchedOff);
    family("keyturn_overdue_requests", "gauge", "Requests whose next step is over a minute late.",
           {{{}, gauges.overdue}});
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
