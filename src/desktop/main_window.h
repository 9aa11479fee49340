#pragma once

#include "client/account/sign_in.h"
#include "core/request/link.h"
#include "desktop/menus/actions.h"
#include "desktop/theme/banner.h"
#include "desktop/theme/theme_switch.h"
#include "desktop/workstation/alerts.h"
#include "desktop/workstation/idle_lock.h"

#include <QMainWindow>

class QBoxLayout;

namespace keyturn::desktop {

class SignInPage;
class Workspace;

/// Only assembles: the sign-in page, the lock page or an account's workspace, between the banners and the status strip.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// With a job, on a private demo server.
    explicit MainWindow(std::optional<DemoJob> demo = std::nullopt);
    ~MainWindow() override;

    /// Brings the window to the front and, if there is a link, opens its card. A link never decides, and never leads to
    /// a server on which the user has no account.
    void present(const QString& link = {});

private:
    void serveActions();
    /// All accounts.
    void lock();
    void showPage();
    void dropPage();
    void followLink();

    Storage m_storage;
    Preferences m_preferences;
    SystemDesktop m_system;
    ThemeSwitch m_theme;
    Actions m_actions;
    client::SignIn m_signIn;
    Alerts m_alerts;
    std::unique_ptr<IdleLock> m_lock;
    std::optional<RequestLink> m_pendingLink;
    Banner* m_linkProblem;
    QBoxLayout* m_pages;
    SignInPage* m_signInPage = nullptr;
    QWidget* m_lockPage = nullptr;
    Workspace* m_workspace = nullptr;
};

} // namespace keyturn::desktop
