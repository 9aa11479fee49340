#include "server/store/erasing.h"

#include "server/store/columns.h"
#include "server/store/search_filters.h"
#include "server/store/subjects.h"

namespace keyturn::server::store {

QStringList overSince(const Scope& scope, Held held, Instant filedBefore, int limit, int skipped) {
    QStringList ids;
    for (const Row& row : scope.db.query(
             "SELECT id FROM requests WHERE tenant = ? AND has_text IN (1, ?) AND filed_at < ? AND is_open = 0 "
             "AND needs_attention = 0 AND (due_at IS NULL OR reserved = 1) ORDER BY has_text, filed_at "
             "LIMIT ? OFFSET ?",
             {scope.tenant, int{held == Held::FreeText}, epochMs(filedBefore), limit, skipped})) {
        ids << row[0].toString();
    }
    return ids;
}

void eraseCards(const Scope& scope, const QString& id) {
    scope.db.execute("UPDATE requests SET has_text = 0 WHERE tenant = ? AND id = ?", {scope.tenant, id});
    scope.db.execute("UPDATE versions SET card = ?, lookups = NULL, facts = NULL WHERE tenant = ? AND request_id = ?",
                     {toColumn(QJsonObject()), scope.tenant, id});
}

void eraseRequest(const Scope& scope, const RequestRow& row) {
    scope.db.execute("DELETE FROM summaries WHERE tenant = ? AND filed_entry = ?", {scope.tenant, row.filedEntry});
    removeFilterAt(scope, row.filedEntry);
    removeSubjects(scope, row.id);
    for (const QString& table : QStringList{"decisions", "versions", "outbox"}) {
        scope.db.execute("DELETE FROM " + table + " WHERE tenant = ? AND request_id = ?", {scope.tenant, row.id});
    }
    scope.db.execute("DELETE FROM requests WHERE tenant = ? AND id = ?", {scope.tenant, row.id});
}

} // namespace keyturn::server::store
