#include "server/store/subjects.h"

#include "core/text/visible.h"
#include "server/store/columns.h"

#include <QSet>

namespace keyturn::server::store {
namespace {

constexpr qint64 whileOpen = std::numeric_limits<qint64>::max();
constexpr std::array relatedStandings{Standing::Open, Standing::Ran, Standing::TurnedDown, Standing::Dropped};

QStringList targetSubjects(const Draft& content) {
    QStringList subjects = content.targets();
    for (QString& subject : subjects) {
        subject.prepend("target ");
    }
    return subjects;
}

QStringList payeeSubjects(const Binding& binding) {
    return binding.impact.payee ? QStringList{"payee " + comparisonKey(*binding.impact.payee)} : QStringList();
}

qint64 recencyOf(const Status& status) {
    return isOpen(status.state) ? whileOpen : epochMs(status.filedAt);
}

constexpr qsizetype longestList = 100;

/// Runs SQL whose first values are the tenant and a list of subjects or ids, for which it has `%1`.
QList<Row> forList(const Scope& scope, const QString& sql, const QStringList& list, const QVariantList& values) {
    // A few sizes of list, padded with repeats, keep the prepared statements few.
    const qsizetype chunk = list.size() <= 2 ? list.size() : longestList;
    const QString whole = QString(sql).replace(QLatin1String("%1"), placeholders(chunk));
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

/// Each row is a subject and the id of another request that has it.
QList<Row> sharers(const Scope& scope, const QStringList& subjects, const Binding& binding, Instant since,
                   const QString& narrowing, qsizetype mostRows) {
    return forList(scope,
                   "SELECT subject, request_id FROM subjects WHERE tenant = ? AND subject IN (%1) AND tool = ? AND "
                   "recency >= ? AND request_id <> ? AND " +
                       narrowing + " LIMIT ?",
                   subjects, {binding.tool, epochMs(since), binding.requestId, mostRows});
}

/// At least the newest `count` for each subject.
QList<Row> newestSharers(const Scope& scope, const QStringList& subjects, const Binding& binding, Instant since,
                         Standing standing, qsizetype count = mostNeighbours) {
    const QString ofStanding = "standing = " + QString::number(static_cast<int>(standing));
    QList<Row> rows;
    for (qsizetype start = 0; start < subjects.size(); start += longestList) {
        const QStringList some = subjects.mid(start, longestList);
        const qsizetype mostRows = count * some.size();
        if (some.size() > 1) {
            if (const auto all = sharers(scope, some, binding, since, ofStanding, mostRows); all.size() < mostRows) {
                rows += all;
                continue;
            }
        }
        // One at a time, or a busy subject would use up the others' share.
        for (const QString& subject : some) {
            rows += sharers(scope, {subject}, binding, since, ofStanding + " ORDER BY recency DESC, request_id DESC",
                            count);
        }
    }
    return rows;
}

/// The requests of `sharers`, each once and the newest first. They share a target unless the subject is `payees`.
QList<Neighbour> neighboursIn(const Scope& scope, const QList<Row>& sharers, const QStringList& payees) {
    QHash<QString, bool> sharesTarget;
    for (const Row& row : sharers) {
        sharesTarget[row[1].toString()] |= !payees.contains(row[0].toString());
    }
    QList<Row> rows = forList(
        scope, "SELECT filed_entry, id, state, filed_at, agent, outline FROM requests WHERE tenant = ? AND id IN (%1)",
        sharesTarget.keys(), {});
    std::ranges::sort(rows, std::greater(), [](const Row& row) { return row[0].toLongLong(); });
    QList<Neighbour> found;
    for (const Row& row : std::as_const(rows)) {
        found.push_back({.id = row[1].toString(),
                         .state = fromName<State>(row[2].toString()).value_or(State::Unknown),
                         .filedAt = instantIn(row[3]),
                         .agent = row[4].isNull() ? std::nullopt : std::optional(row[4].toString()),
                         .sharesTarget = sharesTarget.value(row[1].toString()),
                         .outline = fromBusyColumn<Outline>(row[5])});
    }
    return found;
}

} // namespace

void addSubjects(const Scope& scope, const Version& version, const Status& status) {
    for (const QString& subject : targetSubjects(version.content()) + payeeSubjects(version.binding())) {
        scope.db.execute("INSERT INTO subjects (tenant, subject, standing, tool, recency, request_id) "
                         "VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                         {scope.tenant, subject, static_cast<int>(standingOf(status.state)), status.tool,
                          recencyOf(status), version.binding().requestId});
    }
}

// The tenant is an expression, or PostgreSQL might walk the primary key.
void moveSubjects(const Scope& scope, const Request& request) {
    scope.db.execute(
        "UPDATE subjects SET standing = ?, recency = ? WHERE request_id = ? AND tenant || '' = ?",
        {static_cast<int>(standingOf(request.state())), recencyOf(request.status), request.id, scope.tenant});
}

QList<Neighbour> neighbours(const Scope& scope, const Draft& content, Instant since) {
    const Binding& binding = content.binding;
    const QStringList payees = payeeSubjects(binding);
    const QStringList targets = targetSubjects(content);
    // Most requests have few, which one look finds.
    QList<Row> rows = sharers(scope, targets + payees, binding, since, "standing IN (0, 1, 2, 3)", mostNeighbours);
    if (rows.size() >= mostNeighbours) {
        rows.clear();
        for (const Standing standing : relatedStandings) {
            rows += newestSharers(scope, targets, binding, since, standing);
            rows += newestSharers(scope, payees, binding, since, standing);
        }
    }
    return neighboursIn(scope, rows, payees);
}

bool hasPaid(const Scope& scope, const Binding& binding) {
    const QStringList payees = payeeSubjects(binding);
    // A subject is not the payee's exact spelling, and may be left from a version that did not run.
    const auto isAmongTheLast = [&](qsizetype count) {
        return std::ranges::any_of(
            neighboursIn(scope, newestSharers(scope, payees, binding, Instant::min(), Standing::Ran, count), payees),
            [&](const Neighbour& other) { return other.outline.impact.payee == binding.impact.payee; });
    };
    return isAmongTheLast(1) || isAmongTheLast(mostNeighbours);
}

bool isTargetBusy(const Scope& scope, const Request& request, std::optional<qint64> sinceEntry) {
    const QStringList targets = targetSubjects(request.current.content());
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
    const QStringList targets = targetSubjects(request.current.content());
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
