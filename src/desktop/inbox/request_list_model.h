#pragma once

#include "desktop/inbox/queue.h"

#include <QAbstractListModel>

namespace keyturn::desktop {

/// The requests of one queue that match the search, in the queue's order.
class RequestListModel : public QAbstractListModel {
    Q_OBJECT
public:
    explicit RequestListModel(const Session& session, QObject* parent = nullptr);

    Queue queue() const { return m_queue; }
    void setQueue(Queue queue);
    void setSearch(const QString& text);
    bool isSearching() const { return !m_words.isEmpty(); }

    RequestPtr at(int row) const { return m_rows.value(row); }
    /// -1 if it is not listed.
    int rowOf(const QString& id) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void rebuild();

    const Session& m_session;
    Queue m_queue = Queue::Inbox;
    QStringList m_words;
    QList<RequestPtr> m_rows;
};

} // namespace keyturn::desktop
