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

/// A few sizes of list, padded with repeats, keep the prepared statements few.
qsizetype chunkFor(const QStringList& subjects) {
    return subjects.size() <= 2 ? subjects.size() : 100;
}

/// Runs SQL whose first values are the tenant and a list of subjects, for which it has `%1`.
QList<Row> forSubjects(const Scope& scope, const QString& sql, const QStringList& subjects,
                       const QVariantList& values) {
    const qsizetype chunk = chunkFor(subjects);
    const QString whole = QString(sql).replace(QLatin1String("%1"), placeholders(chunk));
    QList<Row> rows;
    for (qsizetype start = 0; start < subjects.size(); start += chunk) {
        QVariantList bound{scope.tenant};
        for (qsizetype index = start; index < start + chunk; ++index) {
            bound << subjects.value(index, subjects.last());
        }
        rows += scope.db.query(whole, bound + values);
    }
    return rows;
}

/// Each row is a subject and columns of its request. `found` is SQL that gives subjects and their requests' ids.
QList<Row> sharers(const Scope& scope, const QString& found, const QStringList& subjects, const Binding& binding,
                   Instant since, qsizetype mostRows) {
    return forSubjects(scope,
                       "SELECT s.subject, r.filed_entry, r.id, r.state, r.filed_at, r.agent, r.outline FROM (" + found +
                           ") s CROSS JOIN requests r WHERE r.tenant = ? AND r.id = s.request_id",
                       subjects, {binding.tool, epochMs(since), binding.requestId, mostRows, scope.tenant});
}

QString subjectsWhere(const QString& narrowing) {
    return "SELECT subject, request_id FROM subjects WHERE tenant = ? AND subject IN (%1) AND tool = ? AND "
           "recency >= ? AND request_id <> ? AND " +
           narrowing + " LIMIT ?";
}

/// At least the newest `count`. A request has a row for each subject that it shares, so the limit grows with those.
QList<Row> newestSharers(const Scope& scope, const QStringList& subjects, const Binding& binding, Instant since,
                         Standing standing, qsizetype count = mostNeighbours) {
    const QString newest = subjectsWhere("standing = " + QString::number(static_cast<int>(standing)) +
                                         " ORDER BY recency DESC, request_id DESC");
    const QString eachOnce = "SELECT MIN(subject) AS subject, request_id FROM (" + newest + ") n GROUP BY request_id";
    return sharers(scope, subjects.size() > 1 ? eachOnce : newest, subjects, binding, since,
                   count * std::min(subjects.size(), chunkFor(subjects)));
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
    const QStringList targets = targetSubjects(content);
    const QStringList payees = payeeSubjects(binding);
    // Most requests have few, which one look finds.
    static const QString ofAnyStanding = subjectsWhere("standing IN (0, 1, 2, 3)");
    QList<Row> rows = sharers(scope, ofAnyStanding, targets + payees, binding, since, mostNeighbours);
    if (rows.size() >= mostNeighbours) {
        rows.clear();
        for (const Standing standing : relatedStandings) {
            rows += newestSharers(scope, targets, binding, since, standing);
            rows += newestSharers(scope, payees, binding, since, standing);
        }
    }
    std::map<qint64, Neighbour, std::greater<>> newestFirst;
    for (const Row& row : std::as_const(rows)) {
        Neighbour& neighbour = newestFirst[row[1].toLongLong()];
        neighbour = {.id = row[2].toString(),
                     .state = fromName<State>(row[3].toString()).value_or(State::Unknown),
                     .filedAt = instantIn(row[4]),
                     .agent = row[5].isNull() ? std::nullopt : std::optional(row[5].toString()),
                     .sharesTarget = neighbour.sharesTarget || !payees.contains(row[0].toString()),
                     .outline = fromBusyColumn<Outline>(row[6])};
    }
    QList<Neighbour> found;
    for (auto& [entry, neighbour] : newestFirst) {
        found.append(std::move(neighbour));
    }
    return found;
}

bool hasPaid(const Scope& scope, const Binding& binding) {
    // A subject is not the payee's exact spelling, and may be left from a version that did not run.
    const auto isAmongTheLast = [&](qsizetype count) {
        return std::ranges::any_of(
            newestSharers(scope, payeeSubjects(binding), binding, Instant::min(), Standing::Ran, count),
            [&](const Row& row) { return fromBusyColumn<Outline>(row[6]).impact.payee == binding.impact.payee; });
    };
    return isAmongTheLast(1) || isAmongTheLast(mostNeighbours);
}

bool isTargetBusy(const Scope& scope, const Request& request, std::optional<qint64> sinceEntry) {
    const QStringList targets = targetSubjects(request.current.content());
    const QVariantList other{request.id, orNull(request.status.connector)};
    const QString isRival = "r.id <> ? AND r.connector = ? AND r.started = 1";
    if (!forSubjects(scope,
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

} // namespace keyturn::server::store
