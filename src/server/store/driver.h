#pragma once

#include <QStringDecoder>
#include <QVariant>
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
    /// Throws now what a deferred statement would throw only after a commit.
    virtual void flush() {}
    /// False once it must be opened again.
    virtual bool isUsable() const = 0;
    /// Around all that writes.
    virtual void lockForWriting() {}
    virtual void unlockAfterWriting() {}
};

std::unique_ptr<Driver> openSqlite(const QString& path);
std::unique_ptr<Driver> openPostgres(const QString& url);

/// A value of any type, as the bytes that are stored for it. PostgreSQL takes no NUL in text.
inline QByteArray storedBytes(const QVariant& value) {
    if (value.typeId() != QMetaType::QString) {
        return value.toByteArray();
    }
    QByteArray bytes = static_cast<const QString*>(value.constData())->toUtf8();
    return bytes.contains('\0') ? bytes.replace('\0', "\xef\xbf\xbd") : bytes;
}

/// QString::fromUtf8 would drop a U+FEFF at the start.
inline QString storedText(QByteArrayView bytes) {
    return QStringDecoder(QStringDecoder::Utf8,
                          QStringDecoder::Flag::Stateless | QStringDecoder::Flag::ConvertInitialBom)(bytes);
}

} // namespace keyturn::server
