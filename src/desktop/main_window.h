#pragma once

#include "desktop/signin/sign_in.h"
#include "desktop/theme/banner.h"

#include <QBoxLayout>
#include <QMainWindow>
#include <QPushButton>

namespace keyturn::desktop {

/// Only assembles: the sign-in page or an account's workspace, between the banners and the status bar.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    enum class Mode { Accounts, Demo };

    explicit MainWindow(Mode mode);
    ~MainWindow() override;

private:
    void showSignInState();
    void showStatus();
    void dropWorkspace();
    std::optional<Notice> keychainNotice() const;

    Mode m_mode;
    SignIn m_signIn;
    Banner* m_keychain;
    QWidget* m_signedOut;
    QWidget* m_workspace = nullptr;
    QBoxLayout* m_pages;
    BadgeLabel* m_link;
    Text* m_identity;
    QPushButton* m_signOut;
};

} // namespace keyturn::desktop
