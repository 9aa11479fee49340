#pragma once

#include "client/account/sign_in.h"
#include "desktop/platform/system_desktop.h"
#include "desktop/queues/queue.h"

#include <QSystemTrayIcon>

namespace keyturn::desktop {

/// What asks for a reviewer, as one key a matter: a new version or a first approval makes a new one.
struct Tally {
    Q_DECLARE_TR_FUNCTIONS(Tally)

public:
    /// As hashes, since there may be thousands.
    QSet<std::size_t> toDecide;
    QSet<QString> toLookInto;
    QSet<QString> ranAlone;
    QSet<QString> mentions;

    static Tally of(const Session& session);
    Tally without(const Tally& known) const;
    /// Counts only. Nothing that an agent wrote may reach a notification, which other programs can read.
    QStringList sentences() const;
};

/// Notifications, and the count in the tray and the title, for all accounts that are signed in.
class Alerts : public QObject {
    Q_OBJECT

public:
    /// `isBeingRead` says whether the user has this account's queues before them.
    Alerts(const client::SignIn& signIn, SystemDesktop& system, QWidget* window,
           std::function<bool(const Session&)> isBeingRead);

signals:
    void countChanged(int toDecide);
    void windowAsked();

private:
    void watch(const Session& session);
    void recount();
    void announce();

    const client::SignIn& m_signIn;
    SystemDesktop& m_system;
    QWidget* m_window;
    std::function<bool(const Session&)> m_isBeingRead;
    /// Null where the desktop has no tray.
    QSystemTrayIcon* m_tray = nullptr;
    /// By profile, from its first sync on.
    QHash<QString, Tally> m_known;
    QTimer m_due;
    QDeadlineTimer m_quietUntil{0};
    int m_count = -1;
};

} // namespace keyturn::desktop
