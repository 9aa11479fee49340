#pragma once

#include "client/account/sign_in.h"
#include "desktop/theme/banner.h"

namespace keyturn::desktop {

/// Asks for the system proxy's password once, for all accounts and calls. It is kept in memory only.
class ProxyBanner : public Banner {
    Q_OBJECT

public:
    ProxyBanner(client::SignIn& signIn, QWidget* parent);

signals:
    /// What the proxy turned away can be tried again.
    void answered();

private:
    void askIf(const Problem& problem);

    bool m_hasAnswered = false;
};

} // namespace keyturn::desktop
