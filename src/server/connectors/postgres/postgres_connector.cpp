#include "server/connectors/postgres/postgres_connector.h"

#include "core/base/limits.h"
#include "core/diff/comparison.h"
#include "core/json/canonical.h"
#include "server/connectors/postgres/change.h"
#include "server/connectors/postgres/creation.h"
#include "server/connectors/postgres/markers.h"
#include "server/connectors/postgres/values.h"

#include <QRegularExpression>
#include <set>

namespace keyturn::server {
namespace {

using postgres::Change;
using postgres::DatabaseError;
using postgres::Refused;
using postgres::Session;

const QString oneSnapshot = QStringLiteral("ISOLATION LEVEL REPEATABLE READ");

QStringList columnsNotRestored(const QList<postgres::RecordedRow>& original,
                               const QList<postgres::RecordedRow>& undone) {
    QHash<QByteArray, QJsonValue> oldValues;
    for (const postgres::RecordedRow& row : original) {
        oldValues[canonicalJson(row.key)] = row.before;
    }
    std::set<QString> columns;
    for (const postgres::RecordedRow& row : undone) {
        const QJsonValue old = oldValues.value(canonicalJson(row.key));
        for (const QString& column : row.after.toObject().keys()) {
            if (!old[column].isUndefined() && old[column] != row.after[column]) {
                columns.insert(column);
            }
        }
    }
    return {columns.begin(), columns.end()};
}

Change undoIn(Session& session, const ConnectorCall& call) {
    const auto recorded = postgres::markerOfRequest(session, call.params["request"].toString());
    if (!recorded) {
        throw Refused("The table keyturn_runs no longer has this request's rows.");
    }
    Change change(session, recorded->table, *call.sql);
    for (const auto& [sql, rows] : postgres::undoStatements(change.table(), recorded->rows)) {
        change.run(postgres::Statement::parse(sql), QJsonArray{} << rows);
    }
    if (change.rowCount() == 0) {
        throw Refused("Every row has changed since the request ran, so none can be restored.");
    }
    if (const qsizetype others = recorded->rows.size() - change.rowCount(); others > 0) {
        change.addCaveat(QString("Of the request's %1 rows, %2 have changed again and will not be restored.")
                             .arg(recorded->rows.size())
                             .arg(others));
    }
    if (const QStringList columns = columnsNotRestored(recorded->rows, change.recorded().rows); !columns.isEmpty()) {
        change.addCaveat("A trigger keeps these columns from getting their old values back: " + columns.join(", ") +
                         '.');
    }
    return change;
}

Change statementIn(Session& session, const ConnectorCall& call) {
    const SqlRule& rule = *call.sql;
    const auto [sql, values] = rule.statementFrom ? std::pair(call.params[*rule.statementFrom].toString(), QJsonArray())
                                                  : postgres::withPlaceholders(rule.statement, call.params);
    const postgres::Statement statement = postgres::Statement::parse(sql);
    if (rule.statementFrom) {
        postgres::checkReferences(session, postgres::admitAgentsStatement(statement), rule.tables);
    }
    Change change(session, statement.table, rule);
    change.run(statement, values);
    return change;
}

Change runIn(Session& session, const ConnectorCall& call) {
    Change change = call.sql->isUndo ? undoIn(session, call) : statementIn(session, call);
    change.finish();
    return change;
}

/// A value such as `now() + interval '1 day'` would send every approval back to people.
void requireRepeatable(Session& session, const ConnectorCall& call, const QJsonValue& diff) {
    static const QRegularExpression changing(
        R"(\b(now|\w+_timestamp|current_time|localtime\w*|\w*random\w*|nextval|uuid\w+)\b)",
        QRegularExpression::CaseInsensitiveOption);
    const SqlRule& rule = *call.sql;
    if (rule.isUndo ||
        !(rule.statementFrom ? call.params[*rule.statementFrom].toString() : rule.statement).contains(changing)) {
        return;
    }
    session.begin(oneSnapshot);
    const QJsonValue again = runIn(session, call).diff();
    session.query("ROLLBACK");
    for (qsizetype index = 0; index < diff["records"].toArray().size(); ++index) {
        const QJsonValue first = diff["records"][index];
        const QJsonValue second = again["records"][index];
        const bool isSameRow = first["id"] == second["id"] && first["before"] == second["before"];
        for (const QString& column : isSameRow ? first["after"].toObject().keys() : QStringList()) {
            if (first["after"][column] != second["after"][column] && !rule.ignoredColumns.contains(column)) {
                throw Refused("The value of " + column +
                              " is different in each run, so no one could approve it. Give a fixed value, or list the "
                              "column in the tool's ignore_fields.");
            }
        }
    }
}

/// A list that is too long is left out, so that a check on it is unknown and does not pass on a part of it.
QJsonObject factsFor(Session& session, const ConnectorCall& call) {
    QJsonObject facts;
    for (const auto& [name, query] : call.sql->facts.asKeyValueRange()) {
        const auto [sql, values] = postgres::withPlaceholders(query, call.params);
        if (const QJsonArray rows = postgres::factsIn(session.queryWithJson(sql, values));
            rows.size() <= limits::listEntries) {
            facts[name] = rows;
        }
    }
    return facts;
}

/// The agent reads this. Its own statement could make a message quote any row, as a cast of a value to a number does.
QString wordsFor(const DatabaseError& error, const SqlRule& rule) {
    if (error.state == "55P03") {
        return "Another transaction holds a lock on these rows or their table.";
    }
    if (error.state == "42P18") {
        return "PostgreSQL cannot tell a parameter's type. Give it in the policy's statement, as in :id::int.";
    }
    const bool quotesNoRow = error.isTransient() || isOneOf(error.state.left(2), "42", "0A") ||
                             isOneOf(error.state, "23502", "23503", "23505", "23514", "22001", "22012");
    return !rule.statementFrom || quotesNoRow
               ? "PostgreSQL says: " + error.message
               : "PostgreSQL refused it with the code " + error.state +
                     (error.state.startsWith("22") ? ", since a value does not fit its type" : "") +
                     ". Its message is left out, since it may quote a row.";
}

} // namespace

Preview PostgresConnector::preview(const ConnectorCall& call) try {
    Session session(m_address, std::min(m_timeout, longestPreview));
    session.begin(oneSnapshot);
    postgres::checkMarkerTable(session);
    const QJsonObject facts = factsFor(session, call);
    const Change change = runIn(session, call);
    session.query("ROLLBACK");

    const QJsonObject diff = change.diff();
    requireRepeatable(session, call, diff);
    if (canonicalJson(diff).size() > limits::bodyBytes) {
        throw Refused("A dry run's rows are limited to 4 MiB.", true);
    }
    Preview preview = readPreview(QJsonObject{{"status", "passed"}, {"diff", diff}, {"facts", facts}}, systemTime());
    preview.dryRun.caveats = change.caveats();
    preview.dryRun.unlistedRecords = change.unlistedRows();
    return preview;
} catch (const Refused& refusal) {
    Preview preview = Preview::failed(refusal.reason, systemTime());
    preview.isOversized = refusal.isOversized;
    preview.failure = refusal.reason;
    return preview;
} catch (const DatabaseError& error) {
    // An agent's statement that is too slow would otherwise be tried again and again.
    const bool mayPassLater = error.isTransient() && !(error.isTimeout() && call.sql->isAgentsOwn());
    const QString words = wordsFor(error, *call.sql);
    return mayPassLater ? Preview::unavailable(words) : Preview::failed(words, systemTime());
}

command::Sent PostgresConnector::execute(const Execution& execution) {
    using Status = command::Sent::Status;
    if (!execution.call.sql) {
        return {.answer = Status::Declined, .detail = "The tool has no [tools.sql]."};
    }
    const SqlRule& rule = *execution.call.sql;
    bool isCommitSent = false;
    try {
        Session session(m_address, m_timeout);
        postgres::makeMarkerTable(session);
        session.begin(oneSnapshot);
        if (!postgres::addMarker(session, execution.idempotencyKey, execution.binding.requestId)) {
            return {.detail = "The table keyturn_runs already has this request.", .mayRetry = false};
        }
        const Change change = runIn(session, execution.call);
        if (change.caveats() != execution.approvedCaveats ||
            !isSameDiff(change.diff(), execution.approvedDiff, rule.ignoredColumns)) {
            session.query("ROLLBACK");
            return {Status::RecordsDiffer};
        }
        postgres::completeMarker(session, execution.idempotencyKey, change.recorded());
        isCommitSent = true;
        session.query("COMMIT");
        return {Status::Accepted};
    } catch (const Refused& refusal) {
        return {.answer = Status::Declined, .detail = refusal.reason};
    } catch (const DatabaseError& error) {
        const Status unsent = error.isTransient() ? Status::NotSent : Status::Declined;
        return {.answer = isCommitSent ? Status::None : unsent, .detail = wordsFor(error, rule)};
    }
}

command::Read PostgresConnector::verify(const ConnectorCall&, const QString& idempotencyKey,
                                        const std::optional<QString>&) try {
    Session session(m_address, m_timeout);
    session.begin("ISOLATION LEVEL READ COMMITTED, READ ONLY");
    const auto recorded = postgres::markerWithKey(session, idempotencyKey);
    if (!recorded) {
        return {command::Read::Finding::Absent};
    }
    command::Read read{command::Read::Finding::Applied};
    if (postgres::countChangedSince(session, postgres::Table::describe(session, recorded->table), recorded->rows) > 0) {
        read.differing << "rows of " + recorded->table + " that were changed again after the commit";
    }
    return read;
} catch (const Refused& refusal) {
    return {.failure = refusal.reason};
} catch (const DatabaseError& error) {
    return {.failure = error.message};
}

void PostgresConnector::fetchEvidence(FetchedSource& source) try {
    if (!source.query) {
        throw Refused("The policy gives no query for evidence of the type " + source.sourceType + '.');
    }
    Session session(m_address, std::min(m_timeout, longestPreview));
    session.begin("READ ONLY");
    const auto [sql, values] = postgres::withPlaceholders(*source.query, {{"id", source.id}});
    const postgres::Rows rows = session.queryWithJson(sql, values);
    const qsizetype textColumn = rows.names.indexOf("text");
    if (textColumn < 0) {
        throw Refused("The query for evidence of the type " + source.sourceType + " gives no column named text.");
    }
    QStringList texts;
    for (const postgres::Cells& cells : rows.cells) {
        texts << cells[textColumn].value_or(QString());
    }
    QJsonObject facts = postgres::factsIn(rows).at(0).toObject();
    facts.remove("text");
    const QJsonValue url = facts.take("url");
    takeAnswer(source,
               texts.isEmpty()
                   ? QJsonObject{{"found", false}}
                   : QJsonObject{{"found", true}, {"text", texts.join("\n\n")}, {"url", url}, {"facts", facts}});
} catch (const Refused& refusal) {
    source.failure = refusal.reason;
} catch (const DatabaseError& error) {
    // An id that the column's type cannot hold names no row.
    if (isOneOf(error.state, "22P02", "22003")) {
        takeAnswer(source, QJsonObject{{"found", false}});
    } else {
        source.failure = error.message;
    }
}

std::shared_ptr<Connector> makePostgresConnector(const QString& url, const QString& password, Duration timeout) {
    return std::make_shared<PostgresConnector>(postgres::Address{url, password}, timeout);
}

} // namespace keyturn::server
