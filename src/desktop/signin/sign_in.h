#pragma once

#include "client/account/keychain.h"
#include "client/account/session.h"

namespace keyturn::desktop {

/// Who is signed in on this desktop, and where their secrets are kept.
class SignIn : public QObject {
    Q_OBJECT
public:
    enum class Storage {
        /// The OS keychain, the settings, and an encrypted cache.
        Lasting,
        /// For the demo, which touches none of these.
        MemoryOnly,
    };

    explicit SignIn(Storage storage, QObject* parent = nullptr);

    /// Null while no one is signed in.
    client::Session* session() const { return m_session.get(); }
    const std::optional<client::Profile>& lastProfile() const { return m_profile; }
    bool isBusy() const { return m_isBusy; }
    const std::optional<Problem>& problem() const { return m_problem; }
    client::KeychainStatus keychainStatus() const { return m_keychainStatus; }

    /// Goes on with the last sign-in if the keychain has it, or, when signed in, tries again to keep the secrets there.
    void consultKeychain();
    void signIn(const client::Profile& profile, const QString& password);
    void signOut();

signals:
    /// While the session still exists, so that whatever shows it can go first.
    void sessionEnding();
    void changed();

private:
    /// Gives the stored secrets, or else those of this run, or else new ones.
    void withCredentials(const client::Profile& profile, std::function<void(client::Credentials)> use);
    void keep(const client::Profile& profile, const client::Credentials& credentials,
              const std::function<void()>& then);
    void startSession(const client::Profile& profile, const client::Credentials& credentials);
    void endSession(const std::optional<Problem>& reason);
    void finish(const std::optional<Problem>& problem);

    Storage m_storage;
    client::Keychain m_keychain;
    client::KeychainStatus m_keychainStatus = client::KeychainStatus::Ready;
    std::optional<client::Profile> m_profile;
    std::map<QString, client::Credentials> m_inMemory;
    std::unique_ptr<client::Api> m_api;
    std::unique_ptr<client::Session> m_session;
    std::optional<Problem> m_problem;
    bool m_isBusy = false;
};

} // namespace keyturn::desktop
