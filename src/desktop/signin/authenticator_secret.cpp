#include "desktop/signin/authenticator_secret.h"

#include "core/crypto/totp.h"
#include "desktop/theme/layout.h"

#include <QRegularExpression>
#include <QUrl>

namespace keyturn::desktop {

AuthenticatorSecret::AuthenticatorSecret()
    : m_qrCode(named(new QrCode, "qrCode")), m_secret(named(new Text, "totpSecret")) {
    setLayout(column({muted(tr("Scan this with an authenticator app, or type the key into it."), Face::Body), m_qrCode,
                      m_secret, Stretch()}));
}

void AuthenticatorSecret::present(const QByteArray& secret, const QString& username, const QUrl& server) {
    m_qrCode->setText(totp::enrolmentUri(secret, username + '@' + server.host()));
    m_secret->setSpans({{totp::base32(secret).replace(QRegularExpression("(.{4})"), "\\1 ").trimmed(), Face::Mono}});
}

} // namespace keyturn::desktop
