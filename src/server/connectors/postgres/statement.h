#pragma once

#include <QJsonObject>
#include <QStringList>

namespace keyturn::server::postgres {

/// One INSERT, UPDATE or DELETE, as PostgreSQL's own parser reads it. Names of tables are quoted.
struct Statement {
    enum class Kind { Insert, Update, Delete };

    /// Throws `Refused` for anything else.
    static Statement parse(const QString& sql);

    /// Whether an INSERT leaves this column, at this place in its table, to its default.
    bool leavesToDefault(const QString& column, qsizetype place) const;

    Kind kind = Kind::Update;
    /// With no RETURNING clause and no semicolon.
    QString text;
    QString table;
    /// What the statement calls its table.
    QString alias;
    /// The columns after SET.
    QStringList assigned;
    QJsonObject tree;
};

/// What an agent's own statement refers to. The database must say whether those are allowed.
struct References {
    QStringList tables;
    /// Each `b` of an `a.b`. It is a column, or else a function that takes a row.
    QStringList members;
};

/// An agent's statement runs in a dry run before anyone has approved it. This throws `Refused` unless it is made only
/// of parts that can do nothing but compute values and read tables.
References admitAgentsStatement(const Statement& statement);

} // namespace keyturn::server::postgres
