#pragma once

#include "desktop/signin/sign_in.h"
#include "desktop/theme/banner.h"

namespace Ui {
class SignInForm;
}

namespace keyturn::desktop {

class SignInPage : public QWidget {
    Q_OBJECT
public:
    explicit SignInPage(SignIn& signIn);
    ~SignInPage() override;

    void submit();

private:
    void chooseAuthority();
    void showState();
    void showProblem(const Problem& problem);

    SignIn& m_signIn;
    std::unique_ptr<Ui::SignInForm> m_form;
    Banner* m_problem;
};

} // namespace keyturn::desktop
