#pragma once

#include "client/account/session.h"
#include "desktop/theme/banner.h"

#include <QPushButton>

namespace keyturn::desktop {

/// Raises the alarm when the server's history is no longer what this desktop saw.
class WitnessBanner : public Banner {
    Q_OBJECT

public:
    WitnessBanner(client::Session& session, QWidget* parent);

private:
    void refresh();

    client::Session& m_session;
    QPushButton* m_copy;
    QPushButton* m_acknowledge;
    QPushButton* m_dismiss;
};

} // namespace keyturn::desktop
