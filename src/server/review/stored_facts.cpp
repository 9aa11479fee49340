#include "server/review/stored_facts.h"

#include "core/crypto/digest.h"
#include "core/text/visible.h"
#include "server/store/accounts.h"
#include "server/store/requests.h"

namespace keyturn::server {

std::optional<Account> StoredFacts::account(const QString& name) const {
    return store::account(m_scope, name);
}

QList<Account> StoredFacts::people() const {
    if (!m_people) {
        m_people = store::people(m_scope);
    }
    return *m_people;
}

std::optional<DeviceKey> StoredFacts::deviceKey(const QString& keyId) const {
    return store::deviceKey(m_scope, keyId);
}

std::optional<Challenge> StoredFacts::challenge(const QString& token) const {
    return store::challenge(m_scope, token);
}

QList<Freeze> StoredFacts::freezes() const {
    QList<Freeze> freezes;
    for (const Row& row :
         m_scope.db.query("SELECT body FROM freezes WHERE tenant = ? ORDER BY scope, name", {m_scope.tenant})) {
        freezes.append(fromColumn<Freeze>(row[0]));
    }
    return freezes;
}

std::optional<Instant> StoredFacts::lastRestore() const {
    const auto row =
        m_scope.db.first("SELECT at FROM entries WHERE tenant = ? AND listed_as = ? ORDER BY number DESC LIMIT 1",
                         {m_scope.tenant, nameOf(EventKind::Restored)});
    return row ? std::optional(Instant(Duration(row->at(0).toLongLong()))) : std::nullopt;
}

std::optional<ConnectorTraits> StoredFacts::connector(const QString& name) const {
    const auto found = m_connectors.find(m_scope.tenant, name);
    return found ? std::optional(found->traits()) : std::nullopt;
}

Version StoredFacts::firstVersion(const QString& requestId) const {
    return store::version(m_scope, requestId, 1);
}

qint64 StoredFacts::openRequestCount(const QString& agent) const {
    return m_scope.db
        .query("SELECT COUNT(*) FROM requests WHERE tenant = ? AND agent = ? AND is_open = 1",
               {m_scope.tenant, agent})[0][0]
        .toLongLong();
}

QList<Neighbour> StoredFacts::neighbours(const Draft& content, Instant since) const {
    const Binding& binding = content.binding;
    std::map<qint64, Neighbour, std::greater<>> newestFirst;
    const auto collect = [&](const QString& kind, const QStringList& subjects) {
        for (const Row& row : selectSharing(
                 kind, subjects, binding.requestId, "r.filed_entry, r.id, r.state, r.filed_at, r.agent, r.profile",
                 "r.tool = ? AND (r.is_open = 1 OR r.filed_at >= ?)", {binding.tool, epochMs(since)})) {
            newestFirst.try_emplace(
                row[0].toLongLong(),
                Neighbour{.id = row[1].toString(),
                          .state = fromName<State>(row[2].toString()).value_or(State::Unknown),
                          .filedAt = Instant(Duration(row[3].toLongLong())),
                          .agent = row[4].isNull() ? std::nullopt : std::optional(row[4].toString()),
                          .sharesTarget = kind == "target",
                          .profile = fromColumn<Profile>(row[5])});
        }
    };
    collect("target", content.targets());
    collect("payee", binding.impact.payee ? QStringList{comparisonKey(*binding.impact.payee)} : QStringList());
    QList<Neighbour> found;
    for (const auto& [entry, neighbour] : newestFirst) {
        found.append(neighbour);
    }
    return found;
}

bool StoredFacts::hasPaid(const Binding& binding) const {
    const QStringList key{comparisonKey(binding.impact.payee.value_or(QString()))};
    const auto rows = selectSharing("payee", key, binding.requestId, "r.profile",
                                    "r.tool = ? AND r.state IN ('verified', 'reported')", {binding.tool});
    // A subject may be left from a version that did not run.
    return std::ranges::any_of(
        rows, [&](const Row& row) { return fromColumn<Profile>(row[0]).impact.payee == binding.impact.payee; });
}

QList<Impact> StoredFacts::reservations(const Binding& binding, Instant since) const {
    QList<Impact> impacts;
    for (const Row& row :
         m_scope.db.query("SELECT profile FROM requests WHERE tenant = ? AND agent = ? AND tool = ? AND reserved = 1 "
                          "AND filed_at > ? AND id <> ?",
                          {m_scope.tenant, orNull(binding.agent), binding.tool, epochMs(since), binding.requestId})) {
        impacts.append(fromColumn<Profile>(row[0]).impact);
    }
    return impacts;
}

bool StoredFacts::isTargetBusy(const Request& request, std::optional<qint64> sinceEntry) const {
    return !selectSharing("target", request.current.content().targets(), request.id, "r.id",
                          "r.connector = ? AND r.started = 1 AND (r.is_open = 1 OR r.last_entry > ?)",
                          {orNull(request.status.connector), sinceEntry.value_or(std::numeric_limits<qint64>::max())})
                .isEmpty();
}

std::optional<QString> StoredFacts::undoOf(const QString& requestId) const {
    return store::liveUndoOf(m_scope, requestId);
}

QString StoredFacts::freshHex(int byteCount) const {
    return randomHex(byteCount);
}

QString StoredFacts::signGrant(const Grant& grant) const {
    return m_grantKey.sign(wire::object(grant));
}

QList<Row> StoredFacts::selectSharing(const QString& kind, const QStringList& subjects, const QString& exceptId,
                                      const QString& columns, const QString& condition,
                                      const QVariantList& values) const {
    // Two sizes of list, padded with repeats, keep the prepared statements few.
    const qsizetype chunk = subjects.size() == 1 ? 1 : 100;
    const QString sql =
        "SELECT " + columns +
        " FROM (SELECT DISTINCT request_id FROM subjects WHERE tenant = ? AND kind = ? AND subject IN (" +
        placeholders(chunk) +
        ")) s CROSS JOIN requests r WHERE r.tenant = ? AND r.id = s.request_id AND r.id <> ? AND " + condition;
    QList<Row> rows;
    for (qsizetype start = 0; start < subjects.size(); start += chunk) {
        QVariantList bound{m_scope.tenant, kind};
        for (qsizetype index = start; index < start + chunk; ++index) {
            bound << subjects.value(index, subjects.last());
        }
        rows += m_scope.db.query(sql, bound + QVariantList{m_scope.tenant, exceptId} + values);
    }
    return rows;
}

} // namespace keyturn::server
