#include "core/base/names.h"
#include "server/base/postgres_connection.h"
#include "server/store/database.h"

#include <QHash>
#include <QVarLengthArray>
#include <QtEndian>

namespace keyturn::server {
namespace {

QByteArray withNumberedPlaceholders(const QString& sql) {
    QByteArray numbered;
    int count = 0;
    for (const char byte : sql.toUtf8()) {
        numbered += byte == '?' ? '$' + QByteArray::number(++count) : QByteArray(1, byte);
    }
    return numbered;
}

QVariant postgresValueIn(const PGresult* result, int row, int column) {
    // The object ids of PostgreSQL's built-in types.
    enum Type : Oid { Bytea = 17, Int8 = 20, Int2 = 21, Int4 = 23, Float8 = 701 };
    if (PQgetisnull(result, row, column) != 0) {
        return {};
    }
    const QByteArrayView bytes(PQgetvalue(result, row, column), PQgetlength(result, row, column));
    switch (PQftype(result, column)) {
    case Bytea:
        return bytes.toByteArray();
    case Int8:
        return qFromBigEndian<qint64>(bytes.data());
    case Int4:
        return qint64{qFromBigEndian<qint32>(bytes.data())};
    case Int2:
        return qint64{qFromBigEndian<qint16>(bytes.data())};
    case Float8:
        return qFromBigEndian<double>(bytes.data());
    default:
        return storedText(bytes);
    }
}

/// It uses libpq's pipeline, so that the writes of a transaction take no round trip each.
class PostgresDriver final : public Driver {
public:
    explicit PostgresDriver(const QString& url) : m_connection(connectToPostgres(url)) {
        if (PQstatus(m_connection.get()) != CONNECTION_OK) {
            throw StoreError("The database " + QString::fromUtf8(PQdb(m_connection.get())) + " cannot be opened: " +
                             QString::fromUtf8(PQerrorMessage(m_connection.get())).simplified());
        }
        // A node that hangs must give up its lock.
        const PostgresResult set(PQexec(m_connection.get(),
                                        "SET synchronous_commit = on; SET client_min_messages = error; "
                                        "SET idle_in_transaction_session_timeout = '30s'"),
                                 PQclear);
        require(PQresultStatus(set.get()) == PGRES_COMMAND_OK ? PQenterPipelineMode(m_connection.get()) : 0);
    }

    void run(const QString& sql, const Row& values, Mode mode, const RowVisitor& visit) override {
        constexpr qsizetype mostInPipeline = 500;
        send(sql, values, mode);
        if (!isOneOf(mode, Mode::Deferred, Mode::DeferredForOneRow) || m_sent.size() >= mostInPipeline) {
            collect(mode == Mode::Streamed, visit);
        }
    }

    void commit() override {
        // The database sees no error in a row that is missing, and would commit.
        if (std::ranges::any_of(m_sent, &Sent::isForOneRow)) {
            collect(false, {});
        }
        run(QStringLiteral("COMMIT"), {}, Mode::Prepared, {});
    }

    bool isUsable() const override { return !m_isBroken && PQstatus(m_connection.get()) == CONNECTION_OK; }

private:
    /// A command whose result is unread.
    struct Sent {
        /// Empty if it runs a statement.
        QString preparedSql;
        bool isForOneRow = false;
    };

    void send(const QString& sql, const Row& values, Mode mode) {
        StoredBytes bytes;
        QVarLengthArray<const char*, 32> starts;
        QVarLengthArray<int, 32> lengths;
        QVarLengthArray<int, 32> areBinary;
        for (const QVariant& value : values) {
            const QByteArrayView stored = bytes.of(value);
            starts << (value.isNull() ? nullptr : stored.constData());
            lengths << static_cast<int>(stored.size());
            areBinary << int{value.typeId() == QMetaType::QByteArray};
        }
        const int count = static_cast<int>(values.size());
        if (mode == Mode::Once) {
            require(PQsendQueryParams(m_connection.get(), withNumberedPlaceholders(sql).constData(), count, nullptr,
                                      starts.data(), lengths.data(), areBinary.data(), 1));
        } else {
            require(PQsendQueryPrepared(m_connection.get(), preparedName(sql).constData(), count, starts.data(),
                                        lengths.data(), areBinary.data(), 1));
        }
        m_sent.push_back({{}, mode == Mode::DeferredForOneRow});
    }

    QByteArray preparedName(const QString& sql) {
        QByteArray& name = m_names[sql];
        if (name.isEmpty()) {
            name = QByteArray::number(++m_lastName);
            require(PQsendPrepare(m_connection.get(), name.constData(), withNumberedPlaceholders(sql).constData(), 0,
                                  nullptr));
            m_sent.push_back({sql, false});
        }
        return name;
    }

    /// Reads the results of all that was sent. Only the last statement has rows to visit.
    void collect(bool isStreamed, const RowVisitor& visit) {
        PGconn* connection = m_connection.get();
        require(PQpipelineSync(connection));
        // It stays broken if a visitor throws while results are unread.
        m_isBroken = true;
        std::optional<QString> error;
        bool isReadOnly = false;
        bool isRowMissing = false;
        const QList<Sent> sent = std::exchange(m_sent, {});
        for (const Sent& command : sent) {
            const bool isLast = &command == &sent.last();
            if (isStreamed && isLast) {
                PQsetSingleRowMode(connection);
            }
            while (const PostgresResult result{PQgetResult(connection), PQclear}) {
                const ExecStatusType status = PQresultStatus(result.get());
                if (status == PGRES_FATAL_ERROR || status == PGRES_PIPELINE_ABORTED) {
                    m_names.remove(command.preparedSql);
                    // The first line only: the next ones quote the row.
                    error = error.value_or(QString::fromUtf8(PQresultErrorMessage(result.get())).section('\n', 0, 0));
                    isReadOnly =
                        isReadOnly || qstrcmp(PQresultErrorField(result.get(), PG_DIAG_SQLSTATE), "25006") == 0;
                } else if (command.isForOneRow) {
                    isRowMissing = isRowMissing || qstrcmp(PQcmdTuples(result.get()), "1") != 0;
                } else if (isLast && visit) {
                    visitRows(result.get(), visit);
                }
                if (PQstatus(connection) != CONNECTION_OK) {
                    throw StoreError("The database failed: " + error.value_or("The connection was lost."));
                }
            }
        }
        const PostgresResult end(PQgetResult(connection), PQclear);
        // After a failover, this server may no longer be the one that writes.
        m_isBroken = isReadOnly || PQresultStatus(end.get()) != PGRES_PIPELINE_SYNC;
        if (error || m_isBroken) {
            throw StoreError("The database failed: " + error.value_or("The connection was lost."));
        }
        if (isRowMissing) {
            throw RowMissing();
        }
    }

    static void visitRows(const PGresult* result, const RowVisitor& visit) {
        Row row(PQnfields(result));
        for (int index = 0; index < PQntuples(result); ++index) {
            for (int column = 0; column < row.size(); ++column) {
                row[column] = postgresValueIn(result, index, column);
            }
            visit(row);
        }
    }

    void require(int succeeded) {
        if (succeeded != 1) {
            m_isBroken = true;
            throw StoreError("The database failed: " +
                             QString::fromUtf8(PQerrorMessage(m_connection.get())).section('\n', 0, 0));
        }
    }

    PostgresConnection m_connection;
    QHash<QString, QByteArray> m_names;
    qint64 m_lastName = 0;
    QList<Sent> m_sent;
    bool m_isBroken = false;
};

} // namespace

std::unique_ptr<Driver> openPostgres(const QString& url) {
    return std::make_unique<PostgresDriver>(url);
}

} // namespace keyturn::server
