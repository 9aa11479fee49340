#pragma once

#include "client/account/credentials.h"

namespace keyturn::client {

/// Servers and user names, as the settings keep them. They hold no secret.
struct SavedProfiles {
    QList<Profile> all;
    std::optional<Profile> current;

    static SavedProfiles load();
    void save() const;
};

} // namespace keyturn::client
