#include "server/store/erasing.h"

#include "core/request/search.h"
#include "core/rules/facts.h"
#include "server/store/columns.h"
#include "server/store/summaries.h"

namespace keyturn::server::store {

QStringList overSince(const Scope& scope, Held held, Instant filedBefore, int limit) {
    QStringList ids;
    for (const Row& row :
         scope.db.query("SELECT id FROM requests WHERE tenant = ? AND has_text IN (1, ?) AND filed_at < ? "
                        "AND is_open = 0 AND needs_attention = 0 AND due_at IS NULL LIMIT ?",
                        {scope.tenant, int{held == Held::FreeText}, epochMs(filedBefore), limit})) {
        ids << row[0].toString();
    }
    return ids;
}

void eraseFreeText(const Scope& scope, const Request& bare, qint64 entry) {
    const QVariantList key{scope.tenant, bare.id};
    auto comparison = fromColumn<ComparisonData>(
        scope.db.query("SELECT outline FROM requests WHERE tenant = ? AND id = ?", key).at(0).at(0));
    comparison.lastNote.reset();
    scope.db.execute(
        "UPDATE requests SET has_text = 0, last_entry = ?, outline = ?, status = ? WHERE tenant = ? AND id = ?",
        QVariantList{entry, toColumn(comparison), toColumn(bare.status)} + key);
    scope.db.execute("UPDATE versions SET card = ?, lookups = NULL, facts = NULL WHERE tenant = ? AND request_id = ?",
                     QVariantList{toColumn(QJsonObject())} + key);
    saveSearchTexts(scope, bare);
    scope.db.execute("DELETE FROM decisions WHERE tenant = ? AND request_id = ?", key);
    for (qsizetype position = 0; position < bare.decisions.size(); ++position) {
        addDecision(scope, bare.id, position, bare.decisions[position]);
    }
}

void eraseRequest(const Scope& scope, const Request& request) {
    const QVariantList key{scope.tenant, request.id};
    scope.db.execute("DELETE FROM summaries WHERE tenant = ? AND filed_entry = "
                     "(SELECT filed_entry FROM requests WHERE tenant = ? AND id = ?)",
                     QVariantList{scope.tenant} + key);
    for (const QString& table : QStringList{"subjects", "decisions", "versions", "outbox"}) {
        scope.db.execute("DELETE FROM " + table + " WHERE tenant = ? AND request_id = ?", key);
    }
    scope.db.execute("DELETE FROM requests WHERE tenant = ? AND id = ?", key);
}

} // namespace keyturn::server::store
