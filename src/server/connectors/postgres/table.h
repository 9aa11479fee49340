#pragma once

#include "server/connectors/postgres/session.h"
#include "server/connectors/postgres/statement.h"

namespace keyturn::server::postgres {

struct Column {
    QString name;
    /// As SQL, such as `numeric(10,2)`.
    QString type;
    /// For a domain, its base type.
    TypeId typeId = 0;
    bool isInKey = false;
    /// The database computes it from other columns, so it cannot be written.
    bool isComputed = false;
    /// Its default is different each time, as a sequence's is.
    bool hasChangingDefault = false;
};

struct Table {
    /// Throws `Refused` if it has no primary key.
    static Table describe(Session& session, const QString& name);

    /// Throws `Refused` if there is none.
    const Column& column(const QString& columnName) const;
    QList<Column> key() const;

    /// As SQL, with its schema where that is needed.
    QString name;
    QList<Column> columns;
};

/// Throws `Refused` unless these are only listed tables, and none of the database's own functions.
void checkReferences(Session& session, const References& references, const QStringList& allowedTables);

struct WriteCounts {
    qint64 inserted = 0;
    qint64 updated = 0;
    qint64 deleted = 0;
};

/// The rows that this connection has written, by table. A partition counts for its root. Throws `Refused` if it has
/// written in a way that cannot be counted.
QMap<QString, WriteCounts> writesSoFar(Session& session);

} // namespace keyturn::server::postgres
