#pragma once

#include "client/account/session.h"

#include <QBoxLayout>
#include <QDialog>

namespace keyturn::desktop {

/// The user's own security keys, authenticator and confirmation.
class SecurityDialog : public QDialog {
    Q_OBJECT

public:
    SecurityDialog(client::Session& session, QWidget* parent);

private:
    void refresh();
    void change(QDialog* dialog);

    client::Session& m_session;
    QBoxLayout* m_lines;
    QJsonValue m_shown;
};

} // namespace keyturn::desktop
