#pragma once

#include "core/base/time.h"

#include <QDeadlineTimer>
#include <QJsonArray>
#include <QJsonObject>
#include <memory>

namespace keyturn::server::postgres {

/// A value in PostgreSQL's text form. None for NULL.
using Cell = std::optional<QString>;
using Cells = QList<Cell>;
/// PostgreSQL's object id of a type.
using TypeId = unsigned int;

struct Rows {
    QStringList names;
    QList<TypeId> types;
    QList<Cells> cells;

    /// The first value of the first row, if there is one.
    Cell first() const { return cells.value(0).value(0); }
};

/// The database refused something, or the connection failed.
struct DatabaseError : std::exception {
    DatabaseError(QString sqlState, QString text) : state(std::move(sqlState)), message(std::move(text)) {}

    /// The same call may well succeed later: a lock, a conflict, a timeout or an outage.
    bool isTransient() const;
    bool isTimeout() const { return state == "57014"; }

    QString state;
    QString message;
};

/// Keyturn will not run this, for a reason that anyone may read.
struct Refused : std::exception {
    explicit Refused(QString text, bool isTooLarge = false) : reason(std::move(text)), isOversized(isTooLarge) {}

    QString reason;
    bool isOversized;
};

struct Address {
    QString url;
    QString password;
};

/// One connection, for one call of the connector. All that it does ends by one deadline, and what it has not committed
/// is rolled back. Its functions throw `DatabaseError` or `Refused`.
class Session {
public:
    Session(const Address& address, Duration timeout);
    ~Session();
    Q_DISABLE_COPY_MOVE(Session)

    /// `mode` is what follows BEGIN. Locks are waited for only briefly.
    void begin(const QString& mode);
    /// One statement, with `$1` for the first value.
    Rows query(const QString& sql, const Cells& values = {});
    /// The same for JSON values, each in the form that its place in the statement takes.
    Rows queryWithJson(const QString& sql, const QJsonArray& values);

private:
    struct Connection;

    Rows receive();

    QDeadlineTimer m_deadline;
    std::unique_ptr<Connection> m_connection;
};

/// Replaces each `:name` by a numbered placeholder, and gives the values for those. A parameter that is absent is null.
std::pair<QString, QJsonArray> withPlaceholders(const QString& sql, const QJsonObject& params);

} // namespace keyturn::server::postgres
