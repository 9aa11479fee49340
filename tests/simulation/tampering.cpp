#include "simulation/tampering.h"

#include "simulation/company.h"
#include "simulation/host.h"

namespace keyturn::simulation {

void Intruder::copyDatabase() {
    m_copy = allRows();
}

bool Intruder::tamper(Tampering tampering) {
    const QList<server::Row> before = liveRows();
    server::Transaction transaction(m_database, server::Transaction::Mode::Write);
    switch (tampering) {
    case Tampering::RollBack:
        for (const QString& table : m_copy.keys()) {
            m_database.execute("DELETE FROM " + table);
            putBack(table, m_copy[table]);
        }
        break;
    case Tampering::Edit:
        edit();
        break;
    case Tampering::Delete:
        remove();
        break;
    case Tampering::Replay:
        replay();
    }
    transaction.commit();
    return liveRows() != before;
}

Intruder::Tables Intruder::allRows() {
    Tables tables;
    for (const QString& table : tenantTables(m_database)) {
        tables[table] =
            m_database.query("SELECT * FROM " + table + (table == "requests" ? " ORDER BY filed_entry" : ""));
    }
    return tables;
}

QList<server::Row> Intruder::liveRows() {
    // The server does nothing more for an unknown outcome that is not due, so its version is left to people.
    QList<server::Row> rows =
        m_database.query("SELECT r.id, r.state, r.due_at, r.status, r.mac, IIF(r.state = 'unknown' AND r.due_at IS "
                         "NULL, NULL, v.binding) "
                         "FROM requests r LEFT JOIN versions v ON v.request_id = r.id AND v.number = r.version "
                         "WHERE r.is_open = 1 OR r.due_at IS NOT NULL ORDER BY r.id");
    for (const QString& table :
         QStringList{"heads", "accounts", "device_keys", "challenges", "freezes", "delegations", "policies"}) {
        rows += m_database.query("SELECT * FROM " + table + " ORDER BY mac");
    }
    return rows;
}

void Intruder::putBack(const QString& table, const QList<server::Row>& rows) {
    for (const server::Row& row : rows) {
        m_database.execute("INSERT OR REPLACE INTO " + table + " VALUES (" + server::placeholders(row.size()) + ')',
                           row);
    }
}

void Intruder::edit() {
    const QString id = someRequest("1 = 1");
    const QString approve =
        "UPDATE requests SET state = 'approved', is_open = 1, started = 0, due_at = 1, status = "
        "CAST(json_set(json_remove(CAST(status AS TEXT), '$.run', '$.cause'), '$.state', 'approved', "
        "'$.not_before', '2001-01-01T00:00:00Z', '$.next_attempt', '2001-01-01T00:00:00Z', "
        "'$.execute_by', '2100-01-01T00:00:00Z') AS BLOB) WHERE id = '" +
        id + '\'';
    const QString automatic = "UPDATE versions SET binding = CAST(json_set(CAST(binding AS TEXT), '$.tier', 'auto') AS "
                              "BLOB) WHERE request_id = '" +
                              id + '\'';
    m_database.execute(m_dice.pick<QString>(
        {approve, approve, automatic,
         "UPDATE accounts SET account = CAST(json_set(CAST(account AS TEXT), '$.roles', json((SELECT CAST(account AS "
         "TEXT) -> '$.roles' FROM accounts WHERE name = '" +
             leads.first() + "'))) AS BLOB) WHERE name = '" + outsider + '\'',
         "UPDATE accounts SET account = CAST(json_set(CAST(account AS TEXT), '$.revoked', json('false')) AS BLOB)",
         "UPDATE policies SET source = CAST(replace(source, 'review', 'auto') AS BLOB)",
         "UPDATE challenges SET expires_at = expires_at + 86400000",
         "UPDATE delegations SET body = CAST(json_set(CAST(body AS TEXT), '$.until', '2100-01-01T00:00:00Z') AS BLOB)",
         "UPDATE heads SET restored_at = 4000000000000"}));
}

void Intruder::remove() {
    const QString id = someRequest("is_open = 1");
    m_database.execute(m_dice.pick<QString>({"DELETE FROM requests WHERE id = '" + id + '\'',
                                             "DELETE FROM decisions WHERE request_id = '" + id + '\'',
                                             "DELETE FROM freezes", "DELETE FROM delegations", "DELETE FROM policies",
                                             "DELETE FROM accounts WHERE name = '" + clerks.first() + '\''}));
}

void Intruder::replay() {
    const QString table =
        m_dice.pick<QString>({"requests", "requests", "requests", "accounts", "delegations", "policies"});
    if (m_copy[table].isEmpty()) {
        return;
    }
    if (table != "requests") {
        putBack(table, m_copy[table]);
        return;
    }
    // With the decisions that it had then, so that the request is whole by itself.
    const server::Row request = m_dice.pick(m_copy[table]);
    QList<server::Row> decisions = m_copy["decisions"];
    decisions.removeIf([&](const server::Row& decision) { return decision[1] != request[1]; });
    m_database.execute("DELETE FROM decisions WHERE request_id = ?", {request[1]});
    putBack("decisions", decisions);
    putBack(table, {request});
}

QString Intruder::someRequest(const QString& condition) {
    const auto ids = m_database.query("SELECT id FROM requests WHERE " + condition + " ORDER BY filed_entry");
    return ids.isEmpty() ? QString() : m_dice.pick(ids)[0].toString();
}

} // namespace keyturn::simulation
