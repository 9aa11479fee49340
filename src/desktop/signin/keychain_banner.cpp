#include "desktop/signin/keychain_banner.h"

#include "desktop/theme/layout.h"

namespace keyturn::desktop {

KeychainBanner::KeychainBanner(client::SignIn& signIn, QWidget* parent)
    : Banner(parent, Shape::FullWidth), m_signIn(signIn), m_retry(link(tr("Try again"), "retryKeychain")),
      m_skip(link(tr("Go on without it"), "skipKeychain")) {
    setObjectName("keychain");
    addControl(m_retry);
    addControl(m_skip);
    connect(m_retry, &QPushButton::clicked, &signIn, &client::SignIn::consultKeychain);
    connect(m_skip, &QPushButton::clicked, &signIn.keychain(), &client::Keychain::stopWaiting);
    connect(&signIn, &client::SignIn::changed, this, &KeychainBanner::refresh);
    connect(&signIn.keychain(), &client::Keychain::waitingChanged, this, &KeychainBanner::refresh);
}

void KeychainBanner::refresh() {
    const bool isWaiting = m_signIn.keychain().isWaiting();
    const QString effect =
        tr("Your key and sign-in stay in memory, nothing is cached, and you must sign in again next time.");
    m_skip->setVisible(isWaiting);
    m_retry->setVisible(!isWaiting);
    if (isWaiting) {
        setNotice(Notice{Tone::Accent, tr("Waiting for the keychain."),
                         tr("If your system asks you to unlock it, do that now.")});
    } else if (m_signIn.keychainStatus() == client::KeychainStatus::Locked) {
        setNotice(Notice{Tone::Warning, tr("The keychain is locked."),
                         tr("Unlock it, and try again. Until then:") + ' ' + effect});
    } else if (m_signIn.keychainStatus() == client::KeychainStatus::Missing) {
        setNotice(Notice{Tone::Warning, tr("This desktop has no keychain."), effect});
    } else {
        setNotice({});
    }
}

} // namespace keyturn::desktop
