#include "server/store/requests.h"

#include "core/crypto/digest.h"
#include "core/json/canonical.h"
#include "server/store/columns.h"

#include <QJsonDocument>

namespace keyturn::server::store {
namespace {

/// The columns before `due_at`, and the prints, never change.
constexpr qsizetype fixedHeaderValues = 6;
constexpr qsizetype fixedContentValues = 3;

std::optional<QString> firstId(const std::optional<Row>& row) {
    return row ? std::optional(row->at(0).toString()) : std::nullopt;
}

/// `columns` are binding, card and lookups. If one of them was changed, the version is empty and not intact. So no
/// program that skips the digests can be shown what someone wrote into the database.
Version versionIn(const QString& id, int number, const QString& digest, const Row& columns) {
    const auto objectIn = [&](qsizetype column) { return FrozenObject::fromCanonical(columns[column].toByteArray()); };
    const Version stored = Version::open(
        {digest, objectIn(0), objectIn(1), columns[2].isNull() ? std::nullopt : std::optional(objectIn(2))}, id,
        number);
    const bool matchesDigests = stored.intact() || stored.needsUpdate() || stored.lacksCard();
    return matchesDigests ? stored : Version::open({digest, {}, {}}, id, number);
}

QList<StoredRow> storedRowsIn(const Scope& scope, const QList<Row>& rows) {
    QList<StoredRow> stored;
    for (const Row& row : rows) {
        stored << storedRowIn(scope, row);
    }
    return stored;
}

/// Gives the values of `headerValues` and `contentValues`.
std::pair<Row, Row> signRow(const Scope& scope, RequestRow& row, const Status& status) {
    Row header = headerValues(row);
    Row content = contentValues(row, status);
    row.contentHash = StateKey::hashOf(content);
    row.mac = requestMac(scope, header, row.contentHash);
    return {std::move(header), std::move(content)};
}

const QString presentVersionJoin =
    " FROM requests r LEFT JOIN versions v ON v.tenant = r.tenant AND v.request_id = r.id AND v.number = r.version ";

} // namespace

bool RawRequest::isGenuine() const {
    return stored.isGenuine && decisionsHashOf(decisions) == stored.row->decisionsHash;
}

qsizetype RawRequest::bytes() const {
    return version[0].toByteArray().size() + version[1].toByteArray().size() + version[2].toByteArray().size();
}

Version RawRequest::openVersion() const {
    return versionIn(stored.row->id, stored.row->version, stored.row->digest, version);
}

std::optional<Request> RawRequest::decode() const {
    auto status = fromColumn<Status>(stored.status);
    if (!status) {
        return std::nullopt;
    }
    Request request{stored.row->id, openVersion(), {}, *std::move(status)};
    for (const QByteArray& body : decisions) {
        const auto decision = fromColumn<Decision>(body);
        if (!decision) {
            return std::nullopt;
        }
        request.decisions << *decision;
    }
    return request;
}

// One statement, so that it needs no transaction around it.
std::optional<RawRequest> request(const Scope& scope, const QString& id) {
    static const QString sql = "SELECT " + requestColumns() + ", v.binding, v.card, v.lookups, 0 AS place" +
                               presentVersionJoin + "WHERE r.tenant = ? AND r.id = ? UNION ALL SELECT " +
                               QString("NULL, ").repeated(requestColumnCount) +
                               "body, NULL, NULL, position + 1 FROM decisions WHERE tenant = ? AND request_id = ?";
    QList<Row> rows = scope.db.query(sql, {scope.tenant, id, scope.tenant, id});
    std::ranges::sort(rows, {}, [](const Row& row) { return row.last().toLongLong(); });
    if (rows.isEmpty() || rows.first().first().isNull()) {
        return std::nullopt;
    }
    RawRequest raw{storedRowIn(scope, rows.first()), rows.first().sliced(requestColumnCount, 3), {}};
    for (const Row& decision : rows.mid(1)) {
        raw.decisions << decision[requestColumnCount].toByteArray();
    }
    return raw;
}

Version version(const Scope& scope, const QString& id, int number) {
    const Row row = scope.db
                        .first("SELECT binding, card, lookups, digest FROM versions WHERE tenant = ? AND request_id = "
                               "? AND number = ?",
                               {scope.tenant, id, number})
                        .value_or(Row(4));
    return versionIn(id, number, row[3].toString(), row);
}

FiledVersion uncheckedFirstVersion(const Scope& scope, const QString& id) {
    const Row row =
        scope.db
            .first(
                "SELECT binding, card, lookups, facts FROM versions WHERE tenant = ? AND request_id = ? AND number = 1",
                {scope.tenant, id})
            .value_or(Row(4));
    const auto objectIn = [&row](qsizetype column) {
        return QJsonDocument::fromJson(row[column].toByteArray()).object();
    };
    return {objectIn(0), objectIn(1), objectIn(2), objectIn(3)};
}

std::optional<QString> earlierFiling(const Scope& scope, const QString& agent, const std::optional<QString>& key,
                                     const QString& fingerprint, const QString& verbatimPrint) {
    if (key) {
        return firstId(scope.db.first("SELECT id FROM requests WHERE tenant = ? AND agent = ? AND filing_key = ?",
                                      {scope.tenant, agent, *key}));
    }
    // The indexes have the start of each print. The rules compare the whole, so a chance match could only refuse a
    // filing.
    constexpr qsizetype indexedDigits = 16;
    return firstId(scope.db.first(
        QStringLiteral("SELECT id, filed_entry FROM requests WHERE tenant = ? AND agent = ? AND substr(fingerprint, 1, "
                       "16) = ? UNION ALL SELECT id, filed_entry FROM requests WHERE tenant = ? AND agent = ? AND "
                       "substr(verbatim_print, 1, 16) = ? ORDER BY filed_entry DESC LIMIT 1"),
        {scope.tenant, agent, fingerprint.left(indexedDigits), scope.tenant, agent,
         verbatimPrint.left(indexedDigits)}));
}

std::optional<QString> liveUndoOf(const Scope& scope, const QString& id) {
    return firstId(scope.db.first("SELECT id FROM requests WHERE tenant = ? AND undoes = ? "
                                  "AND (is_open = 1 OR state IN ('verified', 'reported')) LIMIT 1",
                                  {scope.tenant, id}));
}

// Each condition is that of a partial index.
void forEachLiveRow(const Scope& scope, const std::function<void(const StoredRow&, bool isBindingIntact)>& visit) {
    for (const char* condition :
         {"(r.is_open = 1 OR r.needs_attention = 1 OR r.has_mentions = 1) AND r.is_open + 0 = 1",
          "r.is_open = 0 AND r.due_at IS NOT NULL"}) {
        scope.db.forEach("SELECT " + requestColumns() + ", v.binding" + presentVersionJoin + "WHERE r.tenant = ? AND " +
                             condition,
                         {scope.tenant}, [&](const Row& columns) {
                             const StoredRow stored = storedRowIn(scope, columns);
                             visit(stored, sha256Hex(columns.last().toByteArray()) == stored.row->digest);
                         });
    }
}

QList<StoredRow> rowsChangedSince(const Scope& scope, qint64 entry, qint64 revision) {
    static const QString select = "SELECT " + requestColumns() + " FROM requests r WHERE r.tenant = ? AND ";
    return storedRowsIn(scope, scope.db.query(select + "r.last_entry > ? UNION ALL " + select + "r.quiet_revision > ?",
                                              {scope.tenant, entry, scope.tenant, revision}));
}

void forEachRow(const Scope& scope, const std::function<void(const StoredRow&)>& visit) {
    const QString sql =
        "SELECT " + requestColumns() + " FROM requests r WHERE r.tenant = ? AND r.id > ? ORDER BY r.id LIMIT 1000";
    for (auto rows = scope.db.query(sql, {scope.tenant, QString()}); !rows.isEmpty();
         rows = scope.db.query(sql, {scope.tenant, rows.last().first()})) {
        for (const Row& row : std::as_const(rows)) {
            visit(storedRowIn(scope, row));
        }
    }
}

QStringList changedBetween(const Scope& scope, qint64 after, qint64 upTo) {
    QStringList changed;
    for (const Row& row :
         scope.db.query("SELECT id FROM requests WHERE tenant = ? AND last_entry > ? AND last_entry <= ?",
                        {scope.tenant, after, upTo})) {
        changed << row[0].toString();
    }
    return changed;
}

QList<SubjectList> movedOnConnector(const Scope& scope, const QString& connector, const QString& exceptId,
                                    qint64 entry) {
    QList<SubjectList> moved;
    for (const Row& row : scope.db.query(QStringLiteral("SELECT subjects FROM requests WHERE tenant = ? AND last_entry "
                                                        "> ? AND started = 1 AND connector = ? AND id <> ?"),
                                         {scope.tenant, entry, connector, exceptId})) {
        moved.emplace_back(row[0].toByteArray());
    }
    return moved;
}

QList<Impact> pastReservations(const Scope& scope, const Binding& binding, Instant since) {
    QList<Impact> impacts;
    for (const Row& row :
         scope.db.query("SELECT outline FROM requests WHERE tenant = ? AND agent = ? AND tool = ? AND reserved = 1 AND "
                        "is_open = 0 AND due_at IS NULL AND filed_at > ? AND id <> ?",
                        {scope.tenant, orNull(binding.agent), binding.tool, epochMs(since), binding.requestId})) {
        Impact impact = fromColumn<ComparisonData>(row[0]).value_or(ComparisonData()).impact;
        // These rows are not checked, so they must not be able to lower a sum.
        impact.amount = impact.amount < Decimal() ? std::nullopt : impact.amount;
        impacts << impact;
    }
    return impacts;
}

RowPtr addRequest(const Scope& scope, RequestRow row, const Status& status) {
    static const QString sql = "INSERT INTO requests (" + QString(requestColumns()).remove("r.") +
                               ", tenant) VALUES (" + placeholders(requestColumnCount + 1) + ')';
    auto [header, content] = signRow(scope, row, status);
    scope.db.execute(sql, header << std::move(content) << row.lastEntry << row.mac.column() << scope.tenant);
    return std::make_shared<const RequestRow>(std::move(row));
}

RowPtr updateRequest(const Scope& scope, RequestRow row, const Status& status, std::optional<qint64> quietRevision) {
    const QByteArray macBefore = row.mac.column();
    auto [header, content] = signRow(scope, row, status);
    header.remove(0, fixedHeaderValues);
    content.remove(0, fixedContentValues);
    scope.db.updateOneRow(
        QStringLiteral(
            "UPDATE requests SET due_at = ?, state = ?, version = ?, digest = ?, connector = ?, "
            "reviewer_roles = ?, is_open = ?, needs_attention = ?, reserved = ?, started = ?, "
            "subjects = ?, decisions_hash = ?, outline = ?, status = ?, last_entry = ?, mac = ?, "
            "quiet_revision = ?, former_roles = ?, has_mentions = ? WHERE tenant = ? AND id = ? AND mac = ?"),
        header << std::move(content) << row.lastEntry << row.mac.column() << orNull(quietRevision)
               << rolesColumn(status.formerRoles.value_or(QStringList()))
               << int{status.discussion && !status.discussion->unreadBy.isEmpty()} << scope.tenant << row.id
               << macBefore);
    return std::make_shared<const RequestRow>(std::move(row));
}

RowPtr updateDueTime(const Scope& scope, RequestRow row, Instant dueAt, qint64 revision) {
    row.dueAt = dueAt;
    row.mac = macOf(scope, row);
    scope.db.execute("UPDATE requests SET due_at = ?, mac = ?, quiet_revision = ? WHERE tenant = ? AND id = ?",
                     {epochMs(dueAt), row.mac.column(), revision, scope.tenant, row.id});
    return std::make_shared<const RequestRow>(std::move(row));
}

void resetFixedColumns(const Scope& scope, const RequestRow& row, const Status& status) {
    scope.db.execute(
        "UPDATE requests SET filed_entry = ?, filed_at = ?, tool = ?, agent = ?, undoes = ?, fingerprint = ?, "
        "verbatim_print = ?, filing_key = ?, mac = ? WHERE tenant = ? AND id = ?",
        headerValues(row).sliced(1, fixedHeaderValues - 1)
            << contentValues(row, status).first(fixedContentValues) << row.mac.column() << scope.tenant << row.id);
}

void touchRequest(const Scope& scope, const QString& id, qint64 entry) {
    scope.db.execute(QStringLiteral("UPDATE requests SET last_entry = ? WHERE tenant = ? AND id = ?"),
                     {entry, scope.tenant, id});
}

void addVersion(const Scope& scope, const Version& version) {
    const CanonicalVersion& parts = version.canonical();
    const QJsonValue& facts = version.content().recordedFacts;
    scope.db.execute(
        QStringLiteral("INSERT INTO versions (tenant, request_id, number, digest, binding, card, lookups, "
                       "facts) VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (tenant, request_id, number) DO "
                       "UPDATE SET digest = excluded.digest, binding = excluded.binding, card = "
                       "excluded.card, lookups = excluded.lookups, facts = excluded.facts"),
        {scope.tenant, version.binding().requestId, version.number(), parts.digest, parts.binding.canonical(),
         parts.card.canonical(), parts.lookups ? QVariant(parts.lookups->canonical()) : QVariant(),
         facts.isObject() ? QVariant(canonicalJson(facts)) : QVariant()});
}

void addDecision(const Scope& scope, RequestRow& row, qsizetype position, const Decision& decision) {
    const QByteArray body = toColumn(decision);
    row.decisionsHash = sha256(row.decisionsHash + body);
    scope.db.execute(QStringLiteral("INSERT INTO decisions (tenant, request_id, position, body) VALUES (?, ?, ?, ?)"),
                     {scope.tenant, row.id, position, body});
}

void removeDecisions(const Scope& scope, RequestRow& row) {
    row.decisionsHash.clear();
    scope.db.execute("DELETE FROM decisions WHERE tenant = ? AND request_id = ?", {scope.tenant, row.id});
}

QByteArray decisionsHashOf(const QByteArrayList& decisions) {
    QByteArray hash;
    for (const QByteArray& body : decisions) {
        hash = sha256(hash + body);
    }
    return hash;
}

} // namespace keyturn::server::store
