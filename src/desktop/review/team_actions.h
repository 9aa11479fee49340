#pragma once

#include "desktop/menus/actions.h"
#include "desktop/queues/queue.h"

namespace keyturn::desktop {

/// Serves the commands that open a TeamDialog, for the open card.
class TeamActions : public QObject {
    Q_OBJECT

public:
    TeamActions(Session& session, const Actions& actions, QWidget* parent);

    /// With null, all are off.
    void offerFor(const RequestPtr& request);

signals:
    /// The request may have left its queue.
    void done(const QString& id);

private:
    const Actions& m_actions;
    RequestPtr m_request;
};

} // namespace keyturn::desktop
