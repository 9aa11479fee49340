#pragma once

#include "desktop/workstation/idle_lock.h"

#include <QWidget>

namespace keyturn::desktop {

/// Stands in for the workspace while it is locked. It shows counts, and nothing of any request.
class LockPage : public QWidget {
    Q_OBJECT

public:
    LockPage(client::Session& session, IdleLock& lock);
};

} // namespace keyturn::desktop
