#pragma once

#include "desktop/signin/credentials_field.h"

#include <QDialog>

namespace keyturn::desktop {

/// One change of the user's own keys or authenticator. Fresh credentials come first, so that a key that gives them can
/// be unplugged before the new one is plugged in.
class FactorDialog : public QDialog {
    Q_OBJECT

public:
    static FactorDialog* forNewKey(client::Session& session, QWidget* parent);
    static FactorDialog* forRemoval(client::Session& session, const SecurityKey& key, QWidget* parent);
    static FactorDialog* forNewAuthenticator(client::Session& session, QWidget* parent);

private:
    using Change = std::function<void(FactorDialog& self, const QString& challenge)>;

    /// With no `form`, the change follows the credentials at once.
    FactorDialog(client::Session& session, const QString& title, const QString& lead, QWidget* form, QString verb,
                 Change change, QWidget* parent);

    void goOn();
    void showStage(const std::optional<Notice>& notice);
    void fail(const Problem& problem);
    client::Callback<QJsonObject> finishing();

    client::Session& m_session;
    CredentialsField* m_credentials;
    QWidget* m_form;
    QString m_verb;
    Change m_change;
    Banner* m_notice;
    QPushButton* m_confirm;
    QString m_challenge;
    std::unique_ptr<QObject> m_flow;
};

} // namespace keyturn::desktop
