#pragma once

#include "client/account/local_state.h"
#include "desktop/theme/banner.h"

#include <QPushButton>

namespace keyturn::desktop {

/// Says when drafts and the witnessed checkpoint cannot be saved, or could not be read.
class StorageBanner : public Banner {
    Q_OBJECT
public:
    StorageBanner(client::LocalState& state, QWidget* parent);

private:
    void refresh();

    const client::LocalState& m_state;
    QPushButton* m_dismiss;
};

} // namespace keyturn::desktop
