#include "server/connectors/postgres/session.h"

#include "core/base/limits.h"
#include "core/base/names.h"
#include "core/json/canonical.h"
#include "core/text/sql_tokens.h"
#include "server/base/postgres_connection.h"
#include "server/connectors/postgres/values.h"

#include <QStringDecoder>
#include <poll.h>

namespace keyturn::server::postgres {
namespace {

const QString connectionFailure = QStringLiteral("08006");
constexpr Duration lockTimeout = 2s;
constexpr qsizetype mostResultBytes = 16 * limits::bodyBytes;

QString arrayLiteralOf(const QJsonArray& array) {
    QStringList entries;
    for (const QJsonValue entry : array) {
        if (entry.isArray()) {
            entries << arrayLiteralOf(entry.toArray());
        } else {
            entries << (entry.isNull() ? "NULL"
                                       : '"' + plainText(entry).replace('\\', "\\\\").replace('"', "\\\"") + '"');
        }
    }
    return '{' + entries.join(',') + '}';
}

Cell cellOf(const QJsonValue& value, TypeId type) {
    if (value.isNull() || value.isUndefined()) {
        return std::nullopt;
    }
    if (isJsonType(type)) {
        return QString::fromUtf8(canonicalJson(value));
    }
    return value.isArray() ? arrayLiteralOf(value.toArray()) : plainText(value);
}

QByteArray checkedBytesOf(const QString& text) {
    // libpq would end the text there, in silence.
    if (text.contains(QChar::Null)) {
        throw Refused("PostgreSQL cannot take text with the character U+0000.");
    }
    return text.toUtf8();
}

void addRows(Rows& rows, const PGresult* result, qsizetype& bytes) {
    for (int column = static_cast<int>(rows.names.size()); column < PQnfields(result); ++column) {
        rows.names << QString::fromUtf8(PQfname(result, column));
        rows.types << PQftype(result, column);
    }
    for (int row = 0; row < PQntuples(result); ++row) {
        Cells& cells = rows.cells.emplace_back();
        cells.reserve(PQnfields(result));
        for (int column = 0; column < PQnfields(result); ++column) {
            const QByteArrayView value(PQgetvalue(result, row, column), PQgetlength(result, row, column));
            // QString::fromUtf8 would drop a U+FEFF at the start of a value.
            QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom);
            cells << (PQgetisnull(result, row, column) != 0 ? Cell() : Cell(QString(decoder.decode(value))));
            bytes += value.size() + qsizetype{sizeof(Cell)};
        }
    }
    if (bytes > mostResultBytes) {
        throw Refused(QString("The rows are limited to %1 MiB.").arg(mostResultBytes >> 20), true);
    }
}

} // namespace

bool DatabaseError::isTransient() const {
    return isOneOf(state.left(2), "08", "40", "53", "57", "58") || isOneOf(state, "55P03", "25006");
}

struct Session::Connection {
    PostgresConnection handle;

    DatabaseError lost() const {
        return {connectionFailure, QString::fromUtf8(PQerrorMessage(handle.get())).simplified()};
    }

    void require(int succeeded) const {
        if (succeeded != 1) {
            throw lost();
        }
    }

    /// Null after the last one. It does not block, so a server that hangs cannot keep it past the deadline.
    PostgresResult nextResult(const QDeadlineTimer& deadline) const {
        for (int unsent = PQflush(handle.get()); unsent != 0 || PQisBusy(handle.get()) != 0;
             unsent = PQflush(handle.get())) {
            require(int{unsent >= 0});
            pollfd socket{PQsocket(handle.get()), static_cast<short>(unsent > 0 ? POLLIN | POLLOUT : POLLIN), 0};
            if (poll(&socket, 1, static_cast<int>(deadline.remainingTime())) == 0) {
                throw DatabaseError(connectionFailure, "The database did not answer in time.");
            }
            require(PQconsumeInput(handle.get()));
        }
        PostgresResult result(PQgetResult(handle.get()), PQclear);
        if (result && PQresultStatus(result.get()) == PGRES_FATAL_ERROR) {
            const QString state = QString::fromLatin1(PQresultErrorField(result.get(), PG_DIAG_SQLSTATE));
            // The first message only: its detail quotes the row.
            const QString message = QString::fromUtf8(PQresultErrorField(result.get(), PG_DIAG_MESSAGE_PRIMARY));
            throw state.isEmpty() ? lost() : DatabaseError(state, message);
        }
        return result;
    }
};

Session::Session(const Address& address, Duration timeout)
    : m_deadline(timeout), m_connection(std::make_unique<Connection>(
                               Connection{connectToPostgres(address.url, address.password, timeout)})) {
    PGconn* handle = m_connection->handle.get();
    m_connection->require(int{PQstatus(handle) == CONNECTION_OK && PQsetnonblocking(handle, 1) == 0});
    // A trigger's notices may quote rows, and libpq would print them.
    PQsetNoticeReceiver(handle, [](void*, const PGresult*) {}, nullptr);
}

Session::~Session() = default;

// The forms of dates, floats and strings are fixed, so that values are exact and Keyturn's parser reads as the
// server's.
void Session::begin(const QString& mode) {
    query("BEGIN " + mode);
    query("SELECT set_config('lock_timeout', $1, true), set_config('statement_timeout', $2, true), "
          "set_config('idle_in_transaction_session_timeout', '30s', true), set_config('DateStyle', 'ISO', true), "
          "set_config('extra_float_digits', '3', true), set_config('standard_conforming_strings', 'on', true), "
          "set_config('synchronous_commit', CASE current_setting('synchronous_commit') WHEN 'off' THEN 'on' "
          "ELSE current_setting('synchronous_commit') END, true)",
          {QString::number(lockTimeout / 1ms), QString::number(std::max<qint64>(m_deadline.remainingTime() / 2, 1))});
}

Rows Session::query(const QString& sql, const Cells& values) {
    QByteArrayList bytes;
    QList<const char*> starts;
    for (const Cell& value : values) {
        bytes << checkedBytesOf(value.value_or(QString()));
        starts << (value ? bytes.last().constData() : nullptr);
    }
    PGconn* handle = m_connection->handle.get();
    m_connection->require(PQsendQueryParams(handle, checkedBytesOf(sql).constData(), static_cast<int>(values.size()),
                                            nullptr, starts.constData(), nullptr, nullptr, 0));
    PQsetSingleRowMode(handle);
    return receive();
}

Rows Session::queryWithJson(const QString& sql, const QJsonArray& values) {
    if (values.isEmpty()) {
        return query(sql);
    }
    PGconn* handle = m_connection->handle.get();
    m_connection->require(PQsendPrepare(handle, "", checkedBytesOf(sql).constData(), 0, nullptr));
    receive();
    m_connection->require(PQsendDescribePrepared(handle, ""));
    const PostgresResult description = m_connection->nextResult(m_deadline);
    receive();
    Cells cells;
    for (int index = 0; index < values.size(); ++index) {
        cells << cellOf(values[index],
                        index < PQnparams(description.get()) ? PQparamtype(description.get(), index) : 0);
    }
    return query(sql, cells);
}

Rows Session::receive() {
    Rows rows;
    qsizetype bytes = 0;
    while (const PostgresResult result = m_connection->nextResult(m_deadline)) {
        addRows(rows, result.get(), bytes);
    }
    return rows;
}

std::pair<QString, QJsonArray> withPlaceholders(const QString& sql, const QJsonObject& params) {
    QString numbered;
    QJsonArray values;
    for (const SqlToken& token : sqlTokensOf(sql)) {
        if (token.kind == SqlToken::Kind::Parameter) {
            const QString name = token.text.mid(1);
            values << (params.contains(name) ? params[name] : QJsonValue());
            numbered += '$' + QString::number(values.size());
        } else {
            numbered += token.text;
        }
    }
    return {numbered, values};
}

} // namespace keyturn::server::postgres
