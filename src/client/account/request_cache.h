#pragma once

#include "client/account/encrypted_file.h"
#include "client/account/known_request.h"

#include <QCache>
#include <QObject>
#include <QThread>

namespace keyturn::client {

/// The requests of one account. Their summaries are in memory. Their content is in an encrypted file, and is read when
/// it is needed. What the file does not have stays in memory.
class RequestCache : public QObject {
    Q_OBJECT

public:
    /// With an empty path, it keeps everything in memory.
    RequestCache(const QString& path, const QByteArray& key);
    ~RequestCache() override;
    Q_DISABLE_COPY_MOVE(RequestCache)

    /// It also holds other rows, and is only ever a copy of what the server has.
    EncryptedFile& file() { return m_file; }
    const Summaries& summaries() const { return m_summaries; }
    /// Null if it is not known, or if its content is lost. It is the same object for as long as someone holds it.
    RequestPtr open(const QString& id);

    /// Reads these requests at once, and the summaries of all others on a thread.
    void restore(const QStringList& firstIds);
    bool isRestoring() const { return m_restoring != nullptr; }

    /// False if a later state of the request is known.
    bool keep(const RequestPtr& request);
    void forget(const QString& id);
    /// In one transaction, with other rows of the file.
    void store(const QList<RequestPtr>& requests, const QStringList& removedIds, QMap<QString, QJsonObject> rows);

signals:
    void restored(const QStringList& ids);
    /// Something could not be read or understood, so the server should be asked for everything again.
    void incomplete();
    /// These requests are gone from the file, and have been forgotten.
    void lost(const QStringList& ids);

private:
    struct Restored;
    static Restored readSummaries(const QString& path, const QByteArray& key);
    void remember(const RequestPtr& request);
    void takeRestored(const Restored& found);
    void giveUp(const QStringList& ids, EncryptedFile::Condition condition);

    QString m_path;
    QByteArray m_key;
    EncryptedFile m_file;
    Summaries m_summaries;
    QHash<QString, RequestPtr> m_onlyInMemory;
    QHash<QString, std::weak_ptr<const KnownRequest>> m_opened;
    /// Keeps the latest of those alive, up to a size.
    QCache<QString, RequestPtr> m_recent;
    bool m_hasGap = false;
    bool m_hasLostContent = false;
    std::unique_ptr<QThread> m_restoring;
};

} // namespace keyturn::client
