#pragma once

#include "desktop/queues/queue.h"

#include <QListWidget>

namespace keyturn::desktop {

/// What stands below the queues.
enum class Page { Insights, Administration };

/// The queues with their counts, and the pages.
class QueueList : public QListWidget {
    Q_OBJECT
public:
    explicit QueueList(const Session& session);

    void select(Queue queue) { setCurrentRow(static_cast<int>(queue)); }
    void select(Page page) { setCurrentRow(rowOf(page)); }
    QSize sizeHint() const override;

signals:
    void queueChosen(Queue queue);
    void pageChosen(Page page);

private:
    static int rowOf(Page page) { return static_cast<int>(allNames<Queue>().size()) + static_cast<int>(page); }
    void recount();

    const Session& m_session;
};

} // namespace keyturn::desktop
