#pragma once

#include "desktop/menus/actions.h"

#include <QCoreApplication>
#include <QDialog>

namespace keyturn::desktop {

struct HelpDialogs {
    Q_DECLARE_TR_FUNCTIONS(HelpDialogs)

public:
    static QDialog* shortcuts(const Actions& actions, QWidget* parent);
    static QDialog* about(QWidget* parent);
};

} // namespace keyturn::desktop
