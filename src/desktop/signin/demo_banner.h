#pragma once

#include "client/account/sign_in.h"
#include "desktop/practice/practice_button.h"
#include "desktop/signin/demo_process.h"
#include "desktop/theme/banner.h"

#include <QComboBox>
#include <QPushButton>

class QBoxLayout;

namespace keyturn::desktop {

/// Runs the demo's server, says that it is a demo, gives the password, switches accounts and jobs, and ends practice.
class DemoBanner : public Banner {
    Q_OBJECT
public:
    DemoBanner(DemoJob job, client::SignIn& signIn, QWidget* parent);

signals:
    void requestAsked(const QString& id);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void startJob(DemoJob job);
    void begin();
    void signInAs(const QString& username);
    void showAccount();

    client::SignIn& m_signIn;
    std::unique_ptr<DemoProcess> m_server;
    QPushButton* m_copy;
    QComboBox* m_accounts;
    QComboBox* m_jobs;
    PracticeButton* m_practice;
    QBoxLayout* m_controlRows;
    QWidget* m_controls;
};

} // namespace keyturn::desktop
