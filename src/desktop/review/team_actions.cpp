#include "desktop/review/team_actions.h"

#include "desktop/review/team_dialog.h"

#include <QAction>

namespace keyturn::desktop {

TeamActions::TeamActions(Session& session, const Actions& actions, QWidget* parent)
    : QObject(parent), m_actions(actions) {
    using Make = TeamDialog* (*)(Session&, const RequestPtr&, QWidget*);
    const std::map<MenuAction, Make> dialogs{{MenuAction::Assign, TeamDialog::forAssigning},
                                             {MenuAction::Hold, TeamDialog::forHolding},
                                             {MenuAction::Release, TeamDialog::forReleasing},
                                             {MenuAction::AcknowledgeWithNote, TeamDialog::forAcknowledging},
                                             {MenuAction::Freeze, TeamDialog::forFreezing}};
    for (const auto& [action, make] : dialogs) {
        Actions::serve(actions[action], this, [this, &session, parent, make = make] {
            TeamDialog* dialog = make(session, m_request, parent);
            connect(dialog, &QDialog::accepted, this, [this, id = m_request->view.id] { emit done(id); });
            dialog->open();
        });
    }
    offerFor(nullptr);
}

void TeamActions::offerFor(const RequestPtr& request) {
    m_request = request && request->view.obstacle != Obstacle::NotReviewer && !request->isErased() ? request : nullptr;
    static const RequestView none{.state = State::Withdrawn};
    const RequestView& view = m_request ? m_request->view : none;
    const bool isOnHold = view.team().hold.has_value();
    m_actions[MenuAction::Comment]->setEnabled(m_request != nullptr);
    m_actions[MenuAction::Assign]->setEnabled(isUndecided(view.state) ||
                                              isOneOf(view.state, State::Unknown, State::Failed, State::Expired));
    m_actions[MenuAction::Hold]->setEnabled(isUnstarted(view.state) && !isOnHold);
    m_actions[MenuAction::Release]->setEnabled(isOnHold);
    m_actions[MenuAction::AcknowledgeWithNote]->setEnabled(view.needsAttention);
    m_actions[MenuAction::Freeze]->setEnabled(m_request && m_request->version.intact() &&
                                              !isOwnTool(m_request->binding().tool));
}

} // namespace keyturn::desktop
