#pragma once

#include "client/account/keychain.h"
#include "client/account/session.h"
#include "desktop/preferences.h"
#include "desktop/signin/oidc_browser_flow.h"

#include <map>

namespace keyturn::desktop {

/// Who is signed in on this desktop, and where their secrets are kept. Each account has a key, a cache and a session
/// of its own. All stay live, and one is on screen.
class SignIn : public QObject {
    Q_OBJECT

public:
    explicit SignIn(Storage storage, QObject* parent = nullptr);

    /// The account on screen, whether or not it is signed in.
    const std::optional<client::Profile>& current() const { return m_current; }
    /// Null unless that account is signed in.
    client::Session* session() const;
    QList<client::Session*> sessions() const;
    /// All that were signed in and have not signed out, even if their sign-in has ended since.
    const QList<client::Profile>& profiles() const { return m_profiles; }

    bool isBusy() const { return m_isBusy; }
    const std::optional<Problem>& problem() const { return m_problem; }
    client::KeychainStatus keychainStatus() const { return m_keychainStatus; }
    client::Keychain& keychain() { return m_keychain; }

    /// Goes on with the sign-ins that the keychain has, and tries again to keep those of this run there.
    void consultKeychain();
    void signIn(const client::Profile& profile, const QString& password, const QString& code = {});
    /// The provider says who it is, so the profile may lack its user name.
    void signInWithProvider(const client::Profile& profile);
    void enrol(const client::Profile& profile, const EnrolmentBody& body);
    bool waitsForBrowser() const { return m_browserFlow != nullptr; }
    void stopWaitingForBrowser();
    /// With none, to the sign-in page for another account.
    void switchTo(const std::optional<client::Profile>& profile);
    void signOut();

signals:
    void sessionStarted(const client::Session& session);
    /// While the session on screen still exists, so that whatever shows it can go first.
    void sessionLeaving();
    void changed();

private:
    /// One way of asking the server for a sign-in with this device key.
    using Attempt = std::function<void(const QJsonObject& deviceKey, client::Then<SignInAnswer> then)>;

    void begin(const client::Profile& profile, const Attempt& attempt);
    void tryKey(const client::Profile& profile, const client::Credentials& credentials, const Attempt& attempt,
                bool mayRenewKey);
    void resume(QList<client::Profile> profiles);
    /// Gives the stored secrets, or else those of this run, or else new ones.
    void withCredentials(const client::Profile& profile, std::function<void(client::Credentials)> use);
    void keep(const client::Profile& profile, const client::Credentials& credentials,
              const std::function<void()>& then);
    client::Session& startSession(const client::Profile& profile, const client::Credentials& credentials);
    void enter(const client::Profile& profile, const client::Credentials& credentials);
    void endSession(const client::Profile& profile, const std::optional<Problem>& reason);
    void finish(const std::optional<Problem>& problem);

    Storage m_storage;
    client::Keychain m_keychain;
    client::KeychainStatus m_keychainStatus = client::KeychainStatus::Ready;
    QList<client::Profile> m_profiles;
    std::optional<client::Profile> m_current;
    /// Both by the profile's id.
    std::map<QString, client::Credentials> m_inMemory;
    std::map<QString, std::unique_ptr<client::Session>> m_sessions;
    std::unique_ptr<client::Api> m_api;
    std::unique_ptr<OidcBrowserFlow> m_browserFlow;
    std::optional<Problem> m_problem;
    bool m_isBusy = false;
};

} // namespace keyturn::desktop
