#pragma once

#include "desktop/signin/qr_code.h"
#include "desktop/theme/text.h"

namespace keyturn::desktop {

/// A secret for an authenticator app, to scan or to type.
class AuthenticatorSecret : public QWidget {
    Q_OBJECT

public:
    AuthenticatorSecret();

    void present(const QByteArray& secret, const QString& username, const QUrl& server);

private:
    QrCode* m_qrCode;
    Text* m_secret;
};

} // namespace keyturn::desktop
