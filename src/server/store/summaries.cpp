#include "server/store/summaries.h"

#include "core/crypto/digest.h"
#include "core/request/party.h"
#include "server/store/columns.h"
#include "server/store/requests.h"
#include "server/store/search_filters.h"
#include "server/store/subjects.h"

namespace keyturn::server::store {
namespace {

qint64 taskKeyOf(const Binding& binding) {
    return binding.task ? sha256Hex(binding.task->toUtf8()).left(15).toLongLong(nullptr, 16) : 0;
}

/// Passed, unknown, failed, and failed but overridden.
const QString checkLetters = "PUFO";

QString checksColumn(const QList<CheckOutcome>& checks) {
    QString lines;
    for (const CheckOutcome& check : checks) {
        lines += checkLetters[static_cast<int>(check.result) + int{check.isOverridden}] + check.name + '\n';
    }
    return lines;
}

QList<CheckOutcome> checksIn(const QVariant& column) {
    QList<CheckOutcome> checks;
    for (const QString& line : column.toString().split('\n', Qt::SkipEmptyParts)) {
        const qsizetype letter = checkLetters.indexOf(line.front());
        checks.push_back(
            {line.mid(1), static_cast<CheckResult>(std::clamp<qsizetype>(letter, 0, 2)), line.front() == u'O'});
    }
    return checks;
}

QString peopleTextOf(const Request& request) {
    return peopleSearchText(request.current.content(), request.decisions, request.discussion().comments,
                            request.status.run ? request.status.run->reference : std::nullopt);
}

QString within(const Range& range) {
    return QString("tenant = ? AND %1 >= ? AND %1 < ?").arg(columnOf(range.dateField));
}

qint64 unitsOf(Decimal amount, const std::optional<QString>& currency) {
    return amount.withPlaces(currencyPlaces(currency.value_or(QString())).value_or(0)).value_or(Decimal()).units();
}

/// The columns from `reviewer_roles` on.
Row filterValuesOf(const Scope& scope, const Request& request, const Measures& measures) {
    const Impact& impact = request.binding().impact;
    const Decimal correction =
        measures.has(Trait::Edited) ? correctionOf(version(scope, request.id, 1).binding().impact, impact) : Decimal();
    return {rolesColumn(request.status.reviewerRoles), request.status.agent.value_or(QString()),
            partyOf(request.current.content()).toCaseFolded().remove(QChar::Null), request.approvers().join(' '),
            // Or a report by the date of approval would leave out money that was paid.
            orNull(request.ranInLostTime() && !request.approvedAt() ? request.executedAt() : request.approvedAt()),
            orNull(request.executedAt()), impact.amount ? impact.currency.value_or(QString()) : QString(),
            unitsOf(impact.amount.value_or(Decimal()), impact.currency), unitsOf(correction, impact.currency),
            fieldsText(request.current.content(), request.approvals())};
}

QVariantList boundsOf(const Scope& scope, const Range& range) {
    return {scope.tenant, epochMs(range.from), epochMs(range.before)};
}

} // namespace

QString columnOf(DateField field) {
    return nameOf(field) + "_at";
}

void saveSummary(const Scope& scope, const Request& request, qint64 filedEntry) {
    static const QString sql = [] {
        const QStringList columns{"request_id",      "filed_at",       "tool",       "tier",          "magnitude",
                                  "task_key",        "text",           "state",      "traits",        "approvals",
                                  "quick_approvals", "decision_ms",    "reading_ms", "edited_params", "checks",
                                  "people_text",     "reviewer_roles", "agent",      "party",         "approvers",
                                  "approved_at",     "executed_at",    "currency",   "units",         "corrected_units",
                                  "fields"};
        return QString("INSERT INTO summaries (tenant, filed_entry, %1) VALUES (%2) ON CONFLICT (tenant, filed_entry) "
                       "DO UPDATE SET (%1) = (excluded.%3)")
            .arg(columns.join(", "), placeholders(columns.size() + 2), columns.join(", excluded."));
    }();
    const Binding& binding = request.binding();
    const Measures measures = Measures::of(request);
    removeFilterAt(scope, filedEntry);
    scope.db.execute(sql,
                     Row{scope.tenant, filedEntry, request.id, epochMs(request.status.filedAt), request.status.tool,
                         nameOf(binding.tier), binding.impact.amount.value_or(Decimal()).approximate(),
                         taskKeyOf(binding), searchText(request.current.content()), nameOf(request.state()),
                         measures.traits, measures.approvals, measures.quickApprovals,
                         measures.timeToDecision ? QVariant(qint64{measures.timeToDecision->count()}) : QVariant(),
                         qint64{measures.reading.count()},
                         measures.editedParams.isEmpty() ? QString() : '\n' + measures.editedParams.join('\n') + '\n',
                         checksColumn(measures.checks), peopleTextOf(request)} +
                         filterValuesOf(scope, request, measures));
}

void removeSummaries(const Scope& scope) {
    removeAllFilters(scope);
    scope.db.execute("DELETE FROM summaries WHERE tenant = ?", {scope.tenant});
}

QList<Observation> observations(const Scope& scope, const Range& range,
                                const std::function<bool(const QString&, const QStringList&)>& isWanted) {
    QHash<std::pair<QString, QString>, bool> wanted;
    QList<Observation> found;
    // Equal names share their memory.
    QSet<QString> names;
    scope.db.forEach(
        "SELECT filed_at, tool, state, tier, task_key, traits, approvals, quick_approvals, decision_ms, reading_ms, "
        "edited_params, checks, reviewer_roles, agent, currency, units, corrected_units FROM summaries WHERE " +
            within(range) + " ORDER BY filed_entry",
        boundsOf(scope, range), [&](const Row& row) {
            const std::pair audience(row[1].toString(), row[12].toString());
            if (!wanted.contains(audience)) {
                wanted[audience] = isWanted(audience.first, audience.second.split(' ', Qt::SkipEmptyParts));
            }
            if (!wanted[audience]) {
                return;
            }
            const QString currency = *names.insert(row[14].toString());
            found.push_back(
                {instantIn(row[0]),
                 *names.insert(audience.first),
                 fromName<State>(row[2].toString()).value_or(State::Unknown),
                 fromName<Tier>(row[3].toString()).value_or(Tier::Refuse),
                 row[4].toLongLong(),
                 {row[5].toInt(), row[6].toInt(), row[7].toInt(),
                  row[8].isNull() ? std::nullopt : std::optional(Duration(row[8].toLongLong())),
                  Duration(row[9].toLongLong()), row[10].toString().split('\n', Qt::SkipEmptyParts), checksIn(row[11])},
                 *names.insert(row[13].toString()),
                 currency,
                 amountOf(row[15].toLongLong(), currency),
                 amountOf(row[16].toLongLong(), currency)});
        });
    return found;
}

qint64 countFiled(const Scope& scope, const Range& range, const Account* reviewer) {
    qint64 count = 0;
    for (const Row& row : scope.db.query("SELECT reviewer_roles, COUNT(*) FROM summaries WHERE " + within(range) +
                                             " GROUP BY reviewer_roles",
                                         boundsOf(scope, range))) {
        count += reviewer == nullptr || reviewer->holdsOneOf(row[0].toString().split(' ', Qt::SkipEmptyParts))
                     ? row[1].toLongLong()
                     : 0;
    }
    return count;
}

bool hasFiled(const Scope& scope, const QString& agent) {
    return scope.db.first("SELECT 1 FROM requests WHERE tenant = ? AND agent = ? LIMIT 1", {scope.tenant, agent})
        .has_value();
}

QList<Summary> latestSummaries(const Scope& scope, int count) {
    const auto before =
        scope.db.first("SELECT filed_entry FROM summaries WHERE tenant = ? ORDER BY filed_entry DESC LIMIT 1 OFFSET ?",
                       {scope.tenant, count});
    return summariesAfter(scope, {}, before ? before->at(0).toLongLong() : 0, count);
}

QList<Summary> summariesAfter(const Scope& scope, const Range& range, qint64 filedEntry, int limit) {
    QList<Summary> found;
    for (const Row& row : scope.db.query("SELECT filed_entry, request_id, state, traits FROM summaries WHERE " +
                                             within(range) + " AND filed_entry > ? ORDER BY filed_entry LIMIT ?",
                                         boundsOf(scope, range) + QVariantList{filedEntry, limit})) {
        found.push_back({row[0].toLongLong(), row[1].toString(),
                         fromName<State>(row[2].toString()).value_or(State::Unknown),
                         Measures{row[3].toInt()}.has(Trait::Edited)});
    }
    return found;
}

} // namespace keyturn::server::store
