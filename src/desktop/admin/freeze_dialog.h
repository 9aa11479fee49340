#pragma once

#include "client/account/session.h"
#include "desktop/theme/banner.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>

namespace keyturn::desktop {

/// An administrator's emergency stop for an agent, a tool or everything.
class FreezeDialog : public QDialog {
    Q_OBJECT
public:
    FreezeDialog(client::Session& session, QWidget* parent);

    /// "The tool billing.refund is frozen."
    /// For the window's banner. None if nothing is frozen.
    static std::optional<Notice> noticeOf(const QList<Freeze>& freezes, bool isAdministrator);

private:
    static QString describe(const Freeze& freeze);
    void change(FreezeScope scope, const QString& name, bool frozen);
    void showFreezes();

    client::Session& m_session;
    QComboBox* m_scope;
    QLineEdit* m_name;
    Banner* m_problem;
    QBoxLayout* m_freezes;
    std::optional<QList<Freeze>> m_shown;
};

} // namespace keyturn::desktop
