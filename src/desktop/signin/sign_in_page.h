#pragma once

#include "client/account/sign_in.h"
#include "desktop/theme/banner.h"

#include <QPushButton>

namespace Ui {
class SignInForm;
}

namespace keyturn::desktop {

class SignInPage : public QWidget {
    Q_OBJECT
public:
    explicit SignInPage(client::SignIn& signIn);
    ~SignInPage() override;

    void submit();

private:
    /// None after a problem was shown.
    std::optional<client::Profile> typedProfile();
    void takeInvitation(const QString& pasted);
    void chooseAuthority();
    void showState();
    void showSecondFactor();
    void showProblem(const Problem& problem);

    client::SignIn& m_signIn;
    std::unique_ptr<Ui::SignInForm> m_form;
    Banner* m_problem;
    QPushButton* m_provider;
    QPushButton* m_key;
    bool m_usesKey = false;
};

} // namespace keyturn::desktop
