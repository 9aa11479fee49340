#pragma once

#include "client/account/session.h"
#include "desktop/menus/actions.h"
#include "desktop/platform/preferences.h"

namespace keyturn::desktop {

/// What the window hands to the parts of a workspace. All of it outlives them.
struct WorkspaceContext {
    client::Session& session;
    const Actions& actions;
    Preferences& preferences;
};

} // namespace keyturn::desktop
