#include "server/routes/metrics.h"

namespace keyturn::server {

void Metrics::count(const QString& route, int status, std::chrono::duration<double> taken) {
    const std::lock_guard lock(m_mutex);
    Tally& tally = m_answers[{route, status}];
    ++tally.calls;
    tally.seconds += taken.count();
}

QByteArray Metrics::text(Database& database, Instant now) {
    QString text;
    const auto family = [&](const QString& name, const QString& type, const QString& help) {
        text += "# HELP " + name + ' ' + help + "\n# TYPE " + name + ' ' + type + '\n';
    };
    // Tenants and states have no character that a label would have to escape.
    const auto fromStore = [&](const QString& name, const QString& type, const QString& help, const QString& sql) {
        family(name, type, help);
        database.forEach(sql, {}, [&](const Row& row) {
            const QString state = row.size() > 2 ? ",state=\"" + row[1].toString() + '"' : QString();
            text += name + "{tenant=\"" + row[0].toString() + '"' + state + "} " + row.last().toString() + '\n';
        });
    };
    fromStore("keyturn_open_requests", "gauge", "Requests that have not closed.",
              "SELECT tenant, state, COUNT(*) FROM requests WHERE is_open = 1 GROUP BY tenant || state, tenant, state");
    fromStore("keyturn_audit_entries_total", "counter", "Entries in the audit log.", "SELECT tenant, entry FROM heads");
    fromStore("keyturn_webhook_messages", "gauge", "Messages that wait to be delivered.",
              "SELECT tenant, COUNT(*) FROM outbox GROUP BY tenant");
    family("keyturn_overdue_requests", "gauge", "Requests whose next step is over a minute late.");
    const auto overdue =
        database.query("SELECT COUNT(*) FROM requests WHERE due_at > 0 AND due_at < ?", {epochMs(now - 1min)});
    text += "keyturn_overdue_requests " + overdue[0][0].toString() + '\n';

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
