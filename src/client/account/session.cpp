#include "client/account/session.h"

#include "core/crypto/digest.h"
#include "core/json/strict.h"
#include "core/text/masking.h"

namespace keyturn::client {
namespace {

const QString feedName = "feed";
const QString firstName = "first";
const QString testimonyName = "testimony";
const QString requestPrefix = "request/";
const QString draftPrefix = "draft/";
/// Short enough to notice a dead connection, and to pass a proxy's idle limit.
constexpr Duration pollFor = 10s;

/// A cache holds only what the program that wrote it understood, so any other version fetches everything again.
const QString programVersion = QString(KEYTURN_VERSION "/%1").arg(cardFormat);
const QString writerMember = "written_by";
const QString unknownValuesMember = "has_unknown_values";

QString accountFile(const QString& folder, const Profile& profile, const QString& ending) {
    return folder.isEmpty() ? QString() : folder + '/' + profile.id() + ending;
}

// A value that was not understood is written as its default, so the row must say that it is not the server's.
QJsonObject cacheRowOf(const RequestView& view) {
    QJsonObject row = wire::object(view);
    if (view.hasUnknownValues) {
        row[unknownValuesMember] = true;
    }
    return row;
}

QJsonObject cacheRowOf(const Changes& feed) {
    QJsonObject row = wire::object(feed);
    row[writerMember] = programVersion;
    return row;
}

RequestPtr restoredFrom(const QByteArray& stored) {
    const QJsonValue row = parseOwnJson(stored);
    auto view = wire::decode<RequestView>(row);
    if (!view) {
        return nullptr;
    }
    view->hasUnknownValues = view->hasUnknownValues || row[unknownValuesMember].toBool();
    return std::make_shared<const KnownRequest>(*std::move(view));
}

} // namespace

Session::Session(Profile profile, const Credentials& credentials, const QString& folder)
    : m_profile(std::move(profile)), m_key(credentials.key), m_api(m_profile.server, credentials.token),
      m_state(accountFile(folder, m_profile, ".state.sqlite"), credentials.cacheKey),
      m_cache(accountFile(folder, m_profile, ".sqlite"), credentials.cacheKey) {
    m_feed.account.name = m_profile.username;
    m_retry.setSingleShot(true);
    m_presenceDue.setSingleShot(true);
    auto* watch = new QTimer(this);
    watch->start(1s);
    connect(watch, &QTimer::timeout, this, &Session::watchForSleep);
    connect(&m_retry, &QTimer::timeout, this, &Session::poll);
    connect(&m_presenceDue, &QTimer::timeout, this, &Session::sendPresence);
    connect(&m_witness, &Witness::changed, this,
            [this] { m_state.set(testimonyName, wire::object(m_witness.record())); });
    restore();
}

Session::~Session() {
    if (m_restoring) {
        m_restoring->wait();
    }
}

std::optional<Instant> Session::lastSync() const {
    return m_feed.epoch.isEmpty() ? std::nullopt : std::optional(m_feed.now);
}

void Session::reconnect() {
    m_retry.start(0);
}

void Session::setOpenCard(const QString& id) {
    // Paging through the list should not tell colleagues of every card on the way.
    if (std::exchange(m_openCard, id) != id) {
        m_presenceDue.start(150ms);
    }
}

QStringList Session::colleaguesOn(const QString& id) const {
    QStringList names;
    for (const Presence& presence : m_link == Link::Live ? m_feed.presence : QList<Presence>()) {
        if (presence.requestId == id) {
            names << presence.displayName.value_or(presence.reviewer);
        }
    }
    return names;
}

RequestPtr Session::absorb(const RequestView& view) {
    if (keep(std::make_shared<const KnownRequest>(view))) {
        emit requestsChanged({view.id});
    }
    return request(view.id);
}

QString Session::masked(const QString& text) const {
    QList<Pattern> patterns;
    for (const QString& source : m_feed.maskPatterns) {
        if (const auto pattern = Pattern::compile(source)) {
            patterns << *pattern;
        }
    }
    return keyturn::masked(text, patterns);
}

Result<QString> Session::sign(const Version& version, Statement statement) const {
    const RequestPtr latest = request(version.binding().requestId);
    if (version.needsUpdate() || (latest && latest->version.needsUpdate())) {
        return Problem{Code::Invalid, tr("Update Keyturn to decide this request. Nothing was signed.")};
    }
    // Resolving says what a person found in the tool, and approves nothing.
    if (!version.intact() && statement.decision != DecisionKind::Resolve) {
        return Problem{Code::Invalid, tr("This request does not match its digest, so nothing was signed.")};
    }
    if (statement.note) {
        statement.note = masked(*statement.note);
    }
    for (std::optional<QStringList>* names : {&statement.wanted, &statement.acknowledged}) {
        if (names->has_value()) {
            std::ranges::transform(**names, (*names)->begin(), [this](const QString& name) { return masked(name); });
        }
    }
    statement.jti = randomHex(16);
    statement.issuedAtSeconds = epochSeconds(serverNow());
    statement.requestId = version.binding().requestId;
    statement.version = version.number();
    statement.digest = version.digest();
    return m_key.sign(wire::object(statement));
}

QJsonObject Session::draft(const QString& name) const {
    return m_state.value(draftPrefix + name);
}

void Session::saveDraft(const QString& name, const QJsonObject& draft) {
    m_state.set(draftPrefix + name, draft);
}

// The top of the inbox is opened at once. Recomputing the digests of all the rest would hold up the window.
void Session::restore() {
    EncryptedFile::Content cached = m_cache.load();
    moveToLocalState(cached);
    const bool isWhole = cached.condition == EncryptedFile::Condition::Sound && cached.unreadable.isEmpty();
    if (!isWhole && cached.condition != EncryptedFile::Condition::Inaccessible && m_state.isSaved()) {
        m_cache.remove();
    }
    QMap<QString, QByteArray>& stored = cached.values;
    const QJsonValue feed = parseOwnJson(stored.take(feedName));
    if (!wire::read(feed, m_feed) || !isWhole || feed[writerMember] != programVersion) {
        fetchAllAgain();
    }
    const QJsonObject record = m_state.value(testimonyName);
    const auto seen = record.isEmpty() ? std::nullopt : wire::decode<WitnessRecord>(record);
    m_witness.restore(seen.value_or(WitnessRecord{pinnedKeys(m_profile.logKey)}));
    QList<RequestPtr> first;
    for (const auto& id : parseOwnJson(stored.take(firstName))["ids"].toArray()) {
        if (stored.contains(requestPrefix + id.toString())) {
            first << restoredFrom(stored.take(requestPrefix + id.toString()));
        }
    }
    takeRestored(first);
    const QByteArrayList rest = stored.values();
    const auto restored = std::make_shared<QList<RequestPtr>>();
    m_restoring.reset(QThread::create(
        [rest, restored] { std::ranges::transform(rest, std::back_inserter(*restored), restoredFrom); }));
    connect(m_restoring.get(), &QThread::finished, this, [this, restored] {
        m_restoring->wait();
        m_restoring.reset();
        takeRestored(*restored);
        poll();
    });
    m_restoring->start();
}

// Version 0.1.0 kept drafts and the testimony in the cache. They leave it only once their new file has them.
void Session::moveToLocalState(EncryptedFile::Content& cached) {
    const auto isLocal = [](const QString& name) { return name == testimonyName || name.startsWith(draftPrefix); };
    QMap<QString, QJsonObject> removals;
    for (const QString& name : cached.values.keys()) {
        if (!isLocal(name)) {
            continue;
        }
        const QJsonObject value = parseOwnJson(cached.values.take(name)).toObject();
        if (m_state.value(name).isEmpty()) {
            m_state.set(name, value);
        }
        removals[name] = {};
    }
    if (std::ranges::any_of(cached.unreadable, isLocal)) {
        m_state.setHasLostValues(true);
    }
    if (!removals.isEmpty() && m_state.isSaved()) {
        storeInCache(removals);
    }
}

// After a failed write, a later one would move the stored cursor past what was missed.
void Session::storeInCache(const QMap<QString, QJsonObject>& values) {
    m_cacheHasGap = m_cacheHasGap || !m_cache.store(values);
}

void Session::fetchAllAgain() {
    m_feed.cursor = 0;
    m_feed.after.clear();
}

void Session::takeRestored(const QList<RequestPtr>& restored) {
    QStringList ids;
    for (const RequestPtr& known : restored) {
        if (known && keep(known)) {
            ids << known->view.id;
        }
        // What could not be read is asked for again at each start: it may be mended, or this program updated.
        if (!known || known->isDamaged() || known->version.needsUpdate()) {
            fetchAllAgain();
        }
    }
    emit requestsChanged(ids);
}

QJsonObject Session::firstToRestore() const {
    constexpr qsizetype screenful = 24;
    QList<RequestPtr> nearest(std::min(screenful, m_requests.size()));
    const auto urgency = [](const RequestPtr& known) {
        return std::pair(known->view.state != State::Pending || known->view.obstacle, known->binding().expiresAt);
    };
    std::ranges::partial_sort_copy(m_requests, nearest, {}, urgency, urgency);
    QJsonArray ids{m_openCard};
    for (const RequestPtr& known : nearest) {
        ids << known->view.id;
    }
    return {{"ids", ids}};
}

void Session::poll() {
    if (m_restoring) {
        return;
    }
    if (m_feed.cursor == 0 && !m_unconfirmed) {
        m_unconfirmed = QSet(m_requests.keyBegin(), m_requests.keyEnd());
    }
    // Replacing the owner drops the answer of an earlier poll.
    m_pendingPoll = std::make_unique<QObject>();
    m_api.changes(m_feed, m_link == Link::Live && !m_feed.more ? pollFor : Duration(),
                  {m_pendingPoll.get(), [this](const Result<Changes>& changes) {
                       changes ? takeChanges(*changes) : takeFailure(changes.error());
                   }});
}

void Session::takeChanges(const Changes& changes) {
    m_clockOffset = changes.now - systemTime();
    m_retryDelay = {};
    m_retry.start(0);
    m_witness.lookSoon(changes.now);
    if (m_feed.cursor == 0) {
        m_syncBeganAt = changes.head;
    } else if (changes.epoch != m_feed.epoch || changes.head < m_feed.cursor ||
               changes.head - std::max(m_feed.cursor, m_syncBeganAt) > feedWindow) {
        fetchAllAgain();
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
        if (keep(std::make_shared<const KnownRequest>(view))) {
            changed << view.id;
        }
        toCache[requestPrefix + view.id] = cacheRowOf(view);
    }
    for (const QString& id : changes.erased + (changes.more ? QStringList() : outdatedBy(changes))) {
        m_requests.remove(id);
        changed << id;
        toCache[requestPrefix + id] = {};
    }
    m_feed = changes;
    m_feed.items.clear();
    m_feed.erased.clear();
    toCache[feedName] = m_unconfirmed ? QJsonObject() : cacheRowOf(m_feed);
    toCache[firstName] = firstToRestore();
    m_link = changes.more && m_link != Link::Live ? Link::Connecting : Link::Live;
    if (!changed.isEmpty()) {
        emit requestsChanged(changed);
    }
    emit statusChanged();
    storeInCache(toCache);
    if (!changes.more) {
        dropSpentDrafts();
    }
    if (!changes.erased.isEmpty() ||
        std::ranges::any_of(changed, [this](const QString& id) { return request(id) && request(id)->isErased(); })) {
        m_cache.scrub();
        m_state.scrub();
    }
}

/// At the end of a sync: what the server no longer has for this account, and what has left the feed.
QStringList Session::outdatedBy(const Changes& changes) {
    const QSet<QString> unconfirmed = std::exchange(m_unconfirmed, std::nullopt).value_or(QSet<QString>());
    QStringList ids;
    for (const RequestPtr& known : std::as_const(m_requests)) {
        const RequestView& view = known->view;
        const bool hasLeft = !isOpen(view.state) && !view.needsAttention && !view.team().mentionsViewer &&
                             view.sequence <= changes.head - feedWindow;
        if (hasLeft ? view.id != m_openCard : unconfirmed.contains(view.id)) {
            ids << view.id;
        }
    }
    return ids;
}

// A draft is named after its request, and may quote what retention is about to erase.
void Session::dropSpentDrafts() {
    for (const QString& name : m_state.names()) {
        const RequestPtr about = request(name.section('/', 1, 1));
        const bool isAboutRequest = name.startsWith(draftPrefix) && name.count('/') > 1;
        const bool isComment = name.endsWith("/comment");
        if (isAboutRequest && (!about || (isComment ? about->isErased() : !isOpen(about->view.state)))) {
            m_state.set(name, {});
        }
    }
}

void Session::takeFailure(const Problem& problem) {
    m_link = Link::Offline;
    m_linkProblem = problem;
    emit statusChanged();
    if (problem.code == Code::Unauthenticated) {
        emit ended(problem.detail);
    } else if (problem.code != Code::ProxyLogin) {
        // A password that a proxy refused is not tried again and again, which could lock its account.
        m_retryDelay = std::clamp<Duration>(m_retryDelay * 2, 500ms, 10s);
        m_retry.start(m_retryDelay);
    }
}

// No timer runs while the computer sleeps, so a tick that comes late by the wall clock means that it slept.
void Session::watchForSleep() {
    constexpr Duration longestTick = 6s;
    const Instant now = systemTime();
    if (std::chrono::abs(now - std::exchange(m_lastAwake, now)) > longestTick && m_link == Link::Live) {
        m_pendingPoll.reset();
        m_api.dropConnections();
        m_retryDelay = {};
        takeFailure({Code::Unreachable, tr("This computer was asleep, and is catching up.")});
    }
}

void Session::sendPresence() {
    if (m_link != Link::Offline) {
        m_api.setPresence({m_openCard.isEmpty() ? std::nullopt : std::optional(m_openCard)},
                          {this, [](const Result<QJsonObject>&) {}});
    }
    if (!m_openCard.isEmpty()) {
        m_presenceDue.start(presenceLifetime / 3);
    }
}

bool Session::keep(const RequestPtr& given) {
    RequestPtr& known = m_requests[given->view.id];
    const bool isLatest = !known || known->view.sequence <= given->view.sequence;
    known = isLatest ? given : known;
    return isLatest;
}

} // namespace keyturn::client
