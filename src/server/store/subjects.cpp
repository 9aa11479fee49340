#include "server/store/subjects.h"

#include "core/text/spelling.h"
#include "server/store/columns.h"

#include <QSet>

namespace keyturn::server::store {
namespace {

constexpr qint64 whileOpen = std::numeric_limits<qint64>::max();
constexpr std::array relatedGroups{StateGroup::Open, StateGroup::Ran, StateGroup::TurnedDown, StateGroup::Dropped};

QStringList keysOf(const Subjects& subjects) {
    QStringList keys;
    std::ranges::transform(subjects, std::back_inserter(keys), &Subject::key);
    return keys;
}

qint64 recencyOf(const Status& status) {
    return isOpen(status.state) ? whileOpen : epochMs(status.filedAt);
}

constexpr qsizetype shortList = 3;
constexpr qsizetype longestList = 100;

/// Runs SQL whose first values are the tenant and a list of subjects or ids, for which it has `%1`.
QList<Row> forList(const Scope& scope, const QString& sql, const QStringList& list, const QVariantList& values) {
    // A few sizes of list, padded with repeats, keep the prepared statements few.
    const qsizetype chunk = list.size() <= shortList ? list.size() : longestList;
    const QString whole = QString(sql).replace(QLatin1String("(%1)"), '(' + placeholders(chunk) + ')');
    QList<Row> rows;
    for (qsizetype start = 0; start < list.size(); start += chunk) {
        QVariantList bound{scope.tenant};
        for (qsizetype index = start; index < start + chunk; ++index) {
            bound << list.value(index, list.last());
        }
        rows += scope.db.query(whole, bound + values);
    }
    return rows;
}

/// Which requests a lookup is about. A kind of subject has one scope, and a list has at most two kinds of scope.
struct Lookup {
    const Subjects& subjects;
    QString exceptId;
    Instant since;

    QVariantList values() const { return {subjects.first().scope, subjects.last().scope, epochMs(since), exceptId}; }
};

const QString lookupCondition =
    "tenant = ? AND subject IN (%1) AND scope IN (?, ?) AND recency >= ? AND request_id <> ?";

/// Each row is a subject and the id of another request that has it.
QList<Row> sharers(const Scope& scope, const Lookup& lookup, const QString& standings, qsizetype mostRows) {
    return forList(scope,
                   "SELECT subject, request_id FROM subjects WHERE " + lookupCondition + " AND standing IN (" +
                       standings + ") LIMIT ?",
                   keysOf(lookup.subjects), lookup.values() << mostRows);
}

/// At least the newest `count` for each subject.
QList<Row> newestSharers(const Scope& scope, const Lookup& lookup, StateGroup standing, qsizetype count) {
    const QString ofGroup = QString::number(static_cast<int>(standing));
    QList<Row> rows;
    for (qsizetype start = 0; start < lookup.subjects.size(); start += longestList) {
        const Subjects some = lookup.subjects.mid(start, longestList);
        if (some.size() > shortList) {
            const qsizetype mostRows = count * some.size();
            if (const auto all = sharers(scope, {some, lookup.exceptId, lookup.since}, ofGroup, mostRows);
                all.size() < mostRows) {
                rows += all;
                continue;
            }
        }
        // One at a time, or a busy subject would use up the others' share.
        for (const Subject& subject : some) {
            rows += scope.db.query(
                "SELECT subject, request_id FROM subjects WHERE tenant = ? AND subject = ? AND scope = ? AND "
                "recency >= ? AND request_id <> ? AND standing = " +
                    ofGroup + " ORDER BY recency DESC, request_id DESC LIMIT ?",
                {scope.tenant, subject.key, subject.scope, epochMs(lookup.since), lookup.exceptId, count});
        }
    }
    return rows;
}

/// The requests of `sharers`, each once and the newest first.
QList<Neighbour> neighboursIn(const Scope& scope, const QList<Row>& sharers) {
    QHash<QString, bool> sharesTarget;
    for (const Row& row : sharers) {
        sharesTarget[row[1].toString()] |= Subject{row[0].toString()}.isTarget();
    }
    QList<Row> rows = forList(
        scope,
        "SELECT filed_entry, id, state, filed_at, agent, tool, outline FROM requests WHERE tenant = ? AND id IN (%1)",
        sharesTarget.keys(), {});
    std::ranges::sort(rows, std::greater(), [](const Row& row) { return row[0].toLongLong(); });
    QList<Neighbour> found;
    for (const Row& row : std::as_const(rows)) {
        found.push_back({.id = row[1].toString(),
                         .state = fromName<State>(row[2].toString()).value_or(State::Unknown),
                         .filedAt = instantIn(row[3]),
                         .agent = row[4].isNull() ? std::nullopt : std::optional(row[4].toString()),
                         .tool = row[5].toString(),
                         .sharesTarget = sharesTarget.value(row[1].toString()),
                         .comparison = fromBusyColumn<ComparisonData>(row[6])});
    }
    return found;
}

} // namespace

void addSubjects(const Scope& scope, const Draft& content, const Status& status) {
    const Binding& binding = content.binding;
    if (binding.version > 1) {
        scope.db.execute(
            "UPDATE subjects SET units = NULL WHERE request_id = ? AND tenant || '' = ? AND units IS NOT NULL",
            {binding.requestId, scope.tenant});
    }
    const QVariantList payment{binding.tool, payeeKey(binding.impact.payee.value_or(QString())),
                               orNull(binding.impact.currency)};
    for (const Subject& subject : subjectsOf(content, status)) {
        const QVariantList key{scope.tenant,  subject.key,       static_cast<int>(stateGroupOf(status.state)),
                               subject.scope, recencyOf(status), binding.requestId};
        scope.db.execute(
            "INSERT INTO subjects (tenant, subject, standing, scope, recency, request_id, tool, payee, currency, "
            "units) "
            "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (tenant, subject, standing, scope, recency, request_id) "
            "DO UPDATE SET tool = excluded.tool, payee = excluded.payee, currency = excluded.currency, units = "
            "excluded.units",
            key + (subject.amount ? payment + QVariantList{subject.amount->units()} : QVariantList(4)));
    }
}

// The tenant is an expression, or PostgreSQL might walk the primary key.
void moveSubjects(const Scope& scope, const Request& request) {
    scope.db.execute(
        "UPDATE subjects SET standing = ?, recency = ? WHERE request_id = ? AND tenant || '' = ?",
        {static_cast<int>(stateGroupOf(request.state())), recencyOf(request.status), request.id, scope.tenant});
}

QList<Neighbour> neighbours(const Scope& scope, const Subjects& subjects, const QString& requestId, Instant since) {
    if (subjects.isEmpty()) {
        return {};
    }
    const Lookup lookup{subjects, requestId, since};
    // Most requests have few, which one look finds.
    QList<Row> rows = sharers(scope, lookup, "0, 1, 2, 3", mostNeighbours);
    if (rows.size() >= mostNeighbours) {
        rows.clear();
        for (const StateGroup standing : relatedGroups) {
            rows += newestSharers(scope, lookup, standing, mostNeighbours);
        }
    }
    return neighboursIn(scope, rows);
}

QList<Neighbour> lastRuns(const Scope& scope, const Subjects& subjects, const QString& requestId, qsizetype count) {
    return neighboursIn(scope, newestSharers(scope, {subjects, requestId, Instant::min()}, StateGroup::Ran, count));
}

QList<EarlierAmount> amountsOn(const Scope& scope, const Subjects& subjects, const QString& requestId, Instant since) {
    // In two halves, since ten of the largest amounts would overflow one sum.
    constexpr qint64 half = 1'000'000'000;
    QList<EarlierAmount> found;
    for (const Row& row :
         forList(scope,
                 "SELECT subject, tool, payee, currency, CAST(SUM(units / 1000000000) AS BIGINT), "
                 "CAST(SUM(units % 1000000000) AS BIGINT) FROM subjects WHERE " +
                     lookupCondition +
                     " AND standing IN (0, 1) AND units IS NOT NULL GROUP BY subject, tool, payee, currency",
                 keysOf(subjects), Lookup{subjects, requestId, since}.values())) {
        const QString currency = row[3].toString();
        const qint64 units = (std::min(row[4].toLongLong(), half - 1) * half) + row[5].toLongLong();
        const auto amount =
            Decimal(std::min(units, (half * half) - 1)).dividedByPowerOfTen(currencyPlaces(currency).value_or(0));
        found.push_back({row[0].toString(), row[1].toString(), row[2].toString(), currency, amount.value()});
    }
    return found;
}

bool isTargetBusy(const Scope& scope, const Request& request, std::optional<qint64> sinceEntry) {
    const QStringList targets = keysOf(targetSubjects(request.current.content()));
    const QVariantList other{request.id, orNull(request.status.connector)};
    const QString isRival = "r.id <> ? AND r.connector = ? AND r.started = 1";
    if (!forList(scope,
                 "SELECT 1 FROM subjects s CROSS JOIN requests r WHERE s.tenant = ? AND s.subject IN (%1) AND "
                 "s.standing = 0 AND r.tenant = s.tenant AND r.id = s.request_id AND " +
                     isRival + " LIMIT 1",
                 targets, other)
             .isEmpty()) {
        return true;
    }
    if (!sinceEntry) {
        return false;
    }
    const QSet own(targets.begin(), targets.end());
    return std::ranges::any_of(
        scope.db.query("SELECT s.subject FROM requests r CROSS JOIN subjects s WHERE r.tenant = ? AND r.last_entry > ? "
                       "AND s.request_id = r.id AND s.tenant = r.tenant AND " +
                           isRival,
                       QVariantList{scope.tenant, *sinceEntry} + other),
        [&own](const Row& row) { return own.contains(row[0].toString()); });
}

QList<Status> reportedOnTargets(const Scope& scope, const Request& request) {
    const QStringList targets = keysOf(targetSubjects(request.current.content()));
    const QSet own(targets.begin(), targets.end());
    QList<Status> found;
    for (const Row& row :
         scope.db.query("SELECT s.subject, r.status FROM requests r CROSS JOIN subjects s WHERE r.tenant = ? AND "
                        "r.state = 'reported' AND r.connector = ? AND s.request_id = r.id AND s.tenant = r.tenant",
                        {scope.tenant, orNull(request.status.connector)})) {
        if (own.contains(row[0].toString())) {
            found << fromBusyColumn<Status>(row[1]);
        }
    }
    return found;
}

} // namespace keyturn::server::store
