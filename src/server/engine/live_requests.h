#pragma once

#include "server/store/request_row.h"

#include <QHash>
#include <QSet>
#include <shared_mutex>

namespace keyturn::server {

/// The rows of a tenant's live requests, with the indexes that the rules need. One thread changes it, and any reads it.
class LiveRequests {
public:
    /// Goes up whenever a closed request changes. See `isHistoryUnchanged`.
    using HistoryMark = qint64;

    LiveRequests();
    LiveRequests(const LiveRequests& other) : m_content(other.content()) {}
    LiveRequests& operator=(const LiveRequests& other);

    /// Takes the rows as they are now, and drops those that are no longer live.
    void update(const QList<store::RowPtr>& rows);

    store::RowPtr find(const QString& id) const;
    QList<store::RowPtr> all() const;
    MacSum sum() const;
    qint64 openCount(const QString& agent) const;
    QList<store::RowPtr> reservedBy(const QString& agent, const QString& tool) const;

    /// Visits the requests with this subject that are open or `reported`, newest first, while `visit` says true. With
    /// no scope, in any.
    void forEachSharer(qint64 key, std::optional<qint64> scope,
                       const std::function<bool(const store::RowPtr&, const store::SubjectList::Entry&)>& visit) const;

    HistoryMark historyMark() const;
    /// Whether it is certain that no closed request with one of these subjects has changed since the mark. That is
    /// known only for the subjects of open requests.
    bool isHistoryUnchanged(const QList<qint64>& keys, HistoryMark since) const;

private:
    struct Sharers {
        /// Sorted, and so in the order of filing.
        QStringList ids;
        HistoryMark historyChangedAt = 0;
    };
    struct Content {
        QHash<QString, store::RowPtr> rows;
        QHash<qint64, Sharers> bySubject;
        QHash<QString, qint64> openByAgent;
        QHash<std::pair<QString, QString>, QSet<QString>> reserved;
        MacSum sum;
        HistoryMark historyMark = 0;
    };

    Content content() const;
    void put(const store::RowPtr& row);
    void count(const store::RequestRow& row, bool isAdded);
    void index(const store::RequestRow& row, bool isAdded);

    mutable std::shared_mutex m_mutex;
    Content m_content;
};

} // namespace keyturn::server
