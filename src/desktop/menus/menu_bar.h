#pragma once

#include "desktop/menus/actions.h"
#include "desktop/signin/sign_in.h"
#include "desktop/theme/theme_switch.h"

#include <QMenuBar>

namespace keyturn::desktop {

class MenuBar : public QMenuBar {
    Q_OBJECT

public:
    MenuBar(const Actions& actions, SignIn& signIn, ThemeSwitch& theme, Preferences& preferences);

private:
    static void listAccounts(QMenu* menu, SignIn& signIn);
};

/// Entries of which one is ticked.
void addChoices(QMenu* menu, const QStringList& titles, qsizetype chosen, const std::function<void(int)>& choose);

} // namespace keyturn::desktop
