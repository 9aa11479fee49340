#pragma once

#include "client/account/session.h"
#include "core/rules/sign_in.h"
#include "desktop/theme/banner.h"

#include <QWidget>

class QLineEdit;
class QPushButton;

namespace keyturn::desktop {

/// Fresh credentials of whoever is signed in, of the kinds that the server takes from them for this purpose.
class CredentialsField : public QWidget {
    Q_OBJECT

public:
    using Use = std::function<void(const Result<FreshCredentials>&)>;

    CredentialsField(client::Session& session, Purpose purpose);
    /// For approving these.
    CredentialsField(client::Session& session, const QList<client::RequestPtr>& requests);

    /// What to do while a security key is waited for.
    static QString keyPrompt();

    /// What was typed is handed over once, and its field is then empty.
    void obtain(const Use& use);
    /// Nothing is missing, and it waits for neither the browser nor a key.
    bool isReady() const;
    /// The password or the PIN.
    QString typedSecret() const;

signals:
    void changed();
    void returnPressed();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    QList<Proof> accepted() const;
    std::optional<Proof> proof() const;
    void refresh();
    std::optional<Notice> hint() const;
    void finish(const Result<FreshCredentials>& result);

    client::Session& m_session;
    Purpose m_purpose;
    QStringList m_digests;
    bool m_needsKey = false;
    bool m_prefersOther = false;
    QLineEdit* m_password;
    QLineEdit* m_code;
    QLineEdit* m_pin;
    Banner* m_hint;
    QPushButton* m_other;
    QPushButton* m_stop;
    /// While it waits for the browser or a key.
    std::unique_ptr<QObject> m_flow;
    Use m_use;
};

} // namespace keyturn::desktop
