#pragma once

#include <QStringDecoder>
#include <QVarLengthArray>
#include <QVariant>
#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>

namespace keyturn::server {

/// The database or the disk failed. The transaction that met it is rolled back.
struct StoreError : std::runtime_error {
    explicit StoreError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// A row that the server wrote is no longer there.
struct RowMissing : StoreError {
    RowMissing() : StoreError("A stored row was removed or replaced outside Keyturn.") {}
};

/// Each value is null, an integer, a double, text or bytes.
using Row = QVariantList;
using RowVisitor = std::function<void(const Row&)>;

/// One open connection to one kind of database. SQL has `?` for each value.
class Driver {
public:
    enum class Mode {
        Prepared,
        /// Not kept prepared.
        Once,
        /// The rows may be more than fit in memory.
        Streamed,
        /// A write inside a transaction. It may be sent later, and its error then comes from a later statement.
        Deferred,
        /// The same, and it throws `RowMissing` unless it changes exactly one row.
        DeferredForOneRow,
    };

    virtual ~Driver() = default;

    virtual void run(const QString& sql, const Row& values, Mode mode, const RowVisitor& visit) = 0;
    virtual void commit() = 0;
    /// False once it must be opened again.
    virtual bool isUsable() const = 0;
    /// Around all that writes.
    virtual void lockForWriting() {}
    virtual void unlockAfterWriting() {}
};

std::unique_ptr<Driver> openSqlite(const QString& path);
std::unique_ptr<Driver> openPostgres(const QString& url);

/// The bytes that are stored for some values, mostly with no allocation. A view is never null, is followed by a NUL,
/// and stays valid until this is destroyed.
class StoredBytes {
public:
    /// PostgreSQL takes no NUL in text.
    QByteArrayView of(QStringView text);
    /// For a value of any type.
    QByteArrayView of(const QVariant& value);

private:
    std::array<char, 2048> m_short; // NOLINT(*-member-init): it is written before it is read.
    qsizetype m_used = 0;
    QVarLengthArray<QByteArray, 8> m_others;
};

/// QString::fromUtf8 would drop a U+FEFF at the start.
inline QString storedText(QByteArrayView bytes) {
    return QStringDecoder(QStringDecoder::Utf8,
                          QStringDecoder::Flag::Stateless | QStringDecoder::Flag::ConvertInitialBom)(bytes);
}

} // namespace keyturn::server
