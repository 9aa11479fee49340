#include "desktop/decision/take_back_action.h"

#include "desktop/menus/actions.h"
#include "desktop/words/request_words.h"

namespace keyturn::desktop {

TakeBackAction::TakeBackAction(Session& session, const DecisionFlow& flow, QAction* action, QObject* parent)
    : QObject(parent), m_session(session), m_flow(flow) {
    Actions::serve(action, this, [this] {
        ++m_waitingPresses;
        serveWaitingPress();
    });
    // Queued, since the flow stops being busy before it reports the result.
    connect(&flow, &DecisionFlow::busyChanged, this, &TakeBackAction::serveWaitingPress, Qt::QueuedConnection);
    connect(&flow, &DecisionFlow::failed, this, [this] { m_waitingPresses = 0; });
    // A press that waited for a rejection was not meant for an earlier approval.
    connect(&flow, &DecisionFlow::decided, this, [this](const RequestPtr&, Choice choice) {
        if (!isOneOf(choice, Choice::Approve, Choice::Edit, Choice::Undo, Choice::TakeBack)) {
            m_waitingPresses = 0;
        }
    });
}

void TakeBackAction::serveWaitingPress() {
    if (m_waitingPresses == 0 || m_flow.isBusy()) {
        return;
    }
    --m_waitingPresses;
    const QString id = m_session.recentApprovals().last();
    const RequestPtr request = m_session.request(id);
    if (id.isEmpty()) {
        refuse({Tone::Muted, tr("There is no approval to take back."),
                tr("For an approval from before you started Keyturn, open its card.")});
    } else if (m_session.link() != client::Link::Live) {
        refuse({Tone::Danger, tr("Nothing was taken back."), tr("That needs a connection to the server.")});
    } else if (request && Choices::canTakeBack(request->view, m_session.account().name)) {
        emit chosen(Choice::TakeBack, request);
    } else {
        m_session.recentApprovals().remove(id);
        const bool isUnapproved = request && isUndecided(request->view.state);
        const QString what = request ? RequestWords::headline(request->version) + ": " +
                                           RequestWords::stateInSentence(request->view.state) + '.'
                                     : shown(id);
        refuse({Tone::Warning, isUnapproved ? tr("It does not have your approval.") : tr("Too late to take it back."),
                what});
    }
}

void TakeBackAction::refuse(const Notice& why) {
    m_waitingPresses = 0;
    emit refused(why);
}

} // namespace keyturn::desktop
