#pragma once

#include "client/account/sign_in.h"
#include "desktop/signin/authenticator_secret.h"
#include "desktop/theme/banner.h"

#include <QDialog>

class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace keyturn::desktop {

/// From a pasted invitation to a first sign-in. No secret is sent before the server has shown the invitation's CA and
/// checkpoint key, and there is no way around that.
class InvitationDialog : public QDialog {
    Q_OBJECT

public:
    InvitationDialog(client::SignIn& signIn, const QString& pasted, QWidget* parent);

private:
    QWidget* enrolmentForm();
    void checkServer();
    void openInvitation();
    void offerEnrolment(const InvitationAnswer& answer);
    void refreshConfirm();
    void fail(const Problem& problem);

    client::SignIn& m_signIn;
    Invitation m_invitation;
    client::Profile m_profile;
    std::unique_ptr<client::Api> m_api;
    std::unique_ptr<QObject> m_pending;
    QPlainTextEdit* m_pasted;
    Text* m_lead;
    AuthenticatorSecret* m_secret;
    QLineEdit* m_password;
    QLineEdit* m_repeated;
    QLineEdit* m_code;
    Text* m_hint;
    Banner* m_problem;
    QPushButton* m_confirm;
    QWidget* m_form;
};

} // namespace keyturn::desktop
