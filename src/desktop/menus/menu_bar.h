#pragma once

#include "client/account/sign_in.h"
#include "desktop/menus/actions.h"
#include "desktop/theme/theme_switch.h"

#include <QMenuBar>

namespace keyturn::desktop {

class MenuBar : public QMenuBar {
    Q_OBJECT

public:
    MenuBar(const Actions& actions, client::SignIn& signIn, ThemeSwitch& theme, Preferences& preferences);

private:
    static void listAccounts(QMenu* menu, client::SignIn& signIn);
};

} // namespace keyturn::desktop
