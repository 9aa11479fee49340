#pragma once

#include "desktop/decision/decision_flow.h"

namespace keyturn::desktop {

/// Ctrl+Z. Each press is for one approval, the latest first. If that one can no longer be taken back, the press says
/// so, and takes back no other in its place.
class TakeBackAction : public QObject {
    Q_OBJECT
public:
    TakeBackAction(Session& session, const DecisionFlow& flow, QAction* action, QObject* parent);

signals:
    void chosen(Choice choice, const RequestPtr& request);
    void refused(const Notice& why);

private:
    void serveWaitingPress();
    void refuse(const Notice& why);

    Session& m_session;
    const DecisionFlow& m_flow;
    /// A press waits while a decision is on its way, since it is most likely meant for that one.
    int m_waitingPresses = 0;
};

} // namespace keyturn::desktop
