#pragma once

#include "client/account/keychain.h"
#include "client/account/security_key_flow.h"
#include "client/account/session.h"
#include "client/account/storage.h"
#include "client/api/oidc_browser_flow.h"

#include <map>

namespace keyturn::client {

/// Who is signed in on this desktop, and where their secrets are kept. Each account has a key, a cache and a session
/// of its own. All stay live, and one is on screen.
class SignIn : public QObject {
    Q_OBJECT

public:
    SignIn(Storage storage, OidcBrowserFlow::OpenBrowser openBrowser);

    /// The account on screen, whether or not it is signed in.
    const std::optional<Profile>& current() const { return m_current; }
    /// Null unless that account is signed in.
    Session* session() const;
    QList<Session*> sessions() const;
    /// All that were signed in and have not signed out, even if their sign-in has ended since.
    const QList<Profile>& profiles() const { return m_profiles; }

    bool isBusy() const { return m_isBusy; }
    const std::optional<Problem>& problem() const { return m_problem; }
    KeychainStatus keychainStatus() const { return m_keychainStatus; }
    Keychain& keychain() { return m_keychain; }

    /// Goes on with the sign-ins that the keychain has, and tries again to keep those of this run there.
    void consultKeychain();
    void signIn(const Profile& profile, const QString& password, const QString& code = {});
    void signInWithKey(const Profile& profile, const QString& password, const QString& pin);
    /// The provider says who it is, so the profile may lack its user name.
    void signInWithProvider(const Profile& profile);
    void enrol(const Profile& profile, const EnrolmentBody& body);
    bool waitsForBrowser() const { return m_browserFlow != nullptr; }
    bool waitsForKey() const { return m_keyFlow != nullptr; }
    void stopWaiting();
    /// With none, to the sign-in page for another account.
    void switchTo(const std::optional<Profile>& profile);
    void signOut();

signals:
    void sessionStarted(const keyturn::client::Session& session);
    /// Its user has just given their credentials, unless they must still unlock it.
    void signedIn(keyturn::client::Session& session, bool mustUnlock);
    /// While the session on screen still exists, so that whatever shows it can go first.
    void sessionLeaving();
    void changed();

private:
    /// One way of asking the server for a sign-in with this device key.
    using Attempt = std::function<void(const QJsonObject& deviceKey, Callback<SignInAnswer> then)>;

    void begin(const Profile& profile, const Attempt& attempt);
    void tryKey(const Profile& profile, const Credentials& credentials, const Attempt& attempt, bool mayRenewKey);
    void resume(QList<Profile> profiles);
    /// Gives the stored secrets, or else those of this run, or else new ones.
    void withCredentials(const Profile& profile, std::function<void(Credentials)> use);
    void keep(const Profile& profile, const Credentials& credentials, const std::function<void()>& then);
    Session& startSession(const Profile& profile, const Credentials& credentials);
    void enter(const Profile& profile, const Credentials& credentials, bool mustUnlock);
    void endSession(const Profile& profile, const std::optional<Problem>& reason);
    void finish(const std::optional<Problem>& problem);

    Storage m_storage;
    OidcBrowserFlow::OpenBrowser m_openBrowser;
    Keychain m_keychain;
    KeychainStatus m_keychainStatus = KeychainStatus::Ready;
    QList<Profile> m_profiles;
    std::optional<Profile> m_current;
    /// Both by the profile's id.
    std::map<QString, Credentials> m_inMemory;
    /// By account, for those that have no file to keep it in.
    QHash<QString, WitnessRecord> m_witnessed;
    std::map<QString, std::unique_ptr<Session>> m_sessions;
    std::unique_ptr<Api> m_api;
    std::unique_ptr<OidcBrowserFlow> m_browserFlow;
    std::unique_ptr<SecurityKeyFlow> m_keyFlow;
    std::optional<Problem> m_problem;
    bool m_isBusy = false;
};

} // namespace keyturn::client
