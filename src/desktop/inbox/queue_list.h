#pragma once

#include "desktop/inbox/saved_views.h"
#include "desktop/queues/queue.h"

#include <QListWidget>

namespace keyturn::desktop {

/// What stands below the queues.
enum class Page { Insights, Administration };

/// The queues with their counts, the pages, and the saved views.
class QueueList : public QListWidget {
    Q_OBJECT
public:
    QueueList(const Session& session, SavedViews& views);

    void select(Queue queue) { setCurrentRow(static_cast<int>(queue)); }
    void select(Page page) { setCurrentRow(rowOf(page)); }
    QSize sizeHint() const override;

signals:
    void queueChosen(Queue queue);
    void pageChosen(Page page);
    void viewChosen(const Listing& listing);

private:
    static int rowOf(Page page) { return static_cast<int>(allNames<Queue>().size()) + static_cast<int>(page); }
    static int firstViewRow() { return rowOf(Page::Administration) + 2; }
    void listViews();
    void offerRemoval();
    void recount();

    const Session& m_session;
    SavedViews& m_views;
};

} // namespace keyturn::desktop
