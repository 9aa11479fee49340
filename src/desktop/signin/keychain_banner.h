#pragma once

#include "client/account/sign_in.h"
#include "desktop/theme/banner.h"

#include <QPushButton>

namespace keyturn::desktop {

/// Says when the keychain is being waited for, is locked, or is missing.
class KeychainBanner : public Banner {
    Q_OBJECT
public:
    KeychainBanner(client::SignIn& signIn, QWidget* parent);

private:
    void refresh();

    client::SignIn& m_signIn;
    QPushButton* m_retry;
    QPushButton* m_skip;
};

} // namespace keyturn::desktop
