#include "server/store/subjects.h"

#include "core/money/currency.h"
#include "core/text/spelling.h"
#include "server/store/columns.h"

#include <QHash>

namespace keyturn::server::store {
namespace {

constexpr std::array relatedGroups{StateGroup::Ran, StateGroup::TurnedDown, StateGroup::Dropped};
constexpr qsizetype shortList = 4;
constexpr qsizetype longestList = 100;

QStringList keysOf(const Subjects& subjects) {
    QStringList keys;
    std::ranges::transform(subjects, std::back_inserter(keys), &Subject::key);
    return keys;
}

/// SQL whose first values are the tenant and a list of subjects or ids, for which it has `%1`.
class ListQuery {
public:
    explicit ListQuery(const QString& sql) {
        for (qsizetype size = 0; size <= shortList + 1; ++size) {
            m_bySize << QString(sql).replace("%1", placeholders(chunkFor(size)));
        }
    }

    QList<Row> run(const Scope& scope, const QStringList& list, const Row& values) const {
        // For a list, SQLite builds a table. That takes longer than running the statement a few times.
        const qsizetype chunk = list.size() <= shortList && !scope.db.isPostgres() ? 1 : chunkFor(list.size());
        QList<Row> rows;
        for (qsizetype start = 0; start < list.size(); start += chunk) {
            Row bound;
            bound.reserve(1 + chunk + values.size());
            bound << scope.tenant;
            for (qsizetype index = start; index < start + chunk; ++index) {
                bound << list.value(index, list.last());
            }
            rows += scope.db.query(m_bySize.value(chunk, m_bySize.last()), bound << values);
        }
        return rows;
    }

private:
    /// A few sizes of list, padded with repeats, keep the prepared statements few.
    static qsizetype chunkFor(qsizetype size) { return size <= shortList ? size : longestList; }

    QStringList m_bySize;
};

/// Each row is a subject, its scope, and the id of a request that has it.
QList<Row> newestSharers(const Scope& scope, const Subjects& subjects) {
    // Most subjects have few, which one look finds.
    const qsizetype few = mostNeighbours * std::max<qsizetype>(1, subjects.size() / shortList);
    static const ListQuery query("SELECT subject, scope, request_id FROM subjects WHERE tenant = ? AND subject IN (%1) "
                                 "AND standing BETWEEN 1 AND 3 LIMIT ?");
    QList<Row> rows = query.run(scope, keysOf(subjects), {few});
    if (rows.size() < few) {
        return rows;
    }
    // One at a time, or a busy subject would use up the others' share.
    rows.clear();
    for (const Subject& subject : subjects) {
        for (const StateGroup group : relatedGroups) {
            rows +=
                scope.db.query(QStringLiteral("SELECT subject, scope, request_id FROM subjects WHERE tenant = ? AND "
                                              "subject = ? AND standing = ? AND scope = ? ORDER BY recency DESC, "
                                              "request_id DESC LIMIT ?"),
                               {scope.tenant, subject.key, static_cast<int>(group), subject.scope, mostNeighbours});
        }
    }
    return rows;
}

} // namespace

void addSubjects(const Scope& scope, const Version& version, const Status& status, bool isPresent) {
    const Binding& binding = version.binding();
    // A hold must still warn when the agent files the action again after it has expired.
    const bool expiredOnHold = status.state == State::Expired && status.discussion && status.discussion->isOnHold;
    const StateGroup group = expiredOnHold ? StateGroup::Dropped : stateGroupOf(status.state);
    const Row payment{binding.tool, payeeKey(binding.impact.payee.value_or(QString())),
                      orNull(binding.impact.currency)};
    for (const Subject& subject : subjectsOf(version, status)) {
        Row values{scope.tenant,     subject.key, static_cast<int>(group), subject.scope, epochMs(status.filedAt),
                   binding.requestId};
        scope.db.execute(
            QStringLiteral("INSERT INTO subjects (tenant, subject, standing, scope, recency, request_id, "
                           "tool, payee, currency, units) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT "
                           "(tenant, subject, standing, scope, recency, request_id) DO UPDATE SET tool = "
                           "excluded.tool, payee = excluded.payee, currency = excluded.currency, units = "
                           "excluded.units"),
            values << (subject.amount && isPresent ? Row(payment) << subject.amount->units() : Row(4)));
    }
}

// Here and below the tenant is an expression, or PostgreSQL might walk the primary key.
void moveSubjects(const Scope& scope, const QString& requestId, StateGroup group) {
    scope.db.execute("UPDATE subjects SET standing = ? WHERE request_id = ? AND tenant || '' = ?",
                     {static_cast<int>(group), requestId, scope.tenant});
}

void removeSubjects(const Scope& scope, const QString& requestId) {
    scope.db.execute("DELETE FROM subjects WHERE request_id = ? AND tenant || '' = ?", {requestId, scope.tenant});
}

Neighbour neighbourOf(const RequestRow& row, bool sharesTarget) {
    return {row.id, row.state, row.filedAt, row.agent, row.tool, sharesTarget, row.comparison, row.reviewerRoles};
}

QList<Neighbour> closedNeighbours(const Scope& scope, const Subjects& subjects, const QString& exceptId) {
    QHash<QString, Subject> shared;
    for (qsizetype start = 0; start < subjects.size(); start += longestList) {
        const Subjects some = subjects.mid(start, longestList);
        for (const Row& row : newestSharers(scope, some)) {
            const Subject subject{row[0].toString(), row[1].toString()};
            const auto isAskedFor = [&](const Subject& asked) {
                return asked.scope == subject.scope && asked.key == subject.key;
            };
            const QString id = row[2].toString();
            if (id != exceptId && !shared.value(id).isTarget() && std::ranges::any_of(some, isAskedFor)) {
                shared[id] = subject;
            }
        }
    }
    static const ListQuery query("SELECT " + requestColumns() + " FROM requests r WHERE r.tenant = ? AND r.id IN (%1)");
    QList<RowPtr> rows;
    for (const Row& columns : query.run(scope, shared.keys(), {})) {
        // So history can be hidden from the rules, but not invented.
        const StoredRow stored = storedRowIn(scope, columns);
        const SubjectList::Entry entry = SubjectList::entryOf(shared[stored.row->id]);
        if (!stored.isGenuine) {
            // It may have run, so it still warns of a duplicate.
            auto damaged = std::make_shared<RequestRow>(*stored.row);
            damaged->state = State::Unknown;
            rows << damaged;
        } else if (!isOpen(stored.row->state) && stored.row->subjects.find(entry.key, entry.scope) != nullptr) {
            rows << stored.row;
        }
    }
    std::ranges::sort(rows, std::greater(), &RequestRow::filedEntry);
    QList<Neighbour> found;
    for (const RowPtr& row : std::as_const(rows)) {
        found << neighbourOf(*row, shared[row->id].isTarget());
    }
    return found;
}

QList<EarlierAmount> amountsPaidOn(const Scope& scope, const Subjects& subjects, const QString& exceptId,
                                   Instant since) {
    // In two halves, since ten of the largest amounts would overflow one sum.
    constexpr qint64 half = 1'000'000'000;
    QList<EarlierAmount> found;
    static const ListQuery query(
        "SELECT subject, tool, payee, currency, CAST(SUM(units / 1000000000) AS BIGINT), CAST(SUM(units % 1000000000) "
        "AS BIGINT) FROM subjects WHERE tenant = ? AND subject IN (%1) AND standing = 1 AND scope = ? AND recency >= ? "
        "AND request_id <> ? AND units >= 0 GROUP BY subject, tool, payee, currency");
    for (const Row& row : query.run(scope, keysOf(subjects), {subjects.first().scope, epochMs(since), exceptId})) {
        const QString currency = row[3].toString();
        const qint64 units = (std::min(row[4].toLongLong(), half - 1) * half) + row[5].toLongLong();
        found.push_back({row[0].toString(), row[1].toString(), row[2].toString(), currency, amountOf(units, currency)});
    }
    return found;
}

Decimal amountOf(qint64 units, const QString& currency) {
    constexpr qint64 largest = 999'999'999'999'999'999;
    return Decimal(std::min(units, largest)).dividedByPowerOfTen(currencyPlaces(currency).value_or(0)).value();
}

} // namespace keyturn::server::store
