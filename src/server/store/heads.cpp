#include "server/store/heads.h"

#include "server/store/columns.h"

namespace keyturn::server::store {
namespace {

const QString selectHead =
    "SELECT entry, revision, directory_revision, indexed_entry, restored_at, alarm, mac FROM heads WHERE tenant = ?";

Head headIn(const std::optional<Row>& found) {
    const Row row = found.value_or(Row(7));
    return {row[0].toLongLong(), row[1].toLongLong(),       row[2].toLongLong(),
            row[3].toLongLong(), optionalInstantIn(row[4]), row[5].isNull() ? std::nullopt : fromColumn<Freeze>(row[5]),
            row[6].toByteArray()};
}

Row valuesOf(const Head& head) {
    return {head.entry,        head.revision,           head.directoryRevision,
            head.indexedEntry, orNull(head.restoredAt), head.alarm ? QVariant(toColumn(*head.alarm)) : QVariant()};
}

} // namespace

Head head(const Scope& scope) {
    return headIn(scope.db.first(selectHead, {scope.tenant}));
}

Head lockHead(const Scope& scope) {
    static const QString selectAndLock = selectHead + " FOR UPDATE";
    const QString& select = scope.db.isPostgres() ? selectAndLock : selectHead;
    auto row = scope.db.first(select, {scope.tenant});
    if (!row) {
        scope.db.execute("INSERT INTO heads (tenant, entry) VALUES (?, 0) ON CONFLICT DO NOTHING", {scope.tenant});
        row = scope.db.first(select, {scope.tenant});
    }
    return headIn(row);
}

QByteArray macOf(const Scope& scope, const Head& head, const Vouched& vouched) {
    const Row values = valuesOf(head) << vouched.logRoot << vouched.directory.bytes() << vouched.liveRequests.bytes();
    return scope.key.macOf(QLatin1String("heads"), scope.tenant, values).column();
}

void saveHead(const Scope& scope, const Head& head) {
    scope.db.execute(QStringLiteral("UPDATE heads SET entry = ?, revision = ?, directory_revision = ?, "
                                    "indexed_entry = ?, restored_at = ?, alarm = ?, mac = ? WHERE tenant = ?"),
                     valuesOf(head) << head.mac << scope.tenant);
}

QMap<QString, qint64> revisions(Database& database, const std::optional<QString>& tenant) {
    QMap<QString, qint64> found;
    for (const Row& row :
         tenant ? database.query(QStringLiteral("SELECT tenant, revision FROM heads WHERE tenant = ?"), {*tenant})
                : database.query("SELECT tenant, revision FROM heads WHERE entry > 0")) {
        found[row[0].toString()] = row[1].toLongLong();
    }
    return found;
}

void tryWriting(Database& database) {
    Transaction transaction(database, Transaction::Mode::Write);
    database.execute("INSERT INTO write_probe (id, count) VALUES (1, 1) ON CONFLICT (id) "
                     "DO UPDATE SET count = write_probe.count + 1");
    transaction.commit();
}

} // namespace keyturn::server::store
