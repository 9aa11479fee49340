#pragma once

#include "desktop/inbox/queue.h"

#include <QWidget>

namespace keyturn::desktop {

/// One account's queues, list and card, below the banners on its connection and on freezes.
class Workspace : public QWidget {
    Q_OBJECT
public:
    explicit Workspace(Session& session);

private:
    QWidget* banners(Session& session);
};

} // namespace keyturn::desktop
