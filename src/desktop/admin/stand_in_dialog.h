#pragma once

#include "client/account/session.h"
#include "desktop/signin/credentials_field.h"
#include "desktop/theme/banner.h"
#include "desktop/theme/day_field.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QPushButton>

namespace keyturn::desktop {

/// Lists a person's delegations, ends them, and makes a new one. An administrator sees everyone's.
class StandInDialog : public QDialog {
    Q_OBJECT

public:
    StandInDialog(client::Session& session, QWidget* parent);

private:
    void load();
    void showList(const DelegationList& list);
    void delegate();
    void finishCall(const std::optional<Problem>& problem);

    client::Session& m_session;
    QBoxLayout* m_delegations;
    QComboBox* m_candidates;
    DayField* m_firstDay;
    DayField* m_lastDay;
    CredentialsField* m_credentials;
    QWidget* m_form;
    Text* m_notAllowed;
    Banner* m_problem;
    QPushButton* m_confirm;
};

} // namespace keyturn::desktop
