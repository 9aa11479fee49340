#include "client/account/session.h"

#include "core/crypto/digest.h"

namespace keyturn::client {
namespace {

const QString feedName = "feed";
const QString requestPrefix = "request/";
const QString draftPrefix = "draft/";

/// Short enough to notice a dead connection, and to pass a proxy's idle limit.
constexpr Duration pollFor = 20s;

} // namespace

Session::Session(Profile profile, const Credentials& credentials, const QString& cachePath)
    : m_profile(std::move(profile)), m_key(credentials.key), m_api(m_profile.server, credentials.token),
      m_cache(cachePath, credentials.cacheKey) {
    m_feed.account.name = m_profile.username;
    m_retry.setSingleShot(true);
    connect(&m_retry, &QTimer::timeout, this, &Session::poll);
    restore();
    poll();
}

std::optional<Instant> Session::lastSync() const {
    return m_feed.epoch.isEmpty() ? std::nullopt : std::optional(m_feed.now);
}

void Session::reconnect() {
    m_retry.start(0);
}

RequestPtr Session::absorb(const RequestView& view) {
    if (keep(view)) {
        emit requestsChanged({view.id});
    }
    return request(view.id);
}

std::optional<QString> Session::sign(const Version& version, Statement statement) const {
    if (!version.intact()) {
        return std::nullopt;
    }
    statement.jti = randomHex(16);
    statement.issuedAtSeconds = epochSeconds(serverNow());
    statement.requestId = version.binding().requestId;
    statement.version = version.number();
    statement.digest = version.digest();
    return m_key.sign(wire::object(statement));
}

void Session::saveDraft(const QString& name, const QJsonObject& draft) {
    if (std::exchange(m_drafts[name], draft) != draft) {
        m_cache.store({{draftPrefix + name, draft}});
    }
}

void Session::restore() {
    const auto stored = m_cache.load();
    bool isWhole = stored.contains(feedName) && wire::read(stored[feedName], m_feed);
    for (auto entry = stored.begin(); entry != stored.end(); ++entry) {
        if (entry.key().startsWith(draftPrefix)) {
            m_drafts[entry.key().mid(draftPrefix.size())] = *entry;
        } else if (entry.key().startsWith(requestPrefix)) {
            const auto view = wire::decode<RequestView>(*entry);
            // What arrived damaged is asked for again at each start, in case it has been mended.
            isWhole = view && keep(*view) && request(view->id)->version.intact() && isWhole;
        }
    }
    if (!isWhole) {
        m_feed.cursor = 0;
    }
}

void Session::poll() {
    if (m_feed.cursor == 0 && !m_unconfirmed) {
        m_unconfirmed = QSet(m_requests.keyBegin(), m_requests.keyEnd());
    }
    // Replacing the owner drops the answer of an earlier poll.
    m_pendingPoll = std::make_unique<QObject>();
    m_api.changes(m_feed.cursor, m_link == Link::Live && !m_feed.more ? pollFor : Duration(),
                  {m_pendingPoll.get(), [this](const Result<Changes>& changes) {
                       changes ? takeChanges(*changes) : takeFailure(changes.error());
                   }});
}

void Session::takeChanges(const Changes& changes) {
    m_clockOffset = changes.now - systemTime();
    m_retryDelay = {};
    m_retry.start(0);
    const bool hasMissedSomething =
        changes.epoch != m_feed.epoch || changes.cursor < m_feed.cursor || changes.now - m_feed.now >= feedHistory;
    if (m_feed.cursor != 0 && hasMissedSomething) {
        m_feed.cursor = 0;
        m_feed.more = true;
        m_unconfirmed.reset();
        return;
    }

    QStringList changed;
    QMap<QString, QJsonObject> toCache;
    for (const RequestView& view : changes.items) {
        // From zero, the server's word stands even against a higher number: its data may have been restored.
        if (m_unconfirmed && m_unconfirmed->remove(view.id)) {
            m_requests.remove(view.id);
        }
        if (keep(view)) {
            changed << view.id;
        }
        toCache[requestPrefix + view.id] = wire::object(view);
    }
    if (m_unconfirmed && !changes.more) {
        for (const QString& id : std::as_const(*m_unconfirmed)) {
            m_requests.remove(id);
            changed << id;
            toCache[requestPrefix + id] = {};
        }
        m_unconfirmed.reset();
    }
    m_feed = changes;
    m_feed.items.clear();
    toCache[feedName] = m_unconfirmed ? QJsonObject() : wire::object(m_feed);
    m_cache.store(toCache);

    m_link = changes.more && m_link != Link::Live ? Link::Connecting : Link::Live;
    if (!changed.isEmpty()) {
        emit requestsChanged(changed);
    }
    emit standingChanged();
}

void Session::takeFailure(const Problem& problem) {
    m_link = Link::Offline;
    m_linkProblem = problem;
    emit standingChanged();
    if (problem.code == Code::Unauthenticated) {
        emit ended(problem.detail);
        return;
    }
    m_retryDelay = std::clamp<Duration>(m_retryDelay * 2, 500ms, 10s);
    m_retry.start(m_retryDelay);
}

bool Session::keep(const RequestView& view) {
    const RequestPtr known = request(view.id);
    if (known && known->view.sequence > view.sequence) {
        return false;
    }
    m_requests[view.id] = std::make_shared<const KnownRequest>(view);
    return true;
}

} // namespace keyturn::client
