#pragma once

#include "client/account/session.h"
#include "core/rules/sign_in.h"
#include "desktop/platform/preferences.h"

namespace keyturn::desktop {

/// Locks the account that is on screen when no one has touched Keyturn for a while. The time of the last input is kept
/// in the account's cache, so that neither a restart nor a switch of accounts gets past it.
class IdleLock : public QObject {
    Q_OBJECT

public:
    IdleLock(client::Session& session, const Preferences& preferences);

    static Duration limitIn(const Preferences& preferences);
    static void setLimit(Preferences& preferences, Duration limit);
    /// For a session whose user has just given their password.
    static void markPresent(client::Session& session);
    static void markAbsent(client::Session& session);

    bool isLocked() const { return m_isLocked; }
    void lock();
    /// The server checks the credentials. `refused` is called if it stays locked.
    void unlock(const FreshCredentials& credentials, const QObject* owner,
                const std::function<void(const Problem&)>& refused);

signals:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool hasLapsed() const;

    client::Session& m_session;
    const Preferences& m_preferences;
    Duration m_limit;
    Instant m_lastInput;
    Instant m_lastSaved;
    bool m_isLocked;
};

} // namespace keyturn::desktop
