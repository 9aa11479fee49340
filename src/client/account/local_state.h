#pragma once

#include "client/account/encrypted_file.h"

#include <QTimer>

namespace keyturn::client {

/// What only this desktop has, and no server can give back: drafts, and what the witness has seen. It has a file of
/// its own. One unreadable row takes no other with it, and a write that fails is tried again.
class LocalState : public QObject {
    Q_OBJECT

public:
    LocalState(const QString& path, const QByteArray& key);
    ~LocalState() override;

    QStringList names() const { return m_values.keys(); }
    QJsonObject value(const QString& name) const { return m_values.value(name); }
    /// An empty object removes the name.
    void set(const QString& name, const QJsonObject& value);
    void scrub() { m_file.scrub(); }

    bool isSaved() const { return m_unsaved.isEmpty(); }
    /// Something was stored and could not be read. This holds, also after a restart, until it is dismissed.
    bool hasLostValues() const;
    void setHasLostValues(bool hasLost);

signals:
    /// `isSaved` or `hasLostValues`.
    void problemChanged();

private:
    void save();

    EncryptedFile m_file;
    QMap<QString, QJsonObject> m_values;
    QMap<QString, QJsonObject> m_unsaved;
    /// A file that could not be opened may hold an alarm, which must not be overwritten.
    bool m_mayWrite = true;
    QTimer m_retry;
};

} // namespace keyturn::client
