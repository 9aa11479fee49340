#include "desktop/decision/decider.h"

namespace keyturn::desktop {

void Decider::decide(const RequestPtr& shown, const Statement& statement, Done done, const QString& comment) {
    Statement whole = statement;
    // So that the server takes it only for the person whom the card named.
    if (const auto& delegation = shown->view.team().delegation;
        delegation && statement.decision == DecisionKind::Approve) {
        whole.standsInFor = delegation->from;
    }
    const auto jws = m_session.sign(shown->version, whole);
    if (!jws) {
        setBusy(false);
        done(jws.error());
        return;
    }
    auto record = [this, id = shown->view.id, kind = statement.decision, jws,
                   done = std::move(done)](const Result<RequestPtr>& result) {
        const bool mayHaveArrived = result || httpStatus(result.error().code) >= 500;
        if (kind == DecisionKind::Approve && mayHaveArrived) {
            m_session.recentApprovals().add(id);
        } else if (result) {
            m_session.recentApprovals().remove(id);
        }
        if (result) {
            m_session.witness().expect(id, *jws);
        }
        done(result);
    };
    m_session.api().decide(shown->view.id, {*jws, comment.isEmpty() ? std::nullopt : std::optional(comment)},
                           awaiting(std::move(record)));
}

void Decider::stepUpAndApprove(const RequestPtr& shown, const Statement& statement, const FreshCredentials& credentials,
                               Done done, const QString& comment) {
    setBusy(true);
    m_session.api().challenge(shown->view.id, {shown->version.digest(), credentials},
                              {this, [=, this, done = std::move(done)](const Result<ChallengeAnswer>& answer) {
                                   if (!answer) {
                                       setBusy(false);
                                       done(answer.error());
                                       return;
                                   }
                                   Statement steppedUp = statement;
                                   steppedUp.challenge = answer->challenge;
                                   decide(shown, steppedUp, done, comment);
                               }});
}

void Decider::saveEdit(const RequestPtr& shown, const EditBody& edit, Done done) {
    m_session.api().edit(shown->view.id, edit, client::Commit::Yes, awaiting(std::move(done)));
}

void Decider::fileUndo(const RequestPtr& shown, Done done) {
    m_session.api().undo(shown->view.id, awaiting(std::move(done)));
}

void Decider::acknowledge(const RequestPtr& shown, Done done) {
    m_session.api().acknowledge(shown->view.id, {}, awaiting(std::move(done)));
}

void Decider::setBusy(bool busy) {
    if (std::exchange(m_isBusy, busy) != busy) {
        emit busyChanged();
    }
}

client::Callback<RequestView> Decider::awaiting(Done done) {
    setBusy(true);
    return {this, [this, done = std::move(done)](const Result<RequestView>& view) {
                const Result<RequestPtr> result = view ? Result<RequestPtr>(m_session.absorb(*view)) : view.error();
                setBusy(false);
                done(result);
            }};
}

} // namespace keyturn::desktop
