#pragma once

#include "client/account/sign_in.h"

#include <QPointer>
#include <QPushButton>

namespace keyturn::desktop {

/// Ends the demo's practice, on a click or when the queue is cleared: asks the demo's server for the results, and
/// shows them.
class PracticeButton : public QWidget {
    Q_OBJECT
public:
    explicit PracticeButton(client::SignIn& signIn);

    /// For a new job.
    void restart();

signals:
    void requestAsked(const QString& id);
    void failed(const Problem& problem);

private:
    void followSession();
    void endIfCleared();
    void showResults();

    client::SignIn& m_signIn;
    QPushButton* m_button;
    QPointer<client::Session> m_session;
    /// Owns the call that is under way, so that a newer call or another account drops it.
    std::unique_ptr<QObject> m_pendingCall;
    bool m_hadWork = false;
};

} // namespace keyturn::desktop
