#pragma once

#include "client/account/session.h"
#include "desktop/signin/credentials_field.h"
#include "desktop/theme/banner.h"
#include "desktop/theme/layout.h"

#include <QDialog>

class QLineEdit;

namespace keyturn::desktop {

/// Files a change for a second administrator to approve.
class ChangeDialog : public QDialog {
    Q_OBJECT

public:
    /// An account with no name is a new one.
    static ChangeDialog* forPerson(client::Session& session, const Account& person, const QStringList& roles,
                                   QWidget* parent);
    static ChangeDialog* forProgram(client::Session& session, const Account& program, QWidget* parent);
    static ChangeDialog* forReset(client::Session& session, const Account& account, QWidget* parent);
    static ChangeDialog* forPolicy(client::Session& session, const QString& replaces, const QString& path,
                                   QWidget* parent);

    static ChangeDialog* forPolicyText(client::Session& session, const QString& replaces, const QString& source,
                                       QWidget* parent);

signals:
    void proposed(const QString& requestId);

private:
    ChangeDialog(client::Session& session, const QString& title, const QList<Part>& fields,
                 std::function<Result<ToolCall>()> call, QWidget* parent);

    void propose();
    void send(const ToolCall& call);
    void showResult(const Result<RequestView>& filed);

    client::Session& m_session;
    std::function<Result<ToolCall>()> m_call;
    /// The file whose text is the call's `source`, for a change of policy.
    QString m_policyPath;
    QLineEdit* m_reason;
    CredentialsField* m_credentials;
    Banner* m_problem;
    QPushButton* m_confirm;
};

} // namespace keyturn::desktop
