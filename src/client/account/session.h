#pragma once

#include "client/account/cache.h"
#include "client/account/credentials.h"
#include "client/api/api.h"

#include <QHash>
#include <QTimer>

namespace keyturn::client {

/// A request as this desktop knows it. All content is read from `version`, whose digests were recomputed here.
struct KnownRequest {
    RequestView view;
    Version version;

    explicit KnownRequest(RequestView given) : view(std::move(given)), version(view.open()) {}
    const Binding& binding() const { return version.binding(); }
    const Card& card() const { return version.card(); }
};
using RequestPtr = std::shared_ptr<const KnownRequest>;

enum class Link { Connecting, Live, Offline };

/// One signed-in account: its requests, kept in step with the server and copied to the cache, and its key.
class Session : public QObject {
    Q_OBJECT
public:
    Session(Profile profile, const Credentials& credentials, const QString& cachePath);

    const Profile& profile() const { return m_profile; }
    Api& api() { return m_api; }
    const Account& account() const { return m_feed.account; }
    const QList<Freeze>& freezes() const { return m_feed.freezes; }
    const QHash<QString, RequestPtr>& requests() const { return m_requests; }
    RequestPtr request(const QString& id) const { return m_requests.value(id); }

    Link link() const { return m_link; }
    const Problem& linkProblem() const { return m_linkProblem; }
    /// By the server's clock. None before the first sync.
    std::optional<Instant> lastSync() const;
    Instant serverNow() const { return systemTime() + m_clockOffset; }
    void reconnect();

    /// Takes in what a call answered, unless something later is known.
    RequestPtr absorb(const RequestView& view);
    /// Signs for exactly this version, and never for one whose digests do not match.
    std::optional<QString> sign(const Version& version, Statement statement) const;

    /// Unsent text, kept in the cache. An empty object removes it.
    QJsonObject draft(const QString& name) const { return m_drafts.value(name); }
    void saveDraft(const QString& name, const QJsonObject& draft);

signals:
    /// Arrived, changed or gone.
    void requestsChanged(const QStringList& ids);
    /// The link, the account or the freezes.
    void standingChanged();
    /// The server no longer takes the token.
    void ended(const QString& reason);

private:
    void restore();
    void poll();
    void takeChanges(const Changes& changes);
    void takeFailure(const Problem& problem);
    bool keep(const RequestView& view);

    Profile m_profile;
    SigningKey m_key;
    Api m_api;
    Cache m_cache;
    /// The last answer of the feed, without its items.
    Changes m_feed;
    QHash<QString, RequestPtr> m_requests;
    QHash<QString, QJsonObject> m_drafts;
    /// During a sync from zero: what was known before, and has not come again yet.
    std::optional<QSet<QString>> m_unconfirmed;
    Link m_link = Link::Connecting;
    Problem m_linkProblem;
    Duration m_clockOffset{};
    Duration m_retryDelay{};
    QTimer m_retry;
    std::unique_ptr<QObject> m_pendingPoll;
};

} // namespace keyturn::client
