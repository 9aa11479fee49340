#pragma once

#include <QJsonObject>
#include <QMap>

namespace keyturn::client {

/// JSON values by name, each encrypted, in one SQLite file. It is only ever a copy: what cannot be read is dropped.
class Cache {
public:
    /// With an empty path it keeps nothing.
    Cache(const QString& path, QByteArray key);
    ~Cache();
    Q_DISABLE_COPY_MOVE(Cache)

    /// Everything, as JSON text, or nothing if any of it does not decrypt.
    QMap<QString, QByteArray> load();
    /// All of it or none. An empty object removes its name.
    void store(const QMap<QString, QJsonObject>& values);
    void clear();
    /// Leaves no earlier content in the journal.
    void scrub();

private:
    bool open();

    QString m_connection;
    QByteArray m_key;
    bool m_isOpen = false;
};

} // namespace keyturn::client
