#pragma once

#include "client/account/session.h"
#include "desktop/theme/banner.h"

#include <QPushButton>

namespace keyturn::desktop {

/// Tells the user of a new device, key or reset of their account, and of what the account still lacks.
class AccountBanner : public Banner {
    Q_OBJECT

public:
    AccountBanner(client::Session& session, QWidget* parent);

    /// With the code, while an administrator could confirm the account.
    static std::optional<Notice> confirmationNotice(const client::Session& session);
    /// What has happened until now is no news.
    static void markAsSeen(client::Session& session);

private:
    void refresh();
    QStringList news() const;

    client::Session& m_session;
    QPushButton* m_dismiss;
};

} // namespace keyturn::desktop
