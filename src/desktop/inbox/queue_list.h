#pragma once

#include "desktop/inbox/queue.h"

#include <QListWidget>

namespace keyturn::desktop {

/// The queues with their counts, and below them Insights.
class QueueList : public QListWidget {
    Q_OBJECT
public:
    explicit QueueList(const Session& session);

    void select(Queue queue) { setCurrentRow(static_cast<int>(queue)); }
    void selectInsights() { setCurrentRow(count() - 1); }
    QSize sizeHint() const override;

signals:
    void queueChosen(Queue queue);
    void insightsChosen();

private:
    void recount();

    const Session& m_session;
};

} // namespace keyturn::desktop
