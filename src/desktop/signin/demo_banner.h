#pragma once

#include "desktop/signin/demo_process.h"
#include "desktop/signin/sign_in.h"
#include "desktop/theme/banner.h"

#include <QComboBox>
#include <QPushButton>

namespace keyturn::desktop {

/// Runs the demo's server, says that it is a demo, gives the password and switches accounts.
class DemoBanner : public Banner {
    Q_OBJECT
public:
    DemoBanner(SignIn& signIn, QWidget* parent);

private:
    void begin();
    void signInAs(const QString& username);
    void showAccount();

    SignIn& m_signIn;
    DemoProcess m_server;
    QPushButton* m_copy;
    QComboBox* m_accounts;
};

} // namespace keyturn::desktop
