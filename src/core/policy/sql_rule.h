#pragma once

#include <QMap>
#include <QStringList>
#include <optional>

namespace keyturn {

/// What a tool does in a PostgreSQL database.
struct SqlRule {
    /// With `:name` for a parameter.
    QString statement;
    /// In its place: the parameter that holds the agent's own statement, and the tables that it may use.
    std::optional<QString> statementFrom;
    QStringList tables;
    /// Queries, by the name of their fact.
    QMap<QString, QString> facts;
    /// Tables that triggers are known to write, such as an audit trail. The card does not warn of them.
    QStringList expectedWrites;
    /// The tool's `ignore_fields`.
    QStringList ignoredColumns;
    /// It puts back what the request in the parameter `request` changed. No agent can file it.
    bool isUndo = false;

    bool isAgentsOwn() const { return statementFrom && !isUndo; }
};

} // namespace keyturn
