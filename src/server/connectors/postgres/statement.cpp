#include "server/connectors/postgres/statement.h"

#include "core/base/names.h"
#include "core/text/sql_tokens.h"
#include "server/connectors/postgres/session.h"

#include <QJsonDocument>
#include <QThreadPool>
#include <future>
#include <pg_query.h>

namespace keyturn::server::postgres {
namespace {

constexpr qsizetype mostStatementBytes = qsizetype{256} * 1024;

/// One lasting thread for libpg_query. Each thread that calls it takes one of the process's few thread keys for good.
struct ParserThread : QThreadPool {
    ParserThread() {
        setMaxThreadCount(1);
        setExpiryTimeout(-1);
        // The library recurses once for each operator of a chain, and does not watch its stack.
        setStackSize(static_cast<uint>(mostStatementBytes * 1024));
    }
};

QJsonArray parseTreesOf(const QByteArray& sql) {
    if (sql.size() > mostStatementBytes || sql.contains('\0')) {
        throw Refused(QString("A statement is limited to %1 KiB of text.").arg(mostStatementBytes >> 10));
    }
    QByteArray tree;
    std::optional<QString> error;
    static ParserThread parser;
    const auto finished = std::make_shared<std::promise<void>>();
    const std::future<void> answer = finished->get_future();
    parser.start([&, finished] {
        const PgQueryParseResult parsed = pg_query_parse(sql.constData());
        tree = parsed.parse_tree;
        error = parsed.error != nullptr ? std::optional(QString::fromUtf8(parsed.error->message)) : std::nullopt;
        pg_query_free_parse_result(parsed);
        finished->set_value();
    });
    answer.wait();

    const QJsonDocument document = QJsonDocument::fromJson(tree);
    if (error || !document.isObject()) {
        throw Refused("The statement cannot be read: " + error.value_or("it is nested too deeply") + '.');
    }
    return document["stmts"].toArray();
}

QString tableNameOf(const QJsonValue& relation) {
    QStringList parts;
    for (const char* part : {"catalogname", "schemaname", "relname"}) {
        if (relation[part].isString()) {
            parts << quotedSqlName(relation[part].toString());
        }
    }
    return parts.join('.');
}

QStringList targetNamesOf(const QJsonValue& targets) {
    QStringList names;
    for (const QJsonValue target : targets.toArray()) {
        names << target["ResTarget"]["name"].toString();
    }
    return names;
}

/// The parts of a dotted name. One that is no name, such as `*`, is empty.
QStringList nameParts(const QJsonValue& list) {
    QStringList parts;
    for (const QJsonValue part : list.toArray()) {
        parts << part["String"]["sval"].toString();
    }
    return parts;
}

/// Keyturn adds its own, to see the rows.
QString withoutReturning(const QByteArray& sql, const QJsonValue& firstReturned) {
    QList<SqlToken> tokens = sqlTokensOf(QString::fromUtf8(sql.left(firstReturned["ResTarget"]["location"].toInt())));
    while (!tokens.isEmpty() && tokens.takeLast().kind != SqlToken::Kind::Keyword) {
    }
    QString text;
    for (const SqlToken& token : std::as_const(tokens)) {
        text += token.text;
    }
    return text;
}

void admitFunction(const QStringList& name) {
    // The last of these are what the parser makes of TRIM, LIKE … ESCAPE and AT TIME ZONE.
    static const QStringList harmless =
        QString(
            "abs array_append array_remove avg ceil char_length concat count date_part date_trunc extract floor "
            "jsonb_build_object jsonb_set "
            "left length lower ltrim max min now position replace right round rtrim split_part substr substring sum "
            "to_char to_date to_jsonb trunc upper btrim like_escape timezone")
            .split(' ');
    if (!harmless.contains(name.last()) || (name.size() > 1 && name != QStringList{"pg_catalog", name.last()})) {
        throw Refused("The function " + name.join('.') + " is not allowed. These are: " + harmless.join(", ") + '.');
    }
}

/// A member of the parse tree that begins with a capital letter is a node of that type.
void admitMember(const QString& name, const QJsonValue& value, References& found) {
    static const QStringList nodes =
        QString(
            "A_ArrayExpr A_Const A_Expr A_Indices A_Indirection A_Star BoolExpr BooleanTest CaseExpr CaseWhen "
            "CoalesceExpr CollateClause ColumnRef FuncCall IndexElem Integer JoinExpr List MinMaxExpr MultiAssignRef "
            "NullTest RangeSubselect RangeVar ResTarget RowExpr SQLValueFunction SelectStmt SetToDefault SortBy "
            "String SubLink TypeCast")
            .split(' ');
    // A name that WITH defines could hide a table from this check.
    static const QMap<QString, QString> refused{{"withClause", "WITH"},
                                                {"intoClause", "SELECT INTO"},
                                                {"lockingClause", "FOR UPDATE or FOR SHARE"},
                                                {"RangeFunction", "a function in FROM"},
                                                {"ParamRef", "a placeholder such as $1"}};
    if (refused.contains(name) || (name.front().isUpper() && !nodes.contains(name))) {
        throw Refused("An agent's own statement cannot have " + refused.value(name, name) + '.');
    }
    if (value["relname"].isString()) {
        found.tables << tableNameOf(value);
    } else if (name == "FuncCall") {
        admitFunction(nameParts(value["funcname"]));
    } else if (name == "ColumnRef") {
        found.members += nameParts(value["fields"]).mid(1);
    } else if (name == "A_Indirection" && !nameParts(value["indirection"]).join(QString()).isEmpty()) {
        throw Refused("An agent's own statement cannot have (value).name, since that can call a function.");
    } else if (name == "typeName" && nameParts(value["names"]).last().remove('_').startsWith("reg")) {
        throw Refused("An agent's own statement cannot cast to a type that looks up the database's objects.");
    } else if (isOneOf(name, "name", "operName", "useOp") && nameParts(value).size() > 1) {
        throw Refused("An agent's own statement cannot name an operator's schema.");
    }
}

void admitTree(const QJsonValue& tree, References& found) {
    for (const QJsonValue entry : tree.toArray()) {
        admitTree(entry, found);
    }
    const QJsonObject members = tree.toObject();
    for (auto member = members.begin(); member != members.end(); ++member) {
        admitMember(member.key(), member.value(), found);
        admitTree(member.value(), found);
    }
}

} // namespace

Statement Statement::parse(const QString& sql) {
    static const QMap<QString, Kind> kinds{
        {"InsertStmt", Kind::Insert}, {"UpdateStmt", Kind::Update}, {"DeleteStmt", Kind::Delete}};
    const QByteArray bytes = sql.toUtf8();
    const QJsonArray trees = parseTreesOf(bytes);
    const QJsonValue only = trees.at(0);
    const QString type = only["stmt"].toObject().keys().value(0);
    if (trees.size() != 1 || !kinds.contains(type)) {
        throw Refused("Expected exactly one INSERT, UPDATE or DELETE.");
    }
    const QJsonValue tree = only["stmt"][type];
    if (tree["returningList"].isArray()) {
        return parse(withoutReturning(bytes, tree["returningList"][0]));
    }
    const QJsonValue relation = tree["relation"];
    return {kinds[type],
            QString::fromUtf8(bytes.mid(only["stmt_location"].toInt(), only["stmt_len"].toInt(-1))),
            tableNameOf(relation),
            quotedSqlName(relation["alias"]["aliasname"].toString(relation["relname"].toString())),
            targetNamesOf(tree["targetList"]) + targetNamesOf(tree["onConflictClause"]["targetList"]),
            tree.toObject()};
}

bool Statement::leavesToDefault(const QString& column, qsizetype place) const {
    const qsizetype index = tree.contains("cols") ? targetNamesOf(tree["cols"]).indexOf(column) : place;
    if (index < 0 || !tree.contains("selectStmt")) {
        return true;
    }
    const QJsonArray rows = tree["selectStmt"]["SelectStmt"]["valuesLists"].toArray();
    return !rows.isEmpty() && std::all_of(rows.begin(), rows.end(), [index](const QJsonValue& row) {
        const QJsonValue value = row["List"]["items"][index];
        return value.isUndefined() || value["SetToDefault"].isObject();
    });
}

References admitAgentsStatement(const Statement& statement) {
    References found;
    admitTree(statement.tree, found);
    found.tables.removeDuplicates();
    found.members.removeDuplicates();
    return found;
}

} // namespace keyturn::server::postgres
