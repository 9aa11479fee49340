#include "client/account/session.h"

#include "core/crypto/digest.h"
#include "core/json/strict.h"
#include "core/text/masking.h"

namespace keyturn::client {
namespace {

const QString feedName = "feed";
const QString firstName = "first";
const QString testimonyName = "testimony";

const QString draftPrefix = "draft/";
/// Short enough to notice a dead connection, and to pass a proxy's idle limit.
constexpr Duration pollFor = 10s;

/// A cache holds only what the program that wrote it understood, so any other version fetches everything again.
const QString programVersion = QString(KEYTURN_VERSION "/%1").arg(cardFormat);
const QString writerMember = "written_by";

QString accountFile(const QString& folder, const Profile& profile, const QString& ending) {
    return folder.isEmpty() ? QString() : folder + '/' + profile.id() + ending;
}

QJsonObject cacheRowOf(const Changes& feed) {
    QJsonObject row = wire::object(feed);
    row[writerMember] = programVersion;
    return row;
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
    if (m_cache.keep(std::make_shared<const KnownRequest>(view))) {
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

void Session::restore() {
    moveToLocalState();
    EncryptedFile& file = m_cache.file();
    const EncryptedFile::Content stored = file.load(feedName);
    if (stored.condition == EncryptedFile::Condition::Damaged && m_state.isSaved()) {
        file.remove();
    }
    const QJsonValue feed = parseOwnJson(stored.values.value(feedName));
    if (!wire::read(feed, m_feed) || feed[writerMember] != programVersion) {
        fetchAllAgain();
    }
    const QJsonObject record = m_state.value(testimonyName);
    const auto seen = record.isEmpty() ? std::nullopt : wire::decode<WitnessRecord>(record);
    m_witness.restore(seen.value_or(WitnessRecord{pinnedKeys(m_profile.logKey)}));

    connect(&m_cache, &RequestCache::incomplete, this, [this] {
        m_pendingPoll.reset();
        m_unconfirmed.reset();
        fetchAllAgain();
        m_feed.more = true;
        reconnect();
    });
    connect(&m_cache, &RequestCache::lost, this, &Session::requestsChanged);
    connect(&m_cache, &RequestCache::restored, this, [this](const QStringList& ids) {
        emit requestsChanged(ids);
        reconnect();
    });
    m_cache.restore(parseOwnJson(file.load(firstName).values.value(firstName))["ids"].toVariant().toStringList());
}

// Version 0.1.0 kept drafts and the testimony in the cache. They leave it only once their new file has them.
void Session::moveToLocalState() {
    QMap<QString, QJsonObject> removals;
    for (const QString& prefix : {testimonyName, draftPrefix}) {
        const EncryptedFile::Content cached = m_cache.file().load(prefix);
        for (const auto& [name, value] : cached.values.asKeyValueRange()) {
            if (m_state.value(name).isEmpty()) {
                m_state.set(name, parseOwnJson(value).toObject());
            }
            removals[name] = {};
        }
        for (const QString& name : cached.unreadable) {
            m_state.setHasLostValues(true);
            removals[name] = {};
        }
    }
    if (!removals.isEmpty() && m_state.isSaved()) {
        m_cache.store({}, {}, removals);
    }
}

void Session::fetchAllAgain() {
    m_feed.cursor = 0;
    m_feed.after.clear();
}

// The top of the inbox, which the next start shows before it has read the rest.
QJsonObject Session::firstToRestore() const {
    constexpr qsizetype screenful = 24;
    QList<SummaryPtr> nearest(std::min(screenful, summaries().size()));
    const auto urgency = [](const SummaryPtr& known) {
        return std::tuple<bool, Instant, Instant, const QString&>(known->state != State::Pending || known->obstacle,
                                                                  known->expiresAt, known->filedAt, known->id);
    };
    std::ranges::partial_sort_copy(summaries(), nearest, {}, urgency, urgency);
    QJsonArray ids = m_openCard.isEmpty() ? QJsonArray() : QJsonArray{m_openCard};
    for (const SummaryPtr& known : nearest) {
        ids << known->id;
    }
    return {{"ids", ids}};
}

void Session::poll() {
    if (m_cache.isRestoring()) {
        return;
    }
    if (m_feed.cursor == 0 && !m_unconfirmed) {
        m_unconfirmed = QSet(summaries().keyBegin(), summaries().keyEnd());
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
    QList<RequestPtr> received;
    for (const RequestView& view : changes.items) {
        // From zero, the server's word stands even against a higher number: its data may have been restored.
        if (m_unconfirmed && m_unconfirmed->remove(view.id)) {
            m_cache.forget(view.id);
        }
        received << std::make_shared<const KnownRequest>(view);
        if (m_cache.keep(received.last())) {
            changed << view.id;
        }
    }
    const QStringList removed = changes.erased + (changes.more ? QStringList() : outdatedBy(changes));
    for (const QString& id : removed) {
        m_cache.forget(id);
        changed << id;
    }
    m_feed = changes;
    m_feed.items.clear();
    m_feed.erased.clear();
    const QMap<QString, QJsonObject> position{{feedName, m_unconfirmed ? QJsonObject() : cacheRowOf(m_feed)},
                                              {firstName, firstToRestore()}};
    m_link = changes.more && m_link != Link::Live ? Link::Connecting : Link::Live;
    if (!changed.isEmpty()) {
        emit requestsChanged(changed);
    }
    emit statusChanged();
    m_cache.store(received, removed, position);
    if (!changes.more) {
        dropSpentDrafts();
    }
    if (!changes.erased.isEmpty() || std::ranges::any_of(received, &KnownRequest::isErased)) {
        m_cache.file().scrub();
        m_state.scrub();
    }
}

/// At the end of a sync: what the server no longer has for this account, and what has left the feed.
QStringList Session::outdatedBy(const Changes& changes) {
    const QSet<QString> unconfirmed = std::exchange(m_unconfirmed, std::nullopt).value_or(QSet<QString>());
    QStringList ids;
    for (const SummaryPtr& known : summaries()) {
        const bool hasLeft = !isOpen(known->state) && !known->needsAttention && !known->mentionsViewer &&
                             known->sequence <= changes.head - feedWindow;
        if (hasLeft ? known->id != m_openCard : unconfirmed.contains(known->id)) {
            ids << known->id;
        }
    }
    return ids;
}

// A draft is named after its request, and may quote what retention is about to erase.
void Session::dropSpentDrafts() {
    for (const QString& name : m_state.names()) {
        const SummaryPtr about = summaries().value(name.section('/', 1, 1));
        const bool isAboutRequest = name.startsWith(draftPrefix) && name.count('/') > 1;
        const bool isComment = name.endsWith("/comment");
        if (isAboutRequest && (!about || (isComment ? about->isErased : !isOpen(about->state)))) {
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

} // namespace keyturn::client
