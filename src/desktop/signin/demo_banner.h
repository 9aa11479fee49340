#pragma once

#include "desktop/signin/demo_process.h"
#include "desktop/signin/sign_in.h"
#include "desktop/theme/banner.h"

#include <QComboBox>
#include <QPushButton>

namespace keyturn::desktop {

/// Runs the demo's server, says that it is a demo, gives the password, and switches accounts and jobs.
class DemoBanner : public Banner {
    Q_OBJECT
public:
    DemoBanner(DemoJob job, SignIn& signIn, QWidget* parent);

private:
    void startJob(DemoJob job);
    void begin();
    void signInAs(const QString& username);
    void showAccount();

    SignIn& m_signIn;
    std::unique_ptr<DemoProcess> m_server;
    QPushButton* m_copy;
    QComboBox* m_accounts;
    QComboBox* m_jobs;
};

} // namespace keyturn::desktop
