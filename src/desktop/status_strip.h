#pragma once

#include "client/account/sign_in.h"
#include "desktop/platform/preferences.h"
#include "desktop/theme/badge.h"
#include "desktop/theme/text.h"

#include <QPushButton>

namespace keyturn::desktop {

/// Who is signed in, and whether the view is live.
class StatusStrip : public QWidget {
    Q_OBJECT

public:
    StatusStrip(client::SignIn& signIn, Storage storage);

private:
    void refresh();

    const client::SignIn& m_signIn;
    Storage m_storage;
    BadgeLabel* m_link;
    Text* m_identity;
    QPushButton* m_signOut;
};

} // namespace keyturn::desktop
