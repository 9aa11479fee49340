#pragma once

#include "client/account/session.h"
#include "desktop/admin/change_dialog.h"
#include "desktop/admin/sections.h"
#include "desktop/theme/section_list.h"

class QPlainTextEdit;
class QTableWidget;

namespace keyturn::desktop {

/// People, programs, devices and the policy, and what was changed in them.
class AdministrationPage : public QWidget {
    Q_OBJECT

public:
    explicit AdministrationPage(client::Session& session);

signals:
    void requestAsked(const QString& id);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* buttons();
    void load();
    void showSection();
    void offerButtons();
    void change(const Account& account);
    void propose(ChangeDialog* dialog);
    void issueCredential();
    void showCredential(const QString& title, const Account& account, const QString& secret);
    void confirmPerson();
    void revoke();
    void savePolicy(const QString& path);
    void tell(const Problem& problem);

    Section section() const { return static_cast<Section>(m_sections->currentRow()); }
    SectionTable::Line chosenLine() const;
    Account chosenAccount() const;

    client::Session& m_session;
    Overview m_overview;
    SectionTable m_shown;
    SectionList* m_sections;
    Text* m_heading;
    Banner* m_notice;
    QTableWidget* m_table;
    QPlainTextEdit* m_policy;
    QPushButton* m_add;
    QPushButton* m_change;
    QPushButton* m_credential;
    QPushButton* m_confirmPerson;
    QPushButton* m_reset;
    QPushButton* m_revoke;
    QPushButton* m_savePolicy;
    QPushButton* m_proposePolicy;
    QPushButton* m_editPolicy;
    bool m_isLoading = false;
    bool m_isOutdated = false;
};

} // namespace keyturn::desktop
