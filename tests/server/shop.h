#pragma once

#include "server/driver.h"
#include "support/postgres.h"

namespace keyturn::test {

/// A company's own PostgreSQL database, and a server whose connector "shop" acts on it. Ops review its tools.
class Shop {
public:
    /// `tables` are added to the policy, which has the tool "own": the agent's own statement in the parameter `sql`.
    explicit Shop(const QByteArray& tables = {});

    /// A tool's table, with this as its `sql`.
    static QByteArray sqlTool(const QByteArray& name, const QByteArray& sql, TomlKeys changes = {});

    QString url() const { return "postgresql://keyturn@/postgres?host=" + cluster.socket(); }
    /// Any number of statements, through psql. Gives what they print, with | between values.
    QString sql(const QString& statements) const;
    /// A psql that has run these statements, and waits for more. It ends, and rolls back, with its owner.
    std::unique_ptr<QProcess> begin(const QString& statements) const;

    QJsonValue fileOwn(const QString& statement) { return server.file(proposal("own@v1", {{"sql", statement}})); }
    /// Approves it, and gives its state and cause once it is no longer under way.
    QString run(const QJsonValue& request);
    QJsonValue fileUndo(const QJsonValue& request) {
        return server.postAs("ops", Driver::pathOf(request, "/undo")).json;
    }
    /// The rows that a reviewer sees.
    QJsonArray rowsOf(const QJsonValue& request);

    PostgresCluster cluster;
    Driver server;
};

} // namespace keyturn::test
