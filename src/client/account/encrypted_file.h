#pragma once

#include <QJsonObject>
#include <QMap>

class QSqlDatabase;

namespace keyturn::client {

/// JSON values by name, each encrypted, in one SQLite file.
class EncryptedFile {
public:
    enum class Condition { Sound, Damaged, Inaccessible };

    struct Content {
        /// As JSON text.
        QMap<QString, QByteArray> values;
        /// The names of the rows that do not decrypt.
        QStringList unreadable;
        /// Unless the file is sound, it may hold rows that are in neither list.
        Condition condition = Condition::Sound;
    };

    /// With an empty path it keeps nothing.
    EncryptedFile(QString path, QByteArray key);
    ~EncryptedFile();
    Q_DISABLE_COPY_MOVE(EncryptedFile)

    /// The rows whose names begin with `prefix`.
    Content load(const QString& prefix = {});
    QStringList names(const QString& prefix);
    bool keepsAnything() const { return !m_path.isEmpty(); }
    /// All of it or none. An empty object removes its name.
    bool store(const QMap<QString, QJsonObject>& values);
    /// Leaves no earlier content in the journal.
    void scrub();
    /// The next `store` begins a new file.
    void remove();

private:
    QSqlDatabase database() const;
    Condition open();

    QString m_path;
    QString m_connection;
    QByteArray m_key;
};

} // namespace keyturn::client
