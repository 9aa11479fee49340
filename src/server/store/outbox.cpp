#include "server/store/outbox.h"

#include "server/store/columns.h"

namespace keyturn::server::store {
namespace {

const QString signedMessageColumns = "id, webhook, request_id, version, kind, body";
constexpr qsizetype signedMessageColumnCount = 6;

RowMac messageMac(const Scope& scope, const Row& values) {
    return scope.key.macOf(QLatin1String("outbox"), scope.tenant, values.first(signedMessageColumnCount));
}

} // namespace

void addMessage(const Scope& scope, const Message& message, Instant dueAt) {
    const Row values{message.id,      message.webhook,      message.requestId,
                     message.version, nameOf(message.kind), message.body};
    scope.db.execute("INSERT INTO outbox (" + signedMessageColumns +
                         ", mac, tenant, due_at, attempts) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 0)",
                     values + Row{messageMac(scope, values).column(), scope.tenant, epochMs(dueAt)});
}

std::optional<Message> nextMessage(const Scope& scope, const QString& webhook, Instant now) {
    const auto found =
        scope.db.first("SELECT " + signedMessageColumns +
                           ", attempts, mac FROM outbox WHERE tenant = ? AND webhook = ? AND due_at <= ? "
                           "ORDER BY due_at LIMIT 1",
                       {scope.tenant, webhook, epochMs(now)});
    if (!found) {
        return std::nullopt;
    }
    const Row& row = *found;
    return Message{row[0].toString(),
                   row[1].toString(),
                   row[2].toString(),
                   row[3].toInt(),
                   fromName<AlertKind>(row[4].toString()).value_or(AlertKind::Outcome),
                   row[5].toByteArray(),
                   row[6].toInt(),
                   messageMac(scope, row).isIn(row[7])};
}

bool takeMessage(const Scope& scope, const QString& id, Instant now, Instant until) {
    return scope.db
        .first("UPDATE outbox SET due_at = ? WHERE tenant = ? AND id = ? AND due_at <= ? RETURNING 1",
               {epochMs(until), scope.tenant, id, epochMs(now)})
        .has_value();
}

void postponeMessage(const Scope& scope, const QString& id, int attempts, Instant dueAt) {
    scope.db.execute("UPDATE outbox SET attempts = ?, due_at = ? WHERE tenant = ? AND id = ?",
                     {attempts, epochMs(dueAt), scope.tenant, id});
}

void removeMessage(const Scope& scope, const QString& id) {
    scope.db.execute("DELETE FROM outbox WHERE tenant = ? AND id = ?", {scope.tenant, id});
}

std::optional<QByteArray> bodyOfMessage(const Scope& scope, const QString& id) {
    const auto row = scope.db.first("SELECT body FROM outbox WHERE tenant = ? AND id = ?", {scope.tenant, id});
    return row ? std::optional(row->at(0).toByteArray()) : std::nullopt;
}

qint64 countMessages(const Scope& scope) {
    return scope.db
        .query("SELECT COUNT(*) FROM outbox WHERE tenant = ? AND id NOT LIKE ?", {scope.tenant, planPrefix + '%'})[0][0]
        .toLongLong();
}

void signMessages(const Scope& scope) {
    for (const Row& row :
         scope.db.query("SELECT " + signedMessageColumns + " FROM outbox WHERE tenant = ?", {scope.tenant})) {
        scope.db.execute("UPDATE outbox SET mac = ? WHERE tenant = ? AND id = ?",
                         {messageMac(scope, row).column(), scope.tenant, row[0]});
    }
}

} // namespace keyturn::server::store
