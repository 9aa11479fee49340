#pragma once

#include "client/account/session.h"

#include <QDialog>

namespace keyturn::desktop {

/// Tries a policy file on history.
class BacktestDialog : public QDialog {
    Q_OBJECT

public:
    BacktestDialog(client::Session& session, QWidget* parent);

signals:
    void requestAsked(const QString& id);
};

} // namespace keyturn::desktop
