#include "server/review/stored_facts.h"

#include "core/crypto/digest.h"
#include "server/store/accounts.h"
#include "server/store/columns.h"
#include "server/store/requests.h"
#include "server/store/subjects.h"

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
    for (const Row& row : m_scope.db.querySteady(
             "freezes", "SELECT body FROM freezes WHERE tenant = ? ORDER BY scope, name", {m_scope.tenant})) {
        freezes.append(fromColumn<Freeze>(row[0]));
    }
    return freezes;
}

std::optional<Instant> StoredFacts::lastRestore() const {
    const auto row =
        m_scope.db.first("SELECT at FROM entries WHERE tenant = ? AND listed_as = ? ORDER BY number DESC LIMIT 1",
                         {m_scope.tenant, nameOf(EventKind::Restored)});
    return row ? std::optional(instantIn(row->at(0))) : std::nullopt;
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

QJsonObject StoredFacts::presentParams(const QString& requestId) const {
    const auto stored = store::request(m_scope, requestId);
    return stored ? stored->request.binding().params : QJsonObject();
}

QList<Neighbour> StoredFacts::neighbours(const Subjects& subjects, const QString& requestId, Instant since) const {
    NeighbourQuestion question{subjects, requestId, since};
    const auto known = std::ranges::find(m_neighbours, question, &NeighbourAnswer::first);
    if (known != m_neighbours.end()) {
        return known->second;
    }
    constexpr qsizetype listsOfOneRequest = 3;
    if (m_neighbours.size() >= listsOfOneRequest) {
        m_neighbours.removeFirst();
    }
    return m_neighbours.emplace_back(std::move(question), store::neighbours(m_scope, subjects, requestId, since))
        .second;
}

QList<Neighbour> StoredFacts::lastRuns(const Subjects& subjects, const QString& requestId, qsizetype count) const {
    return store::lastRuns(m_scope, subjects, requestId, count);
}

QList<EarlierAmount> StoredFacts::amountsOn(const Subjects& subjects, const QString& requestId, Instant since) const {
    return store::amountsOn(m_scope, subjects, requestId, since);
}

QList<Impact> StoredFacts::reservations(const Binding& binding, Instant since) const {
    QList<Impact> impacts;
    for (const Row& row :
         m_scope.db.query("SELECT outline FROM requests WHERE tenant = ? AND agent = ? AND tool = ? AND reserved = 1 "
                          "AND filed_at > ? AND id <> ?",
                          {m_scope.tenant, orNull(binding.agent), binding.tool, epochMs(since), binding.requestId})) {
        impacts.append(fromBusyColumn<ComparisonData>(row[0]).impact);
    }
    return impacts;
}

bool StoredFacts::isTargetBusy(const Request& request, std::optional<qint64> sinceEntry) const {
    return store::isTargetBusy(m_scope, request, sinceEntry);
}

QList<Status> StoredFacts::reportedOnTargets(const Request& request) const {
    return store::reportedOnTargets(m_scope, request);
}

std::optional<QString> StoredFacts::undoOf(const QString& requestId) const {
    return store::liveUndoOf(m_scope, requestId);
}

QString StoredFacts::freshHex(int byteCount) const {
    return randomHex(byteCount);
}

QString StoredFacts::signGrant(const Grant& grant) const {
    return m_grantKey.signText(wire::text(grant));
}

} // namespace keyturn::server
