#pragma once

#include "client/account/credentials.h"
#include "client/account/known_request.h"
#include "client/account/local_state.h"
#include "client/account/recent_approvals.h"
#include "client/account/request_cache.h"
#include "client/account/witness.h"
#include "client/api/api.h"

#include <QSet>
#include <QTimer>

namespace keyturn::client {

enum class Link { Connecting, Live, Offline };

/// One signed-in account: its requests, kept in step with the server and copied to the cache, and its key.
/// It holds what needs someone and what closed lately; the rest of history is searched on the server.
class Session : public QObject {
    Q_OBJECT

public:
    /// Its files go into `folder`. With none, it keeps nothing on disk.
    Session(Profile profile, const Credentials& credentials, const QString& folder);

    const Profile& profile() const { return m_profile; }
    Api& api() { return m_api; }
    Witness& witness() { return m_witness; }
    LocalState& localState() { return m_state; }
    RecentApprovals& recentApprovals() { return m_recentApprovals; }
    const Account& account() const { return m_feed.account; }
    const OwnSecurity& security() const { return m_feed.security; }
    QString deviceId() const { return m_key.publicKey().id(); }
    const QList<Freeze>& freezes() const { return m_feed.freezes; }
    /// From and to this account, and the display names of their people.
    const QList<Delegation>& delegations() const { return m_feed.delegations; }
    const DisplayNames& delegationNames() const { return m_feed.names; }
    const Summaries& summaries() const { return m_cache.summaries(); }
    /// Null if it is not known. It may have to be read from the cache, so use the summaries to go through many.
    RequestPtr request(const QString& id) const { return m_cache.open(id); }

    Link link() const { return m_link; }
    const Problem& linkProblem() const { return m_linkProblem; }
    /// By the server's clock. None before the first sync.
    std::optional<Instant> lastSync() const;
    Instant serverNow() const { return systemTime() + m_clockOffset; }
    void reconnect();

    /// Tells colleagues, and keeps the request however old it is. Empty for none.
    void setOpenCard(const QString& id);
    QStringList colleaguesOn(const QString& id) const;

    /// Takes in what a call answered, unless something later is known.
    RequestPtr absorb(const RequestView& view);
    /// Without card numbers, secrets and what the policy's patterns match.
    QString masked(const QString& text) const;
    /// Signs for exactly this version, and only if it matches its digests and is understood. Free text is masked first.
    Result<QString> sign(const Version& version, Statement statement) const;

    /// Unsent text, kept in the local state. An empty object removes it.
    QJsonObject draft(const QString& name) const;
    void saveDraft(const QString& name, const QJsonObject& draft);

signals:
    /// Arrived, changed or gone.
    void requestsChanged(const QStringList& ids);
    /// The link, the account, the freezes or colleagues' open cards.
    void statusChanged();
    /// The server no longer takes the token.
    void ended(const QString& reason);

private:
    void restore();
    void moveToLocalState();
    void fetchAllAgain();
    QJsonObject firstToRestore() const;
    void poll();
    void takeChanges(const Changes& changes);
    QStringList outdatedBy(const Changes& changes);
    void dropSpentDrafts();
    void takeFailure(const Problem& problem);
    void watchForSleep();
    void sendPresence();

    Profile m_profile;
    SigningKey m_key;
    Api m_api;
    Witness m_witness{m_api};
    LocalState m_state;
    mutable RequestCache m_cache;
    RecentApprovals m_recentApprovals;
    /// The last answer of the feed, without its items.
    Changes m_feed;

    /// During a sync from zero: what was known before and has not come again yet, and the head when it began.
    std::optional<QSet<QString>> m_unconfirmed;
    qint64 m_syncBeganAt = 0;
    QString m_openCard;
    Link m_link = Link::Connecting;
    Problem m_linkProblem;
    Duration m_clockOffset{};
    Duration m_retryDelay{};
    Instant m_lastAwake = systemTime();
    QTimer m_retry;
    QTimer m_presenceDue;
    std::unique_ptr<QObject> m_pendingPoll;
};

} // namespace keyturn::client
