#pragma once

#include "client/account/credentials.h"

namespace keyturn::desktop {

/// Servers and user names, as the settings keep them. They hold no secret.
struct SavedProfiles {
    QList<client::Profile> all;
    std::optional<client::Profile> current;

    static SavedProfiles load();
    void save() const;
};

} // namespace keyturn::desktop
